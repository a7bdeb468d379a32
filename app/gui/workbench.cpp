#include "app/gui/workbench.h"

#include "app/export/export.h"
#include "app/export/table_writers.h"
#include "app/gui/focus_ring.h"
#include "app/gui/layout_saver.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/preferences.h"
#include "app/session/paths.h"
#include "model/analysis/checks/violations.h"
#include "model/platform/destination.h"
#include "widgets/causes/lane_raiser.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/minimap.h"

#include <QSplitter>
#include <QTabBar>

#include <cassert>

namespace cpt {
namespace {

constexpr int kDrawerHeight = 280; // In pixels, enough for the Details card or three causes.
constexpr QLatin1String kDrawerHeightKey("drawerHeight");

} // namespace

Workbench::Workbench(std::shared_ptr<Session::Connections> connections, Runner &runner,
                     SaveList &saves, QWidget *parent)
    : QWidget(parent),
      m_runner(runner),
      m_saves(saves),
      m_session(runner, std::move(connections), preferredTimeOrigin())
{
    // This connection precedes the views', so that the verdict does not wait for their queries.
    connect(&m_session, &Session::captureChanged, this, &Workbench::followCapture);
    followCapture({});

    m_splitter = new QSplitter(Qt::Vertical, this);
    m_timeline = new TimelineView(m_session, m_selection, m_splitter);
    m_filterBar = new FilterBar(m_session, m_selection, *m_timeline);
    auto *minimap = new Minimap(m_session, *m_timeline);
    makeColumn(*this, {m_baselineBanner, m_filterBar, minimap, m_splitter});
    m_drawer = new Drawer(m_session, m_selection, m_splitter);
    m_navigator = new Navigator(*this, runner, *minimap);
    new LaneRaiser(m_selection, *m_timeline);
    new FocusRing(*m_timeline);
    new LayoutSaver(runner, m_session, *m_timeline);

    m_splitter->addWidget(m_timeline);
    m_splitter->addWidget(m_drawer);
    m_splitter->setCollapsible(0, false);
    m_splitter->setStretchFactor(0, 1);
    // With no tasks, the drawer gets more room, since its table says more than the few lanes do.
    m_splitter->setSizes({600, m_drawer->currentIndex() >= Drawer::Log ? 400 : kDrawerHeight});
    setFocusProxy(m_timeline);

    connect(&m_session, &Session::failed, this, &Workbench::failed);
    connect(m_timeline, &TimelineView::message, this, &Workbench::message);
    connect(m_drawer, &Drawer::csvRequested, this, &Workbench::saveCsv);
    connect(m_drawer, &Drawer::saveRequested, this,
            [this](const QString &name, const QByteArray &contents) {
                const Path path = toPath(name);
                save(path, [path, contents](ConfiguredStore &, const Progress &) {
                    writeFile(path, contents);
                });
            });
    followBaselineLoader();
}

Workbench::~Workbench()
{
    qDeleteAll(QObjectList(children())); // The children use members, so they must go first.
}

void Workbench::followCapture(const CaptureChange &change)
{
    m_session.computeStatistics();
    // The connection for SQL is opened now, since the cache may later drop or replace the file.
    if (change.hasNewRows())
        m_session.ask(
            {this, 0, Queries::Pace::Unbounded}, [](ConfiguredStore &) { return 0; }, [](int) {});
}

void Workbench::applySettings(Settings settings)
{
    if (std::error_code absent; m_baseline
        && std::filesystem::equivalent(m_baseline->opened().config().path,
                                       m_session.opened().config().path, absent))
        m_baseline->applySettings(settings);
    m_session.applySettings(std::move(settings));
}

void Workbench::setTimeOrigin(TimeOrigin origin)
{
    m_session.setOrigin(origin);
    if (m_baseline)
        m_baseline->setOrigin(origin);
}

// --- The drawer ---

void Workbench::switchFocus()
{
    if (m_drawer->isAncestorOf(window()->focusWidget()))
        return m_timeline->setFocus(Qt::TabFocusReason);
    openDrawer();
    m_drawer->tabBar()->setFocus(Qt::TabFocusReason);
}

void Workbench::openDrawer()
{
    if (m_splitter->sizes().back() == 0)
        m_splitter->setSizes({m_splitter->height() - kDrawerHeight, kDrawerHeight});
}

void Workbench::showWorstViolation()
{
    assert(m_session.statistics());
    openDrawer();
    const Statistics &statistics = *m_session.statistics();
    const std::optional<Link> link = worstViolation(statistics);
    const auto chain = std::ranges::find(statistics.chainLimits, Outcome::Failed, &Check::outcome);
    const bool isOfJob = link && link->entity != EntityId::None;
    if (isOfJob) {
        m_selection.followPath(*link);
        m_drawer->showTab(Drawer::Misses);
    } else if (chain != statistics.chainLimits.end()
               && countOf(statistics.budgets, Outcome::Failed) == 0) {
        m_drawer->showChain(*chain);
    } else {
        if (link)
            m_selection.follow(*link);
        m_drawer->showAnalysis("checks");
    }
    m_timeline->setFocus();
}

void Workbench::rememberDrawer() const
{
    preferences().setValue(kDrawerHeightKey, m_splitter->sizes().back());
    m_drawer->remember();
}

void Workbench::restoreDrawer()
{
    // A drawer that was shut opens again, since nothing would show that it is there.
    const int whole = m_splitter->height() - m_splitter->handleWidth();
    if (const int height = std::min(preferences().value(kDrawerHeightKey).toInt(), whole * 4 / 5);
        height > 0)
        m_splitter->setSizes({whole - height, height});
    m_drawer->restore();
}

// --- The baseline ---

void Workbench::compareWith(OpenRequest request)
{
    m_baselineRequest = std::move(request);
    m_baselineBanner->showProgress(tr("Opening the baseline…"));
    m_baselineLoader.open(m_baselineRequest);
}

void Workbench::followBaselineLoader()
{
    connect(m_baselineBanner, &Banner::cancelled, &m_baselineLoader, &Loader::cancel);
    connect(&m_baselineLoader, &Loader::progressed, m_baselineBanner, &Banner::setProgress);
    connect(&m_baselineLoader, &Loader::failed, m_baselineBanner, &Banner::hide);
    connect(&m_baselineLoader, &Loader::failed, this, &Workbench::failed);
    // A baseline is read as its config says, with no dialog.
    connect(&m_baselineLoader, &Loader::asked, this, [this](const ResolvedRequest &resolved) {
        m_baselineRequest.answers = ImportAnswers{resolved.import.options};
        m_baselineLoader.open(m_baselineRequest);
    });
    connect(&m_baselineLoader, &Loader::opened, this,
            [this](std::shared_ptr<Session::Connections> connections) {
                m_baselineBanner->hide();
                m_baseline =
                    std::make_unique<Session>(m_runner, std::move(connections), m_session.origin());
                connect(m_baseline.get(), &Session::failed, this, &Workbench::failed);
                m_drawer->setBaseline(*m_baseline);
                emit message({});
                emit baselineChanged();
            });
}

// --- Saving ---

Save &Workbench::save(const Path &path, Save::Work work)
{
    std::vector<Path> inputs = m_session.opened().request().sources();
    if (m_baseline)
        std::ranges::copy(m_baseline->opened().request().sources(), std::back_inserter(inputs));
    auto *started =
        new Save(m_runner, path, std::move(inputs), m_session.snapshot(), std::move(work));
    connect(started, &Save::written, this, &Workbench::message);
    m_saves.add(started);
    return *started;
}

void Workbench::saveCsv(const QString &title, const TableSource &source)
{
    QFileDialog *dialog =
        askWhereToSave(this, tr("Save as CSV"), tr("CSV files (*.csv)"),
                       title.toLower().replace(u' ', u'-') + QStringLiteral(".csv"));
    // The table's source may hold ids that are valid only for this capture.
    connect(&m_session, &Session::captureChanged, dialog, &QDialog::reject);
    connect(dialog, &QFileDialog::fileSelected, this, [this, source](const QString &name) {
        const Path path = toPath(name);
        save(path, [path, source](ConfiguredStore &store, const Progress &) {
            writeStreamed(path, [&](std::ostream &out) {
                CsvWriter csv(out, store.capture().timeBase);
                source(store, csv);
            });
        });
    });
}

void Workbench::exportModel(const Path &path)
{
    save(path, [path, range = m_selection.range()](ConfiguredStore &store, const Progress &) {
        writeModelJson(store, range, path);
    });
}

} // namespace cpt
