#include "app/gui/drawer.h"

#include "app/gui/preferences.h"
#include "model/analysis/query/display_order.h"
#include "widgets/causes/chains_panel.h"
#include "widgets/causes/misses_panel.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/objects/objects_panel.h"
#include "widgets/panels/comparison_panel.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/events_panel.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/packets_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/profile/profile_panel.h"
#include "widgets/sql/sql_panel.h"

#include <cassert>

namespace cpt {
namespace {

constexpr QLatin1String kDrawerTabKey("drawerTab");

bool hasTasks(const Capture &capture)
{
    return !capture.entities.empty();
}

template <typename Type>
Panel *newPanel(Queries &queries, Selection &selection, QWidget *parent)
{
    return new Type(queries, selection, parent);
}

} // namespace

QList<Drawer::TabSpec> Drawer::tabs()
{
    return {
        {"details", tr("Details"), tr("&Details"), Qt::ALT | Qt::Key_1, newPanel<DetailsPanel>},
        {"misses", tr("Misses"), tr("&Misses"), Qt::CTRL | Qt::Key_M, newPanel<MissesPanel>,
         hasTasks},
        {"chains", tr("Chains"), tr("Cha&ins"), Qt::CTRL | Qt::Key_H, newPanel<ChainsPanel>,
         hasTasks, true},
        {"charts", tr("Charts"), tr("C&harts"), Qt::ALT | Qt::Key_2, newPanel<ChartsPanel>, nullptr,
         true},
        {"statistics", tr("Statistics"), tr("S&tatistics"), Qt::ALT | Qt::Key_3,
         newPanel<StatisticsPanel>},
        {"events", tr("Events"), tr("&Events"), Qt::ALT | Qt::Key_4, newPanel<EventsPanel>,
         hasTasks},
        {"problems", tr("Problems"), tr("&Problems"), Qt::ALT | Qt::Key_5, newPanel<ProblemsPanel>},
        {"sql", tr("SQL"), tr("S&QL"), Qt::ALT | Qt::Key_6, newPanel<SqlPanel>, nullptr, true},
        {"log", tr("Log"), tr("Lo&g"), Qt::ALT | Qt::Key_7, newPanel<LogPanel>,
         [](const Capture &capture) { return !logChannels(capture).empty(); }},
        {"packets", tr("Packets"), tr("Pac&kets"), Qt::ALT | Qt::Key_8, newPanel<PacketsPanel>,
         [](const Capture &capture) { return !packetChannels(capture).empty(); }},
        {"profile", tr("Profile"), tr("Pro&file"), Qt::ALT | Qt::Key_9, newPanel<ProfilePanel>,
         [](const Capture &capture) { return hasProfile(capture); }, true},
        {"comparison", tr("Comparison"), tr("Compa&rison"), Qt::ALT | Qt::Key_0,
         newPanel<ComparisonPanel>},
        {"objects",
         tr("Objects"),
         tr("Ob&jects"),
         {},
         newPanel<ObjectsPanel>,
         [](const Capture &capture) { return !capture.objects.empty(); },
         true}};
}

Drawer::Drawer(Queries &queries, Selection &selection, QWidget *parent)
    : QTabWidget(parent), m_queries(queries), m_selection(selection), m_panels(m_tabs.size())
{
    setAccessibleName(tr("Drawer"));
    for (const TabSpec &spec : m_tabs) {
        auto *page = new QWidget;
        makeColumn(*page);
        const int tab = addTab(page, spec.title);
        // A panel that is slow to make would stall the opening of a capture. It is made when it is
        // shown, or else after the slow queries that were asked earlier.
        if (spec.isSlowToMake)
            queries.ask(
                {this, tab, Queries::Pace::Slow}, [](ConfiguredStore &) { return 0; },
                [this, tab](int) { makePanel(tab); });
        else
            makePanel(tab);
    }
    connect(this, &QTabWidget::currentChanged, this, &Drawer::makePanel);
    showTabsThatApply();
    showTab(firstTab());

    connect(&queries, &Queries::captureChanged, this, [this](const CaptureChange &change) {
        // The panels are updated first, since a change of tab would make a panel use stale ids.
        for (Panel *panel : m_panels) {
            if (panel)
                panel->followCapture(change);
        }
        showTabsThatApply();
    });
    connect(&selection, &Selection::itemChosen, this, [this] {
        const int tab = currentIndex();
        if (m_selection.item().span() && (tab == Statistics || tab == Problems))
            showTab(Details);
    });
}

void Drawer::makePanel(int tab)
{
    if (tab < 0 || m_panels[tab])
        return;
    // The panel is made in place, since reparenting under a style sheet restyles every child.
    Panel *panel = m_panels[tab] = m_tabs[tab].make(m_queries, m_selection, widget(tab));
    widget(tab)->layout()->addWidget(panel);
    widget(tab)->setFocusProxy(panel);
    connect(panel, &Panel::csvRequested, this, &Drawer::csvRequested);
    connect(panel, &Panel::saveRequested, this, &Drawer::saveRequested);
    connect(panel, &Panel::chainRequested, this, &Drawer::chainRequested);
    connect(panel, &Panel::detailsRequested, this, [this] { showTab(Details); });
    if (m_baseline)
        panel->setBaseline(m_baseline);
    panel->show();
}

void Drawer::showTabsThatApply()
{
    const int shown = currentIndex();
    for (int tab = 0; tab < count(); ++tab) {
        const auto applies = m_tabs[tab].applies;
        setTabVisible(tab,
                      tab == Comparison ? m_baseline != nullptr
                                        : !applies || applies(*m_queries.capture()));
    }
    if (!isTabVisible(shown))
        showTab(firstTab());
}

Drawer::Tab Drawer::firstTab() const
{
    const Capture &capture = *m_queries.capture();
    if (!capture.problems.empty() && severityOf(capture.problems.front().kind) == Severity::Error)
        return Problems;
    if (isTabVisible(Profile)
        && std::ranges::count(capture.problems, "no-scheduling",
                              [](const Problem &each) { return codeOf(each.kind); })
            > 0)
        return Profile;
    if (!capture.entities.empty())
        return Statistics;
    if (isTabVisible(Log))
        return Log;
    return isTabVisible(Packets) ? Packets : Problems;
}

void Drawer::showTab(Tab tab)
{
    assert(isTabVisible(tab));
    setCurrentIndex(tab);
    if (tab == Sql)
        currentWidget()->setFocus();
}

void Drawer::showAnalysis(std::string_view key)
{
    static_cast<StatisticsPanel *>(m_panels[Statistics])->showAnalysis(key);
    showTab(Statistics);
}

void Drawer::showChain(const Check &check)
{
    showTab(Chains);
    static_cast<ChainsPanel *>(m_panels[Chains])->showWorst(check);
}

void Drawer::setBaseline(Queries &baseline)
{
    m_baseline = &baseline;
    for (Panel *panel : m_panels) {
        if (panel)
            panel->setBaseline(m_baseline);
    }
    showTabsThatApply();
    showTab(Comparison);
}

void Drawer::rememberTab() const
{
    preferences().setValue(kDrawerTabKey, QLatin1String(m_tabs[currentIndex()].key));
}

void Drawer::restoreTab()
{
    // The first tab for a capture with errors or with no tasks overrides the remembered tab.
    const QString remembered = preferences().value(kDrawerTabKey).toString();
    for (int tab = 0; firstTab() == Statistics && tab < count(); ++tab) {
        if (remembered == QLatin1String(m_tabs[tab].key) && isTabVisible(tab))
            setCurrentIndex(tab);
    }
}

} // namespace cpt
