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
#include "widgets/summary/cursor_panel.h"
#include "widgets/summary/load_panel.h"
#include "widgets/summary/summary_panel.h"

#include <QToolButton>

#include <cassert>

namespace cpt {
namespace {

constexpr QLatin1String kBesideKey("detailsBeside");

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
        {tr("Summary"), tr("S&ummary"), Qt::CTRL | Qt::Key_U, newPanel<SummaryPanel>, hasTasks},
        {tr("Details"), tr("&Details"), Qt::ALT | Qt::Key_1, newPanel<DetailsPanel>},
        {tr("Misses"), tr("&Misses"), Qt::CTRL | Qt::Key_M, newPanel<MissesPanel>, hasTasks},
        {tr("Chains"), tr("Cha&ins"), Qt::CTRL | Qt::Key_H, newPanel<ChainsPanel>, hasTasks, true},
        {tr("Charts"), tr("C&harts"), Qt::ALT | Qt::Key_2, newPanel<ChartsPanel>, nullptr, true},
        {tr("Load"), tr("Load by Task"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, newPanel<LoadPanel>,
         hasTasks, true},
        {tr("At Cursor"), tr("At the Cursor"), Qt::CTRL | Qt::Key_T, newPanel<CursorPanel>, nullptr,
         true},
        {tr("Statistics"), tr("S&tatistics"), Qt::ALT | Qt::Key_3, newPanel<StatisticsPanel>},
        {tr("Events"), tr("&Events"), Qt::ALT | Qt::Key_4, newPanel<EventsPanel>, hasTasks},
        {tr("Problems"), tr("&Problems"), Qt::ALT | Qt::Key_5, newPanel<ProblemsPanel>},
        {tr("SQL"), tr("S&QL"), Qt::ALT | Qt::Key_6, newPanel<SqlPanel>, nullptr, true},
        {tr("Log"), tr("Lo&g"), Qt::ALT | Qt::Key_7, newPanel<LogPanel>,
         [](const Capture &capture) { return !logChannels(capture).empty(); }},
        {tr("Packets"), tr("Pac&kets"), Qt::ALT | Qt::Key_8, newPanel<PacketsPanel>,
         [](const Capture &capture) { return !packetChannels(capture).empty(); }},
        {tr("Profile"), tr("Pro&file"), Qt::ALT | Qt::Key_9, newPanel<ProfilePanel>,
         [](const Capture &capture) { return hasProfile(capture); }, true},
        {tr("Comparison"), tr("Compa&rison"), Qt::ALT | Qt::Key_0, newPanel<ComparisonPanel>},
        {tr("Objects"),
         tr("Ob&jects"),
         {},
         newPanel<ObjectsPanel>,
         [](const Capture &capture) { return !capture.objects.empty(); },
         true}};
}

Drawer::Drawer(Queries &queries, Selection &selection, QWidget *parent)
    : QTabWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_beside(new QAction(tr("Details Beside"), this)),
      m_panels(m_tabs.size())
{
    setAccessibleName(tr("Drawer"));
    for (const TabSpec &spec : m_tabs) {
        auto *page = new QWidget;
        makeColumn(*page)->setDirection(QBoxLayout::LeftToRight);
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

    auto *beside = new QToolButton;
    m_beside->setCheckable(true);
    m_beside->setToolTip(tr("Show Details beside the other tabs"));
    beside->setDefaultAction(m_beside);
    beside->setAutoRaise(true);
    beside->setFocusPolicy(Qt::NoFocus);
    setCornerWidget(beside);
    connect(m_beside, &QAction::toggled, this, &Drawer::placeDetails);
    connect(this, &QTabWidget::currentChanged, this, &Drawer::placeDetails);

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
        const Inspection &item = m_selection.item();
        const bool givesWay =
            tab == Summary ? !item.empty() : item.span() && (tab == Statistics || tab == Problems);
        if (givesWay && !m_beside->isChecked())
            showTab(Details);
    });
    connect(&selection, &Selection::cursorChanged, this, [this] {
        if (m_selection.cursor() && currentIndex() == Summary)
            showTab(Cursor);
    });
}

void Drawer::makePanel(int tab)
{
    if (tab < 0 || m_panels[tab])
        return;
    // The panel is made in place, since reparenting under a style sheet restyles every child.
    Panel *panel = m_panels[tab] = m_tabs[tab].make(m_queries, m_selection, widget(tab));
    static_cast<QBoxLayout *>(widget(tab)->layout())->insertWidget(0, panel, 3);
    widget(tab)->setFocusProxy(panel);
    connect(panel, &Panel::csvRequested, this, &Drawer::csvRequested);
    connect(panel, &Panel::saveRequested, this, &Drawer::saveRequested);
    connect(panel, &Panel::chainRequested, this, &Drawer::chainRequested);
    connect(panel, &Panel::detailsRequested, this, [this] { showTab(Details); });
    connect(panel, &Panel::loadRequested, this, [this] { showTab(Load); });
    connect(panel, &Panel::chainInstanceRequested, this, &Drawer::showChain);
    if (m_baseline)
        panel->setBaseline(m_baseline);
    panel->show();
}

void Drawer::placeDetails()
{
    auto *details = static_cast<DetailsPanel *>(m_panels[Details]);
    QWidget *page = m_beside->isChecked() ? currentWidget() : widget(Details);
    if (!page || details->parentWidget() == page)
        return;
    static_cast<QBoxLayout *>(page->layout())->addWidget(details, 2);
    details->setNarrow(page != widget(Details));
    details->show();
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
        return Summary;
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

void Drawer::remember() const
{
    preferences().setValue(kBesideKey, m_beside->isChecked());
}

void Drawer::restore()
{
    m_beside->setChecked(preferences().value(kBesideKey).toBool());
}

} // namespace cpt
