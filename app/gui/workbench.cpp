#include "app/gui/workbench.h"

#include "app/export/export.h"
#include "app/gui/focus_ring.h"
#include "app/gui/layout_saver.h"
#include "app/gui/lazy_page.h"
#include "app/gui/save.h"
#include "app/session/paths.h"
#include "model/analysis/checks/worst_violation.h"
#include "model/analysis/query/display_order.h"
#include "model/core/destination.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/links.h"
#include "widgets/panels/comparison_panel.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/events_panel.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/packets_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/profile/profile_panel.h"
#include "widgets/sql/sql_editor.h"
#include "widgets/sql/sql_library.h"
#include "widgets/sql/sql_panel.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/minimap.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace cpt {
namespace {

constexpr int kDrawerHeight = 250; // enough for the Details card

} // namespace

Workbench::Workbench(std::shared_ptr<Session::Connections> connections, QWidget *parent)
    : QWidget(parent), m_session(std::move(connections))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addViews();
    (new LayoutSaver(m_session, *m_timeline))->restore();
    connect(&m_selection, &Selection::itemChanged, this, [this] {
        const int tab = m_drawer->currentIndex();
        if (m_selection.item().span() && (tab == Statistics || tab == Problems))
            showTab(Details);
    });
}

Workbench::~Workbench()
{
    removeViews(); // they refer to members, so they must go first
}

void Workbench::addViews()
{
    m_timeline = new TimelineView(m_session, m_selection);
    new FocusRing(m_timeline);
    layout()->addWidget(new FilterBar(m_session, m_selection, *m_timeline));
    layout()->addWidget(new Minimap(m_session, *m_timeline));
    // Each is made in its place: under a style sheet, a new parent restyles all that it gets.
    m_splitter = new QSplitter(Qt::Vertical, this);
    layout()->addWidget(m_splitter);
    m_splitter->addWidget(m_timeline);
    m_drawer = new QTabWidget(m_splitter);
    auto *pages = m_drawer->findChild<QStackedWidget *>();
    m_drawer->setAccessibleName(tr("Drawer"));
    m_whole.reset();
    const std::shared_ptr<const Capture> capture = m_session.capture();
    m_statistics = new StatisticsPanel(m_session, m_selection, pages);
    auto *problems = new ProblemsPanel(*capture, pages);
    const auto charts = [this](QWidget *page) { return makeCharts(page); };
    const auto sql = [this](QWidget *page) {
        return new SqlPanel(m_session, m_sqlQueries, m_selection, page);
    };
    const auto profile = [this](QWidget *page) {
        return new ProfilePanel(m_session, m_selection, page);
    };
    m_drawer->addTab(new DetailsPanel(m_session, m_selection, pages), tr("Details"));
    m_drawer->addTab(new LazyPage(m_session, charts, pages), tr("Charts"));
    m_drawer->addTab(m_statistics, tr("Statistics"));
    m_drawer->addTab(new EventsPanel(m_session, m_selection, pages), tr("Events"));
    m_drawer->addTab(problems, tr("Problems"));
    m_drawer->addTab(new LazyPage(m_session, sql, pages), tr("SQL"));
    m_drawer->addTab(new LogPanel(m_session, m_selection, pages), tr("Log"));
    m_drawer->addTab(new PacketsPanel(m_session, m_selection, pages), tr("Packets"));
    m_drawer->addTab(new LazyPage(m_session, profile, pages), tr("Profile"));
    m_comparison = new ComparisonPanel(m_session, m_selection, pages);
    m_drawer->addTab(m_comparison, tr("Comparison"));
    m_drawer->setTabVisible(Comparison, m_baseline != nullptr);
    if (m_baseline)
        m_comparison->setBaseline(*m_baseline);
    m_drawer->setTabVisible(Profile, hasProfile(*capture));
    m_drawer->setTabVisible(Events, !capture->entities.empty());
    m_drawer->setTabVisible(Log, !logChannels(*capture).empty());
    m_drawer->setTabVisible(Packets, !packetChannels(*capture).empty());
    showTab(firstTab());

    m_splitter->addWidget(m_drawer);
    m_splitter->setCollapsible(0, false);
    m_splitter->setStretchFactor(0, 1);
    // With no tasks, the table says more than the few lanes do.
    m_splitter->setSizes({600, m_drawer->currentIndex() >= Log ? 400 : kDrawerHeight});
    setFocusProxy(m_timeline);

    connect(m_timeline, &TimelineView::message, this, &Workbench::message);
    connect(m_statistics, &StatisticsPanel::wholeCaptureComputed, this,
            [this](std::shared_ptr<const cpt::Statistics> whole) {
                m_whole = std::move(whole);
                emit statisticsComputed();
            });
    connect(m_statistics, &StatisticsPanel::wholeCaptureComputed, m_timeline,
            &TimelineView::setStatistics);
    connect(m_statistics, &StatisticsPanel::wholeCaptureComputed, m_comparison,
            &ComparisonPanel::setWholeStatistics);
    connect(problems, &ProblemsPanel::timeActivated, this, [this, capture](Time time) {
        m_timeline->setVisibleRange(
            {time - capture->span.length() / 100, time + capture->span.length() / 100});
    });
}

