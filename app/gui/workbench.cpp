#include "app/gui/workbench.h"

#include "app/report/report.h"
#include "app/session/paths.h"
#include "model/analysis/lineup.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/packets_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/timeline/minimap.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace cpt {

Workbench::Workbench(std::shared_ptr<Session::Connections> connections, QWidget *parent)
    : QWidget(parent),
      m_session(std::move(connections)),
      m_timeline(new TimelineView(m_session, m_selection)),
      m_drawer(new QTabWidget)
{
    const std::shared_ptr<const Capture> capture = m_session.capture();
    auto *statistics = new StatisticsPanel(m_session, m_selection);
    auto *problems = new ProblemsPanel(*capture);
    m_drawer->addTab(new DetailsPanel(capture, m_selection), tr("Details"));
    m_drawer->addTab(new ChartsPanel(m_session, m_selection), tr("Charts"));
    m_drawer->addTab(statistics, tr("Statistics"));
    m_drawer->addTab(problems, tr("Problems"));
    m_drawer->addTab(new LogPanel(m_session, m_selection), tr("Log"));
    m_drawer->addTab(new PacketsPanel(m_session, m_selection), tr("Packets"));
    m_drawer->setTabVisible(Log, !logChannels(*capture).empty());
    m_drawer->setTabVisible(Packets, !packetChannels(*capture).empty());
    showTab(firstTab());

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_timeline);
    splitter->addWidget(m_drawer);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    // With no tasks, the table says more than the few lanes do.
    splitter->setSizes({600, m_drawer->currentIndex() >= Log ? 400 : 230});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Minimap(m_session, *m_timeline));
    layout->addWidget(splitter);
    setFocusProxy(m_timeline);

    connect(m_timeline, &TimelineView::message, this, &Workbench::message);
    connect(statistics, &StatisticsPanel::wholeCaptureComputed, m_timeline,
            &TimelineView::setStatistics);
    connect(problems, &ProblemsPanel::timeActivated, this, [this, capture](Time time) {
        m_timeline->setVisibleRange(
            {time - capture->span.length() / 100, time + capture->span.length() / 100});
    });
    connect(&m_selection, &Selection::itemChanged, this, [this] {
        const int tab = m_drawer->currentIndex();
        if (m_selection.item().span() && (tab == Statistics || tab == Problems))
            showTab(Details);
    });
}

Workbench::~Workbench()
{
    // The views refer to members, so they must go first.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

Workbench::Tab Workbench::firstTab() const
{
    const std::shared_ptr<const Capture> capture = m_session.capture();
    if (!capture->problems.empty()
        && severityOf(capture->problems.front().trouble) == Severity::Error)
        return Problems;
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

void Workbench::searchLog()
{
    showTab(Log);
    m_drawer->currentWidget()->setFocus();
}

void Workbench::showTab(Tab tab)
{
    m_drawer->setCurrentIndex(tab);
}

void Workbench::exportReport(const Path &path)
{
    emit message(tr("Writing the report…"));
    m_session.ask(
        {this, 0, Queries::Pace::Slow},
        [path, range = m_selection.range(), inputs = m_session.inputs()](Store &store) {
            refuseToOverwrite(inputs, path);
            writeFile(path, buildReport(store, range));
            return path;
        },
        [this](const Path &written) { emit message(tr("Wrote %1").arg(toQString(written))); });
}

} // namespace cpt
