#include "app/report/draft.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/inspection.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

namespace cpt::report {
namespace {

doc::Style styleOf(const TableValue &figure)
{
    if (figure.violation)
        return doc::Style::Violation;
    return figure.known() && figure.quality != Quality::Exact ? doc::Style::Doubt
                                                              : doc::Style::Body;
}

bool namesRepeat(const ResultTable &table)
{
    std::set<TableValue::Value> names;
    return std::ranges::any_of(
        table.rows, [&](const auto &row) { return !names.insert(row.front().value).second; });
}

/// Pages are narrow, so they omit a caveat that is zero throughout, and ids if names are unique.
bool saysNothing(const ResultTable &table, std::size_t column)
{
    const std::string &key = table.columns[column].key;
    if (key == "os_id")
        return !namesRepeat(table);
    constexpr std::array caveats{"jobs_left_out", "slices_uncounted", "migrations", "unknown_ns"};
    return std::ranges::find(caveats, key) != caveats.end()
        && std::ranges::all_of(table.rows, [&](const auto &row) {
               return !row[column].known()
                   || row[column].value == TableValue::Value(std::int64_t{0});
           });
}

} // namespace

Draft::Draft(const ReportRequest &request)
    : m_request(request), m_context(request.source.store, request.source.range)
{
}

QString Draft::textOf(TimeRange range) const
{
    return text::range(range, capture().span, capture().timeScale());
}

const std::vector<EntityId> &Draft::ranking()
{
    if (!m_ranking.empty())
        return m_ranking;

    std::set<EntityId> overBudget;
    for (const Check &check : statistics().budgets) {
        if (check.outcome == Outcome::Failed)
            overBudget.insert(check.entity);
    }
    const auto concernOf = [&](EntityId id) {
        const EntityStatistics &own = statistics().entities[id];
        const Entity &entity = capture().entities[id];
        const auto deadline = static_cast<double>(toNs(entity.deadline.value_or(Duration())));
        const double rt = std::max(own[Parameter::Rt].greatest,
                                   own.unmeasuredOf(Parameter::Rt).least.value_or(0));
        const bool judged = deadline > 0 && rt > 0;
        return std::tuple(isLate(id), judged && isLate(id) ? rt - deadline : 0,
                          overBudget.contains(id), judged ? rt / deadline : 0,
                          entity.kind != EntityKind::Runnable, own.totals.busyTime());
    };
    m_ranking = entityDisplayOrder(capture());
    std::ranges::stable_sort(m_ranking, std::greater(), concernOf);
    return m_ranking;
}

const Preemptions &Draft::foremostPreemptions()
{
    if (!m_preemptions)
        m_preemptions = surveyForemost(store(), range(), ranking(), kMostRows + 1);
    return *m_preemptions;
}

const Misses &Draft::misses()
{
    if (!m_misses)
        m_misses = findMisses(store(), range(), statistics());
    return *m_misses;
}

const Explanation *Draft::worstJobOf(EntityId entity)
{
    const auto [known, isNew] = m_worstJobs.try_emplace(entity);
    std::optional<Explanation> &explanation = known->second;
    const std::optional<Time> slowest = statistics().entities[entity].slowestJob();
    if (isNew && slowest) {
        std::optional<Job> job = inspectJob(store(), entity, *slowest).job;
        // A period that was skipped or merged is explained by the job that overran.
        while (job && (job->skipped || (job->merged && !job->started)))
            job = store().find<Job>(entity, job->span.start, Direction::Earlier);
        if (job && isExplainable(*job))
            explanation =
                explain(store(), *job, findReference(store(), entity, basisFor(*job), range()));
    }
    return explanation ? &*explanation : nullptr;
}

void Draft::addText(const QString &text, doc::Style style)
{
    if (const QString words = text.trimmed(); !words.isEmpty())
        add(doc::Paragraph{words, style});
}

void Draft::addTable(ResultTable table)
{
    if (table.rows.empty())
        return;
    table = forPeople(std::move(table));
    shortenNames(table);
    doc::Table shown;
    shown.rows.resize(table.rows.size());
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (saysNothing(table, index))
            continue;
        const Column &column = table.columns[index];
        const text::Heading heading = text::heading(column);
        if (!heading.explanation.isEmpty() && !m_terms.contains(heading.title))
            m_terms.insert(heading.title, heading.explanation);
        shown.columns.push_back({heading.title, table.holdsText(index)});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const TableValue &figure = table.rows[row][index];
            shown.rows[row].push_back(
                {text::tableValue(figure, column, capture().timeScale()), styleOf(figure)});
        }
    }
    add(std::move(shown));
}

} // namespace cpt::report