void Workbench::removeViews()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void Workbench::applySettings(Settings settings)
{
    const TimeRange visible = m_timeline->visibleRange();
    const int scrolled = m_timeline->verticalScrollBar()->value();
    const QList<int> sizes = m_splitter->sizes();
    const auto tab = static_cast<Tab>(m_drawer->currentIndex());
    const std::string analysis = m_statistics->shownAnalysis();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const auto currentLane = m_timeline->scene().current;
    ViewSettings view = m_timeline->settings();
    const std::shared_ptr<const Capture> before = m_session.capture();

    if (const auto *editor = findChild<SqlEditor *>(); editor && editor->document()->isModified())
        addToSqlHistory(editor->toPlainText()); // the new editor starts with it
    removeViews();
    if (std::error_code absent; m_baseline
        && std::filesystem::equivalent(m_baseline->config().path, m_session.config().path, absent))
        m_baseline->applySettings(settings);
    m_session.applySettings(std::move(settings));
    addViews();
    for (QWidget *child : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            child->show(); // now, so that they have their sizes
    }
    layout()->activate();

    view.renumberCounters(*before, *m_session.capture());
    m_splitter->setSizes(sizes);
    new LayoutSaver(m_session, *m_timeline); // first, so that it saves under any new names
    m_timeline->setSettings(std::move(view));
    for (const Row &row : m_timeline->scene().rows) {
        if (row.key() == currentLane)
            m_timeline->setCurrentRow(row);
    }
    m_timeline->setVisibleRange(visible);
    m_timeline->verticalScrollBar()->setValue(scrolled);
    m_statistics->showAnalysis(analysis);
    m_selection.announce();
    showTab(hasTab(tab) ? tab : firstTab());
    if (hadFocus)
        setFocus();
    emit settingsApplied();
}

ChartsPanel *Workbench::makeCharts(QWidget *parent)
{
    auto *charts = new ChartsPanel(m_session, m_selection, parent);
    charts->setComparison(m_baseline.get());
    connect(this, &Workbench::baselineChanged, charts,
            [this, charts] { charts->setComparison(m_baseline.get()); });
    connect(charts, &ChartsPanel::saveRequested, this,
            [this](const QString &name, const QByteArray &contents) {
                const Path path = toPath(name);
                Save::start(*this, path, [path, contents](Store &, const Progress &) {
                    writeFile(path, contents);
                });
            });
    return charts;
}

Workbench::Tab Workbench::firstTab() const
{
    const std::shared_ptr<const Capture> capture = m_session.capture();
    if (!capture->problems.empty() && severityOf(capture->problems.front().kind) == Severity::Error)
        return Problems;
    if (hasTab(Profile)
        && std::ranges::count(capture->problems, "no-scheduling",
                              [](const Problem &each) { return codeOf(each.kind); })
            > 0)
        return Profile;
    if (!capture->entities.empty())
        return Statistics;
    if (hasTab(Log))
        return Log;
    return hasTab(Packets) ? Packets : Problems;
}

bool Workbench::hasTab(Tab tab) const
{
    return m_drawer->isTabVisible(tab);
}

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
    openDrawer();
    const std::optional<Link> link = worstViolation(*m_whole);
    const bool isJob = link && link->entity != EntityId::None;
    if (link)
        followLink(*link, m_session, {m_drawer}, m_selection);
    if (!isJob)
        m_statistics->showAnalysis("checks");
    showTab(isJob ? Details : Statistics);
    m_timeline->setFocus();
}

void Workbench::searchLog()
{
    showTab(Log);
    m_drawer->currentWidget()->setFocus();
}

void Workbench::showTab(Tab tab)
{
    m_drawer->setCurrentIndex(tab);
    if (tab == Sql)
        m_drawer->currentWidget()->setFocus();
}

void Workbench::exportModel(const Path &path)
{
    Save::start(*this, path, [path, range = m_selection.range()](Store &store, const Progress &) {
        writeModelJson(store, range, path);
    });
}

} // namespace cpt
