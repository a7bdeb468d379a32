#include "model/text/vocabulary.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
    static StringMap<Heading> headings()
    {
        const QString cet = tr("CET, core execution time: time on a core between a job's start and "
                               "its end.");
        const QString rt = tr("RT, response time: end − activation = IPT + CET + preempted + "
                              "waiting.");
        const QString percentile = tr("By nearest rank: the least value that this share of the "
                                      "jobs do not exceed. Past 100,000 jobs it is right to 0.1%.");
        const QString observed = u' ' + tr("This is the observed maximum, not a worst-case bound.");
        const QString deviation = tr("The standard deviation of its jobs.");
        return {
            {"name", {tr("Name")}},
            {"kind", {tr("Kind")}},
            {"os_id", {tr("Id"), tr("The target's own number.")}},
            {"priority", {tr("Priority"), tr("Higher is more urgent.")}},
            {"load",
             {tr("Load"),
              tr("Time on a core ÷ the length of the range. What runs on several cores at once can "
                 "pass 100%.")}},
            {"time_ns", {tr("Time"), tr("Time on a core.")}},
            {"jobs", {tr("Jobs"), tr("Complete jobs that lie wholly in the range.")}},
            {"jobs_left_out",
             {tr("Left out"),
              tr("Jobs cut by a loss, by the capture's ends or by the range. They are not in the "
                 "timing figures.")}},
            {"misses", {tr("Misses"), tr("Jobs with end − (activation + deadline) above zero.")}},
            {"cet_min_ns", {tr("CET min"), cet}},
            {"cet_mean_ns", {tr("CET mean"), cet}},
            {"cet_max_ns", {tr("CET max"), cet + observed}},
            {"rt_min_ns", {tr("RT min"), rt}},
            {"rt_mean_ns", {tr("RT mean"), rt}},
            {"rt_max_ns", {tr("RT max"), rt + observed}},
            {"migrations", {tr("Migrations"), tr("How often it ran next on another core.")}},
            {"parameter", {tr("Parameter")}},
            {"formula", {tr("Formula")}},
            {"min", {tr("Min")}},
            {"mean",
             {tr("Mean"), tr("For a derived counter, its formula on the means: a ratio of sums.")}},
            {"p50", {tr("Median"), percentile}},
            {"p90", {tr("p90"), percentile}},
            {"p99", {tr("p99"), percentile}},
            {"max", {tr("Max"), observed.trimmed()}},
            {"stddev", {tr("Deviation"), tr("The standard deviation of these jobs.")}},
            {"max_at_ns", {tr("Max at"), tr("The start of that job.")}},
            {"quality", {tr("Quality"), qualityLegend()}},
            {"peak_load", {tr("Peak"), tr("The load in the busiest window, wherever that lies.")}},
            {"peak_window_ns", {tr("Window"), tr("Set by load_window in the config.")}},
            {"peak_at_ns", {tr("Peak at"), tr("The start of that window.")}},
            {"from_ns", {tr("From")}},
            {"to_ns", {tr("To")}},
            {"period_ns", {tr("Period")}},
            {"deadline_ns", {tr("Deadline"), tr("Counted from the activation.")}},
            {"slices_uncounted",
             {tr("Uncounted"), tr("Slices with no reading, which the totals leave out.")}},
            {"preemptor", {tr("Preempted by"), tr("What held the core while the job was ready.")}},
            {"preemptions", {tr("Times"), tr("Absences from the core in which it ran.")}},
            {"jobs_preempted", {tr("Jobs hit")}},
            {"preempted_ns", {tr("Total"), tr("Time ready but off the core.")}},
            {"longest_ns", {tr("Longest"), tr("The most at one time.")}},
            {"jobs_compared", {tr("Jobs"), tr("Complete jobs with counters that never blocked.")}},
            {"extra_cet_ns", {tr("Extra CET"), tr("Against the jobs that nothing preempted.")}},
            {"mutex", {tr("Mutex")}},
            {"waiter", {tr("Waiter")}},
            {"waits", {tr("Waits")}},
            {"waits_left_out",
             {tr("Left out"), tr("Waits cut by a loss, by the capture's end or by the range.")}},
            {"waited_ns", {tr("Time lost"), tr("From asking for the mutex until ready again.")}},
            {"holder", {tr("Mostly held by")}},
            {"holder_ran_ns",
             {tr("Inversion: holder ran"),
              tr("A holder of lower priority than the waiter was on a core.")}},
            {"holder_kept_off_ns",
             {tr("Inversion: holder kept off"),
              tr("A holder of lower priority was ready, but another task that the waiter outranks "
                 "had its core.")}},
            {"kept_off_by", {tr("Mostly by")}},
            {"role", {tr("Part")}},
            {"this", {tr("This job")}},
            {"typical", {tr("Typical"), tr("In the on-time job of median response time.")}},
            {"extra", {tr("Extra"), tr("This job − the typical job.")}},
            {"ratio", {tr("Ratio"), tr("This job ÷ the typical job.")}},
            {"core", {tr("Core")}},
            {"busy_ns", {tr("Busy"), tr("Time in tasks and ISRs.")}},
            {"idle_ns", {tr("Idle")}},
            {"unknown_ns",
             {tr("Unknown"), tr("Time for which the capture does not say what ran.")}},
            {"measured_ns", {tr("Measured"), tr("Time on a core, with the OS's overhead.")}},
            {"overhead_ns", {tr("Overhead"), tr("What the overhead rules and glitches take.")}},
            {"net_ns", {tr("Net"), tr("Measured − overhead.")}},
            {"glitches",
             {tr("Glitches"),
              tr("Slices between an ISR's exit and a switch that are shorter than "
                 "the threshold. They are wholly the OS's.")}},
            {"clamps",
             {tr("Clamps"),
              tr("Slices shorter than what the rules take from them. Many clamps "
                 "mean that a rule is too long.")}},
            {"hook_cost",
             {tr("Cost of a hook"),
              tr("The mean of some switch hooks with a warm cache, without any link to the "
                 "host.")}},
            {"function", {tr("Function")}},
            {"self", {tr("Self"), tr("In the function itself, without what it calls.")}},
            {"self_share", {tr("Self %"), tr("Self ÷ the whole profile.")}},
            {"total", {tr("Total"), tr("In the function and all that it calls.")}},
            {"total_share", {tr("Total %"), tr("Total ÷ the whole profile.")}},
            {"hottest_line", {tr("Hottest line")}},
            {"module", {tr("Module")}},
            {"relation", {tr("Relation")}},
            {"file", {tr("File")}},
            {"line", {tr("Line")}},
            {"bits", {tr("Bits")}},
            {"points", {tr("Points")}},
            {"severity", {tr("Severity")}},
            {"code", {tr("Code")}},
            {"count", {tr("Count")}},
            {"first_ns", {tr("First at")}},
            {"message", {tr("What it means, and what to do")}},
            {"ts_ns", {tr("Time", "an instant")}},
            {"order", {tr("Order"), tr("The capture has no usable clock, so this is no time.")}},
            {"offset", {tr("Byte offset"), tr("Where the packet lies in its file.")}},
            {"trace_id", {tr("Trace id")}},
            {"master", {tr("Master")}},
            {"channel", {tr("Channel")}},
            {"packet", {tr("Packet")}},
            {"content",
             {tr("Content"),
              tr("Data as ASCII, lowest byte first; or the exception or frequency meant.")}},
            {"text", {tr("Text")}},
            {"value", {tr("Value")}},
            {"marked", {tr("Marked")}},
            {"event", {tr("Event")}},
            {"by", {tr("By"), tr("What ran where the task was activated or released.")}},
            {"length_ns", {tr("Length"), tr("Of the slice, wait or loss that begins here.")}},
            {"response_ns", {tr("RT"), rt}},
            {"counter", {tr("Counter")}},
            {"slice", {tr("This slice")}},
            {"job", {tr("Whole job")}},
            {"outcome", {tr("Outcome"), tr("A rule that cannot be evaluated does not pass.")}},
            {"rule", {tr("Rule")}},
            {"metric", {tr("Metric")}},
            {"statistic", {tr("Statistic")}},
            {"at_least", {tr("At least")}},
            {"at_most", {tr("At most")}},
            {"observed", {tr("Observed"), tr("For a rule on every job, the worst.")}},
            {"violations", {tr("Violations")}},
            {"allowed", {tr("Allowed"), tr("How many violations still pass.")}},
            {"obstacle", {tr("Why not")}},
            {"nearest", {tr("Did you mean")}},
            {"gap_start_ns",
             {tr("In doubt from"), tr("The first stretch that could hide a breach.")}},
            {"gap_end_ns", {tr("In doubt until")}},
            {"before", {tr("Before")}},
            {"after", {tr("After")}},
            {"change", {tr("Change"), tr("After − before.")}},
            {"relative", {tr("Relative"), tr("The change ÷ before.")}},
            {"spread",
             {tr("Against the spread"),
              tr("Beyond: the change is more than the greater standard deviation, and more than "
                 "chance explains with so many jobs.")}},
            {"jobs_before", {tr("Jobs before")}},
            {"jobs_after", {tr("Jobs after")}},
            {"stddev_before", {tr("± before"), deviation}},
            {"stddev_after", {tr("± after"), deviation}},
            {"max_before", {tr("Max before")}},
            {"max_after", {tr("Max after")}},
            {"only_in", {tr("Only in")}},
        };
    }

    static StringMap<Heading> parameters()
    {
        return {
            {"ipt", {tr("IPT"), tr("Initial pending time: start − activation.")}},
            {"cet", {tr("CET"), tr("Core execution time: time on a core between start and end.")}},
            {"preempted",
             {tr("Preempted"), tr("Time ready but off the core between start and end.")}},
            {"waiting", {tr("Waiting"), tr("Time blocked between start and end.")}},
            {"get", {tr("GET"), tr("Gross execution time: end − start.")}},
            {"rt",
             {tr("RT"), tr("Response time: end − activation = IPT + CET + preempted + waiting.")}},
            {"dt", {tr("DT"), tr("Delta time: next start − start.")}},
            {"per", {tr("PER"), tr("Period: next activation − activation.")}},
            {"st", {tr("ST"), tr("Slack time: next activation − end.")}},
            {"jitter", {tr("Jitter"), tr("DT − the nominal period.")}},
            {"lateness",
             {tr("Lateness"), tr("End − (activation + deadline). Above zero is a miss.")}},
        };
    }

    /// Returns the words for the values of each column that holds terms.
    static StringMap<StringMap<QString>> terms()
    {
        return {
            {"kind",
             {{"task", tr("Task")},
              {"isr", tr("ISR")},
              {"runnable", tr("Runnable")},
              {"idle", tr("Idle")},
              {"value", tr("Value")},
              {"mark", tr("Mark")},
              {"stimulus", tr("Stimulus")},
              {"counter", tr("Counter")},
              {"log", tr("Log")},
              {"transport", tr("Transport")},
              {"samples", tr("Samples")},
              {"core", tr("Core")}}},
            {"severity",
             {{"note", tr("Note")}, {"warning", tr("Warning")}, {"error", tr("Error")}}},
            {"quality",
             {{"exact", tr("Exact")},
              {"inferred", tr("Inferred")},
              {"ambiguous", tr("Ambiguous")}}},
            {"relation", {{"caller", tr("Called by")}, {"callee", tr("Calls")}}},
            {"event",
             {{"activated", tr("Activated")},
              {"started", tr("Started")},
              {"preempted", tr("Preempted", "an event")},
              {"resumed", tr("Resumed")},
              {"blocked", tr("Blocked")},
              {"released", tr("Released")},
              {"finished", tr("Finished")},
              {"switched-in", tr("Switched in")},
              {"switched-out", tr("Switched out")},
              {"lost", tr("Events lost")},
              {"mark", tr("Mark")},
              {"value", tr("Value")}}},
            {"marked", {{"yes", tr("Yes")}}},
            {"role",
             {{"before-start", tr("Before start")},
              {"preempted", tr("Preempted by")},
              {"mutex", tr("Mutex held by")},
              {"blocked", tr("Released by")},
              {"inversion", tr("Inversion by")},
              {"spinning", tr("Spun on")},
              {"runnable", tr("Runnable")},
              {"other-core", tr("Other core")}}},
            {"packet",
             {{"data", tr("Data")},
              {"flag", tr("Flag")},
              {"trigger", tr("Trigger")},
              {"sync", tr("Sync")},
              {"frequency", tr("Frequency")},
              {"master-error", tr("Master error")},
              {"global-error", tr("Global error")},
              {"invalid", tr("Invalid")},
              {"overflow", tr("Overflow")},
              {"exception", tr("Exception")},
              {"exception-entered", tr("Exception entered")},
              {"exception-exited", tr("Exception exited")},
              {"exception-returned", tr("Returned to")},
              {"counter-wrap", tr("Counter wrap")},
              {"pc-sample", tr("PC sample")},
              {"pmu-overflow", tr("PMU overflow")},
              {"watch", tr("Data watch")}}},
            {"outcome",
             {{"passed", tr("Passed")},
              {"failed", tr("Failed")},
              {"unevaluated", tr("Not evaluated")}}},
            {"rule",
             {{"deadline", tr("Deadline")}, {"budget", tr("Budget")}, {"limit", tr("Limit")}}},
            {"metric",
             {{"deadline_misses", tr("Deadline misses")},
              {"load", tr("Load")},
              {"peak_load", tr("Peak load")}}},
            {"statistic",
             {{"every", tr("every job")},
              {"mean", tr("mean")},
              {"p50", tr("median")},
              {"max", tr("max")},
              {"total", tr("total")}}},
            {"spread",
             {{"beyond", tr("Beyond")}, {"within", tr("Within")}, {"unknown", unknown()}}},
            {"only_in", {{"before", tr("Before")}, {"after", tr("After")}}},
            {"obstacle",
             {{"unknown-task", tr("No task, ISR or runnable matches.")},
              {"unknown-core", tr("No core matches.")},
              {"unknown-counter", tr("There is no such counter or timing parameter.")},
              {"wrong-unit", tr("A share needs a percentage, and any other counter a number.")},
              {"no-clock",
               tr("The capture's clock stands still, or its rate or unit is unknown. Give clock_hz "
                  "or time_unit.")},
              {"no-jobs", tr("No complete job lies in the range.")},
              {"no-activations", tr("The capture does not show its activations.")},
              {"no-value", tr("The range holds no value for it, or its counter never moves.")},
              {"ambiguous", tr("The counter may have wrapped unseen.")},
              {"incomplete", tr("Events or readings are missing, so the truth may be higher.")},
              {"too-close", tr("The percentile is too close to the bound to tell.")},
              {"one-sided", tr("Only one of the captures has this task or counter.")},
              {"damaged", tr("A part of the capture is damaged or missing.")},
              {"unbalanced", tr("The events of a job do not pair up.")},
              {"clock-wrong", tr("The clock stopped or lost time.")},
              {"counter-wrong", tr("The counter stopped or jumped.")},
              {"deadline-lost", tr("The target's deadlines did not all reach the capture.")},
              {"task-stopped", tr("The task has a period, but goes without jobs.")},
              {"inferred",
               tr("The counter was not read at the edges of every job, so counts are shared out by "
                  "time.")},
              {"unfinished", tr("A job that never ends is already longer than any other.")}}},
        };
    }
};

} // namespace

