#include "widgets/summary/summary_panel.h"

#include "model/analysis/tables/analyses.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "widgets/summary/summary_list_view.h"
#include "widgets/summary/summary_lists.h"

#include <QScrollArea>

namespace cpt {
namespace {

// These keep the lists within the drawer's usual height. Other tabs have the rest.
constexpr std::size_t kMostCauses = 8;
constexpr std::size_t kMostOutliers = 3;
constexpr std::size_t kMostMargins = 100;
constexpr std::size_t kMostInAHalf = 4;

struct SummaryFigures {
    std::shared_ptr<const Statistics> statistics;
    QString verdict;
    SummaryList margins;
    SummaryList responses;
    SummaryList busiest;
    SummaryList loads;
};

SummaryList firstOf(SummaryList list, std::size_t most)
{
    if (list.lines.size() > most) {
        list.key = SummaryPanel::tr("%1 of %2").arg(most).arg(list.lines.size());
        list.lines.resize(most);
    }
    return list;
}

} // namespace

SummaryPanel::SummaryPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_verdict(makeParagraph()),
      m_trust(makeParagraph(Tone::Muted)),
      m_status(makePlainLabel(Tone::Muted)),
      m_causes(new SummaryListView(tr("Causes"))),
      m_busiest(new SummaryListView(tr("Busiest tasks"))),
      m_margins(new SummaryListView(tr("Margins"))),
      m_responses(new SummaryListView(tr("Responses"))),
      m_loads(new SummaryListView(tr("Loads"))),
      m_wakeups(new SummaryListView(tr("Wake-up latencies")))
{
    m_verdict->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    auto *sheet = new QWidget;
    auto *columns = new QHBoxLayout(sheet);
    columns->setContentsMargins(16, 8, 12, 4);
    columns->setSpacing(24);
    const auto addColumn = [&](const QWidgetList &parts, int stretch) {
        auto *column = new QVBoxLayout;
        column->setSpacing(6);
        for (QWidget *part : parts)
            column->addWidget(part);
        column->addStretch();
        columns->addLayout(column, stretch);
    };
    addColumn({m_verdict, m_trust, m_causes, m_status}, 9);
    addColumn({m_margins, m_busiest, m_responses}, 7);
    addColumn({m_loads, m_wakeups}, 5);
    auto *scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    makeColumn(*this, {scroller});

    for (const SummaryListView *list : {m_causes, m_busiest, m_margins, m_responses, m_wakeups})
        connect(list, &SummaryListView::chosen, this, &SummaryPanel::follow);
    connect(m_loads, &SummaryListView::chosen, &selection, &Selection::follow);
    connect(m_loads, &SummaryListView::chosen, this, &Panel::loadRequested);

    connect(&selection, &Selection::rangeChanged, this, &SummaryPanel::refresh);
    connect(&queries, &Queries::statisticsChanged, this, &SummaryPanel::refresh);
    followCapture({});
}

void SummaryPanel::followCapture(const CaptureChange &)
{
    for (SummaryListView *list : findChildren<SummaryListView *>())
        list->setList({});
    m_verdict->clear();
    m_shown.reset();
    const SummaryLine trust = trustLine(capture());
    m_trust->setText((trust.label + u' ' + trust.detail).trimmed());
    setTone(*m_trust, trust.mood == SummaryLine::Mood::Plain ? Tone::Muted : Tone::Doubt);
    refresh();
}

void SummaryPanel::showEvent(QShowEvent *)
{
    if (m_isStale)
        refresh();
}

void SummaryPanel::refresh()
{
    m_queries.cancel({this, Figures});
    m_queries.cancel({this, Causes});
    m_status->setText(tr("Computing…"));
    m_isStale = !isVisible() || !m_queries.statistics();
    if (m_isStale)
        return;
    const TimeRange range = m_selection.range();
    m_queries.ask(
        {this, Figures, Queries::Pace::Slow},
        [range, known = m_selection.hasRange() ? nullptr : m_queries.statistics()](
            ConfiguredStore &store) {
            const Capture &own = store.capture();
            SummaryFigures figures{AnalysisContext(store, range, known).sharedSummary()};
            const Statistics &statistics = *figures.statistics;
            figures.verdict = text::verdict(statistics, own);
            figures.margins = firstOf(marginList(statistics, own), kMostMargins);
            figures.loads = coreLoadList(statistics, own, kMostInAHalf);
            if (figures.margins.lines.size() <= kMostInAHalf)
                figures.busiest = busiestTaskList(statistics, own, kMostInAHalf);
            if (figures.margins.lines.empty())
                figures.responses = responseList(statistics, own, kMostInAHalf);
            return figures;
        },
        [this, range](SummaryFigures figures) {
            m_verdict->setText(m_selection.hasRange()
                                   ? tr("Over %1. %2").arg(rangeWords(range), figures.verdict)
                                   : figures.verdict);
            const Outcome outcome = figures.statistics->outcome().value_or(Outcome::Passed);
            setTone(*m_verdict,
                    std::array{Tone::Violation, Tone::Doubt, Tone::Normal}[indexOf(outcome)]);
            m_shown = figures.statistics;
            m_margins->setList(std::move(figures.margins));
            m_responses->setList(std::move(figures.responses));
            m_busiest->setList(std::move(figures.busiest));
            m_loads->setList(std::move(figures.loads));
            askForCauses(range, figures.statistics);
        });
}

/// The causes take longer than the figures, so they come after them.
void SummaryPanel::askForCauses(TimeRange range,
                                const std::shared_ptr<const Statistics> &statistics)
{
    m_causes->setList({});
    m_queries.ask(
        {this, Causes, Queries::Pace::Slow},
        [range, statistics](ConfiguredStore &store) {
            const SummaryList causes =
                causeList(findMisses(store, range, *statistics), store.capture());
            const bool areOutliers =
                !causes.lines.empty() && causes.lines.front().mood == SummaryLine::Mood::Plain;
            return std::pair(firstOf(causes, areOutliers ? kMostOutliers : kMostCauses),
                             wakeupList(store, range, kMostInAHalf));
        },
        [this](std::pair<SummaryList, SummaryList> lists) {
            std::vector<SummaryLine> &lines = lists.first.lines;
            m_status->setText(lines.empty()
                                  ? tr("No job that was seen is late, over budget or an outlier.")
                                  : QString());
            if (lines.empty())
                lines = strainLines(m_loads->list(), lists.second);
            m_causes->setList(std::move(lists.first));
            m_wakeups->setList(std::move(lists.second));
        });
}

void SummaryPanel::follow(const Link &link)
{
    const std::shared_ptr<const Statistics> statistics = m_shown;
    if (statistics && link.entity == EntityId::None && link.span) {
        for (const Check &check : statistics->chainLimits) {
            if (check.link && check.link->span == link.span)
                return emit chainInstanceRequested(check);
        }
    }
    if (link.entity == EntityId::None || !link.span || link.span->length() == Duration::zero())
        return m_selection.followPath(link);
    // A wait for a core is a stretch of a task's lane, and no job.
    m_selection.reveal({.entity = link.entity});
    m_selection.revealSpan(*link.span);
}

} // namespace cpt
