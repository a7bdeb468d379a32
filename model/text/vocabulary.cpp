#include "model/text/vocabulary.h"

#include "model/analysis/timing/preemption.h"
#include "model/text/check_words.h"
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

    static StringMap<QString> terms()
    {
        return {{"task", tr("Task")},
                {"isr", tr("ISR")},
                {"runnable", tr("Runnable")},
                {"idle", tr("Idle")},
                {"note", tr("Note")},
                {"warning", tr("Warning")},
                {"error", tr("Error")},
                {"value", tr("Value")},
                {"mark", tr("Mark")},
                {"stimulus", tr("Stimulus")},
                {"counter", tr("Counter")},
                {"log", tr("Log")},
                {"exact", tr("Exact")},
                {"inferred", tr("Inferred")},
                {"ambiguous", tr("Ambiguous")},
                {"transport", tr("Transport")},
                {"samples", tr("Samples")},
                {"caller", tr("Called by")},
                {"callee", tr("Calls")},
                {"activated", tr("Activated")},
                {"started", tr("Started")},
                {"preempted", tr("Preempted", "an event")},
                {"resumed", tr("Resumed")},
                {"blocked", tr("Blocked")},
                {"released", tr("Released")},
                {"finished", tr("Finished")},
                {"switched-in", tr("Switched in")},
                {"switched-out", tr("Switched out")},
                {"lost", tr("Events lost")},
                {"yes", tr("Yes")}};
    }

    static StringMap<QString> roles()
    {
        return {{"before-start", tr("Before start")}, {"preempted", tr("Preempted by")},
                {"mutex", tr("Mutex held by")},       {"blocked", tr("Released by")},
                {"inversion", tr("Inversion by")},    {"spinning", tr("Spun on")},
                {"runnable", tr("Runnable")},         {"other-core", tr("Other core")}};
    }

    static StringMap<QString> packets()
    {
        return {{"data", tr("Data")},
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
                {"watch", tr("Data watch")}};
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
    return found != known.end() ? found->second
                                : checkHeading(column).value_or(Heading{from(column.key)});
}

Heading metricHeading(const std::string &name)
{
    static const StringMap<Heading> known = Vocabulary::parameters();
    const auto found = known.find(name);
    return found != known.end() ? found->second : Heading{from(name)};
}

QString term(const Column &column, const std::string &value)
{
    if (const std::optional<QString> words = checkTerm(column, value))
        return *words;
    if (!column.verbatim && (column.key == "parameter" || column.key == "metric"))
        return metricHeading(value).title;
    static const StringMap<QString> roles = Vocabulary::roles();
    if (const auto role = roles.find(value);
        !column.verbatim && column.key == "role" && role != roles.end())
        return role->second;
    if (!column.verbatim && (value == kUnknownEntity || value == kNoEntity))
        return value == kNoEntity ? Vocabulary::tr("(none)") : Vocabulary::tr("(unknown)");
    static const StringMap<QString> terms = Vocabulary::terms();
    static const StringMap<QString> packets = Vocabulary::packets();
    const StringMap<QString> &known = column.key == "packet" ? packets : terms;
    const bool holdsTerms = !column.verbatim
        && (column.key == "kind" || column.key == "quality" || column.key == "severity"
            || column.key == "marked" || column.key == "event" || column.key == "packet"
            || column.key == "relation");
    const auto found = holdsTerms ? known.find(value) : known.end();
    return found != known.end() ? found->second : from(value);
}

QString kindName(EntityKind kind)
{
    return term({"kind"}, std::string(kEntityKindNames[indexOf(kind)]));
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