Heading heading(const Column &column)
{
    static const StringMap<Heading> known = Vocabulary::headings();
    if (!column.counter.empty() && column.key == column.counter + "_mean")
        return {from(column.counter), known.at("mean").explanation};
    if (!column.formula.empty())
        return {from(column.counter),
                Vocabulary::tr("%1, on the totals of the range.").arg(from(column.formula))};
    if (!column.counter.empty() && column.key == column.counter + "_delta")
        return {from(column.counter),
                Vocabulary::tr("The counter's advance over the slice that begins here.") + u' '
                    + qualityLegend()};
    if (!column.counter.empty())
        return {from(column.counter),
                Vocabulary::tr("The counter's advance over all slices in the range.") + u' '
                    + qualityLegend()};
    auto found = column.verbatim ? known.end() : known.find(column.key);
    if (found == known.end() && !column.verbatim && column.key.ends_with("_ns"))
        found = known.find(column.key.substr(0, column.key.rfind('_')));
    return found != known.end() ? found->second : Heading{from(column.key)};
}

Heading metricHeading(std::string_view name)
{
    static const StringMap<Heading> known = Vocabulary::parameters();
    const auto found = known.find(name);
    return found != known.end() ? found->second : Heading{from(name)};
}

QString term(const Column &column, std::string_view value)
{
    if (column.verbatim)
        return from(value);
    static const StringMap<StringMap<QString>> known = Vocabulary::terms();
    if (const auto terms = known.find(column.key); terms != known.end()) {
        if (const auto found = terms->second.find(value); found != terms->second.end())
            return found->second;
    }
    if (column.key == "parameter" || column.key == "metric")
        return metricHeading(value).title;
    if (value == kNoEntity)
        return Vocabulary::tr("(none)");
    return value == kUnknownEntity ? Vocabulary::tr("(unknown)") : from(value);
}

QString kindName(EntityKind kind)
{
    return term({"kind"}, kEntityKindNames[indexOf(kind)]);
}

QString qualityLegend()
{
    return Vocabulary::tr("≈ marks an estimate, such as a count that was shared out by time; ≥ or "
                          "? a figure whose counter may have wrapped unseen.");
}

QString simulatedLabel()
{
    return Vocabulary::tr("Simulated data");
}

} // namespace cpt::text
