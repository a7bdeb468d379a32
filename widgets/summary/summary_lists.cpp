#include "widgets/summary/summary_lists.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/query/display_order.h"
#include "model/core/problem_kinds.h"
#include "model/core/short_names.h"
#include "model/text/causes/miss_words.h"
#include "model/text/check_words.h"
#include "model/text/messages.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "widgets/entity_colours.h"

#include <QCoreApplication>

namespace cpt {
namespace {

using Mood = SummaryLine::Mood;

/// A bar is cut off at this many times its deadline, so that the others stay legible.
constexpr double kMostTimesTheLimit = 4;

struct SummaryLists {
    Q_DECLARE_TR_FUNCTIONS(SummaryLists)
};

/// Starts the lines that are about tasks.
class TaskLines {
public:
    explicit TaskLines(const Capture &capture)
        : m_capture(capture), m_labels(shortEntityLabels(capture)), m_hues(capture)
    {
    }

    SummaryLine of(EntityId id) const
    {
        return {.label = text::from(m_labels[id]),
                .colour = m_hues.of(m_capture.entities[id]),
                .link = {id}};
    }

private:
    const Capture &m_capture;
    IdVector<EntityId, std::string> m_labels;
    EntityColours m_hues;
};

QString lengthWords(double ns, const Capture &capture)
{
    return text::duration(Duration(std::llround(ns)), capture.timeBase);
}

double worstOf(const SummaryLine &line)
{
    return line.bar ? line.bar->worst : 0;
}

void keepLongest(SummaryList &list, std::size_t most)
{
    std::ranges::stable_sort(list.lines, std::greater(), worstOf);
    list.lines.resize(std::min(list.lines.size(), most));
}

void divideBars(SummaryList &list, double whole)
{
    const auto part = [&](std::optional<double> length) {
        return length ? std::optional(*length / whole) : std::nullopt;
    };
    for (SummaryLine &line : list.lines) {
        if (line.bar)
            line.bar = {part(line.bar->typical), line.bar->worst / whole, part(line.bar->limit)};
    }
}

/// Takes bars whose lengths are times, and lets the longest fill its track.
void scaleToLongest(SummaryList &list, std::size_t most)
{
    keepLongest(list, most);
    if (!list.lines.empty())
        divideBars(list, std::max(worstOf(list.lines.front()), 1.0));
}

std::optional<double> meanOf(const Check &check, const Statistics &statistics)
{
    if (check.entity != EntityId::None && check.rule == Check::Rule::Deadline)
        return statistics.entities[check.entity][Parameter::Rt].mean;
    const std::optional<ChainMetric> metric = chainMetricNamed(check.metricName);
    for (const ChainResult &chain : statistics.chains) {
        if (metric && chain.rule.name == check.name)
            return chain[*metric].stats.mean;
    }
    return std::nullopt;
}

void addMargin(SummaryLine &line, const Check &check, const Statistics &statistics,
               const Capture &capture)
{
    line.mood = std::array{Mood::Violation, Mood::Doubt, Mood::Plain}[indexOf(check.outcome)];
    line.link = check.link.value_or(line.link);
    line.bar = {.limit = 1};
    line.value = text::unknown();
    line.detail = check.outcome == Outcome::Failed ? SummaryLists::tr("missed")
                                                   : SummaryLists::tr("not evaluated");
    if (!check.observed || !check.bounds.max || *check.bounds.max <= 0)
        return;

    const double limit = *check.bounds.max;
    const double worst = check.observed->value;
    const QString mark =
        check.observed->quality == Quality::Exact ? QString() : QStringLiteral("≥");
    line.bar->worst = worst / limit;
    if (const std::optional<double> mean = meanOf(check, statistics))
        line.bar->typical = *mean / limit;
    line.value = SummaryLists::tr("%1 of %2")
                     .arg(mark + lengthWords(worst, capture),
                          text::exactDuration(Duration(std::llround(limit)), capture.timeBase));
    if (worst > limit)
        line.detail = SummaryLists::tr("%1 over").arg(mark + lengthWords(worst - limit, capture));
    else if (check.outcome == Outcome::Passed)
        line.detail = SummaryLists::tr("%1 to spare").arg(lengthWords(limit - worst, capture));
}

SummaryLine withLoad(SummaryLine line, double share, Quality quality, const Capture &capture)
{
    line.value = text::tableValue({share, quality}, {.unit = Unit::Share}, capture.timeScale());
    line.bar = {.worst = share};
    line.mood = quality == Quality::Exact ? Mood::Plain : Mood::Doubt;
    return line;
}

bool isTaskOrIsr(const Entity &entity)
{
    return entity.kind == EntityKind::Task || entity.kind == EntityKind::Isr;
}

} // namespace

SummaryLine trustLine(const Capture &capture)
{
    SummaryLine line{.label = SummaryLists::tr("Capture health: %1.").arg(text::health(capture))};
    if (capture.problems.empty())
        return line;
    const Problem &worst = capture.problems.front();
    line.detail = text::describe(worst);
    // This note qualifies every job and length that follows.
    const auto inferred =
        std::ranges::find(capture.problems, ProblemKind::NoWakeups, &Problem::kind);
    if (inferred != capture.problems.end() && &*inferred != &worst)
        line.detail = text::describe(*inferred) + u' ' + line.detail;
    line.mood = severityOf(worst.kind) == Severity::Note ? Mood::Plain : Mood::Doubt;
    return line;
}

SummaryList marginList(const Statistics &statistics, const Capture &capture)
{
    SummaryList list{SummaryLists::tr("Worst response against the deadline"),
                     SummaryLists::tr("solid: mean")};
    const TaskLines tasks(capture);
    for (const Check &check : statistics.deadlines) {
        list.lines.push_back(check.entity == EntityId::None ? SummaryLine{text::from(check.name)}
                                                            : tasks.of(check.entity));
        addMargin(list.lines.back(), check, statistics, capture);
    }
    for (const Check &check : statistics.chainLimits) {
        list.lines.push_back({text::checkName(check)});
        addMargin(list.lines.back(), check, statistics, capture);
    }
    keepLongest(list, list.lines.size());
    if (!list.lines.empty())
        divideBars(list, std::clamp(worstOf(list.lines.front()), 1.05, kMostTimesTheLimit));
    std::ranges::stable_sort(list.lines, std::greater(), &SummaryLine::mood);
    return list;
}

SummaryList causeList(const Misses &misses, const Capture &capture)
{
    const bool onlyOutliers = misses.otherBreaches.empty()
        && (misses.groups.empty() || misses.groups.front().kind == MissKind::Outlier);
    SummaryList list{onlyOutliers ? SummaryLists::tr("Worth a look") : SummaryLists::tr("Causes")};
    std::vector<const MissGroup *> groups;
    for (const MissGroup &group : misses.groups) {
        if (onlyOutliers || group.kind != MissKind::Outlier)
            groups.push_back(&group);
    }
    if (onlyOutliers)
        std::ranges::stable_sort(groups, std::greater(),
                                 [](const MissGroup *group) { return lengthOfMiss(group->worst); });
    for (const MissGroup *group : groups) {
        text::GroupText words = text::tell(*group, capture);
        words.sentence.append(words.evidence);
        list.lines.push_back({.label = words.title,
                              .detail = words.sentence.plain(),
                              .gist = words.headline,
                              .mood = onlyOutliers ? Mood::Plain : Mood::Violation,
                              .link = Link::toJob(group->worst.entity, group->worst.span.start)});
    }
    for (const Check &check : misses.otherBreaches)
        list.lines.push_back({.label = text::checkName(check),
                              .detail = text::checkSentence(check, capture.timeScale()),
                              .mood = Mood::Violation,
                              .link = check.link.value_or(Link{})});
    return list;
}

std::vector<SummaryLine> strainLines(const SummaryList &coreLoads, const SummaryList &wakeups)
{
    constexpr double nearlyFull = 0.9;
    std::vector<SummaryLine> lines;
    if (const auto core = std::ranges::max_element(coreLoads.lines, {}, worstOf);
        core != coreLoads.lines.end() && worstOf(*core) >= nearlyFull)
        lines.push_back(
            {.label =
                 SummaryLists::tr("%1 is busy for %2 of the time").arg(core->label, core->value),
             .detail = SummaryLists::tr("Whatever becomes ready there is likely to wait."),
             .link = core->link});
    if (!wakeups.lines.empty()) {
        const SummaryLine &worst = wakeups.lines.front();
        lines.push_back(
            {.label = SummaryLists::tr("%1 waited %2 for a core").arg(worst.label, worst.value),
             .detail =
                 SummaryLists::tr("That is the longest time from a wake-up until the task ran."),
             .link = worst.link});
    }
    return lines;
}

SummaryList responseList(const Statistics &statistics, const Capture &capture, std::size_t most)
{
    const TaskLines tasks(capture);
    for (const Parameter parameter : {Parameter::Rt, Parameter::Get}) {
        SummaryList list{parameter == Parameter::Rt ? SummaryLists::tr("Worst response")
                                                    : SummaryLists::tr("Longest job, start to end"),
                         SummaryLists::tr("solid: mean")};
        bool isMeasured = false;
        for (const EntityId id : entityDisplayOrder(capture)) {
            const SummaryStats &stats = statistics.entities[id][parameter];
            const Unmeasured &cut = statistics.entities[id].unmeasuredOf(parameter);
            // A job that never ended may have taken longer than any that did.
            const double least = cut.least && !isNever(*cut.least) ? *cut.least : 0;
            const bool isCut = least > (stats.count > 0 ? stats.greatest : 0);
            if ((stats.count == 0 && !isCut) || !isTaskOrIsr(capture.entities[id]))
                continue;
            isMeasured = isMeasured || stats.count > 0;
            SummaryLine &line = list.lines.emplace_back(tasks.of(id));
            line.value =
                isCut ? u'≥' + lengthWords(least, capture) : lengthWords(stats.greatest, capture);
            line.bar = {stats.mean, isCut ? least : stats.greatest};
            line.link = Link::toJob(id, isCut ? cut.job.start : stats.greatestAt);
        }
        scaleToLongest(list, most);
        if (isMeasured || (parameter == Parameter::Get && !list.lines.empty()))
            return list;
    }
    return {};
}

SummaryList busiestTaskList(const Statistics &statistics, const Capture &capture, std::size_t most)
{
    SummaryList list{SummaryLists::tr("Busiest tasks"), SummaryLists::tr("share of one core")};
    const TaskLines tasks(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const std::optional<double> share =
            statistics.shareOf(statistics.entities[id].totals.busyTime());
        if (share > 0 && isTaskOrIsr(capture.entities[id]) && capture.timeBase != TimeBase::Order)
            list.lines.push_back(
                withLoad(tasks.of(id), share.value_or(0), statistics.qualityOfLoad(), capture));
    }
    keepLongest(list, most);
    return list;
}

SummaryList coreLoadList(const Statistics &statistics, const Capture &capture, std::size_t most)
{
    SummaryList list{SummaryLists::tr("Load")};
    for (const CoreId id : coreDisplayOrder(capture)) {
        const std::optional<double> share = statistics.shareOf(statistics.cores[id].busyTime());
        if (share && capture.timeBase != TimeBase::Order)
            list.lines.push_back(withLoad({.label = text::from(capture.cores[id].name),
                                           .link = Link::toRange(statistics.window)},
                                          *share, statistics.qualityOfLoad(id), capture));
    }
    if (list.lines.size() > most) {
        list.key = SummaryLists::tr("the busiest of %Ln core(s)", nullptr,
                                    text::plural(list.lines.size()));
        keepLongest(list, most);
    }
    return list;
}

SummaryList wakeupList(ConfiguredStore &store, TimeRange range, std::size_t most)
{
    const Capture &capture = store.capture();
    SummaryList list{SummaryLists::tr("Worst wake-up latency"), SummaryLists::tr("solid: mean")};
    const TaskLines tasks(capture);
    for (const EntityId id :
         capture.clockStandsStill ? std::vector<EntityId>() : entityDisplayOrder(capture)) {
        Distribution latencies(false);
        for (const WakeupLatency &wakeup : store.scan<WakeupLatency>(id, range)) {
            if (range.contains(wakeup.span.start))
                latencies.add({static_cast<double>(toNs(wakeup.span.length()))}, wakeup.span.start);
        }
        const SummaryStats stats = latencies.stats();
        if (stats.count == 0)
            continue;
        SummaryLine &line = list.lines.emplace_back(tasks.of(id));
        line.value = lengthWords(stats.greatest, capture);
        line.bar = {stats.mean, stats.greatest};
        line.link.span = {stats.greatestAt,
                          stats.greatestAt + Duration(std::llround(stats.greatest))};
    }
    scaleToLongest(list, most);
    return list;
}

} // namespace cpt
