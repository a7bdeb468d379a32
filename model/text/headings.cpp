// Words the headings of tables, which vocabulary.h declares.
#include "model/text/vocabulary.h"

#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Headings {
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
        const QString latency = tr("From a send until the receive that takes it.");
        return {
            {"name", {tr("Name")}},
            {"kind", {tr("Kind")}},
            {"os_id", {tr("Id"), tr("The target's own number.")}},
            {"process_id", {tr("PID"), tr("The id of the thread's process.")}},
            {"process_name", {tr("Process")}},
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
            {"cet_min_ns", {tr("Execution min"), cet}},
            {"cet_mean_ns", {tr("Execution mean"), cet}},
            {"cet_max_ns", {tr("Execution max"), cet + observed}},
            {"rt_min_ns", {tr("Response min"), rt}},
            {"rt_mean_ns", {tr("Response mean"), rt}},
            {"rt_max_ns", {tr("Response max"), rt + observed}},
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
            {"extra_cet_ns",
             {tr("Extra execution"), tr("Against the jobs that nothing preempted.")}},
            {"object", {tr("Object")}},
            {"operation", {tr("Operation")}},
            {"result", {tr("Result")}},
            {"level",
             {tr("Level"), tr("The object's messages, count, bits or bytes after the operation.")}},
            {"amount", {tr("Amount"), tr("The bytes or bits that the operation concerns.")}},
            {"capacity", {tr("Capacity"), tr("The highest level that the object can have.")}},
            {"sender", {tr("Sender")}},
            {"receiver", {tr("Receiver")}},
            {"latency_ns", {tr("Latency"), latency}},
            {"latency_mean_ns", {tr("Latency mean"), latency}},
            {"latency_max_ns", {tr("Latency max"), latency + observed}},
            {"operations", {tr("Operations")}},
            {"puts",
             {tr("Puts"), tr("Successful sends, gives, sets, writes, frees and timer starts.")}},
            {"gets",
             {tr("Gets"),
              tr("Successful receives, takes, waits, reads, allocations and timer expiries.")}},
            {"peak_level", {tr("Peak level"), tr("The most messages, counts or bytes at once.")}},
            {"peak_fill", {tr("Fill"), tr("Peak level ÷ capacity.")}},
            {"blocks", {tr("Blocks"), tr("How often a task had to wait for the object.")}},
            {"blocks_for_room",
             {tr("When full"), tr("The blocks in which a task waited for room.")}},
            {"blocked_ns",
             {tr("Blocked for"),
              tr("The sum of all tasks' waits, as far as they lie in the range.")}},
            {"timeouts", {tr("Timeouts")}},
            {"failures",
             {tr("Failures"),
              tr("The object was full or empty and the caller would not wait, or the call was "
                 "refused.")}},
            {"flows", {tr("Flows"), tr("Receives that are linked to their send.")}},
            {"wakeups", {tr("Wake-ups")}},
            {"max_woken_ns", {tr("Max at"), tr("The time of that wake-up.")}},
            {"job_rule", {tr("Job rule")}},
            {"runnable", {tr("Runnable")}},
            {"why", {tr("Why")}},
            {"waited_for", {tr("Waited for")}},
            {"timed_out", {tr("Timed out")}},
            {"mutex", {tr("Lock")}},
            {"waiter", {tr("Waiter")}},
            {"waits", {tr("Waits")}},
            {"waits_left_out",
             {tr("Left out"), tr("Waits cut by a loss, by the capture's end or by the range.")}},
            {"waited_ns", {tr("Time lost"), tr("From asking for the lock until ready again.")}},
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
            {"field", {tr("Field")}},
            {"fields", {tr("Fields")}},
            {"marked", {tr("Marked")}},
            {"event", {tr("Event")}},
            {"by",
             {tr("By"),
              tr("What activated, released or preempted the task, sent what it took, or logged the "
                 "event.")}},
            {"length_ns", {tr("Length"), tr("Of the slice, wait or loss that begins here.")}},
            {"response_ns", {tr("Response (RT)"), rt}},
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
            {"activity", {tr("Doing")}},
            {"state", {tr("State")}},
            {"waits_for", {tr("Waits for")}},
            {"so_far_ns", {tr("So far"), tr("How long it has been in this state.")}},
            {"held_by", {tr("Held by")}},
            {"through", {tr("Through"), tr("The tasks that the job waited for in between.")}},
            {"usual_median_ns", {tr("Usual"), tr("The median of the jobs that break no rule.")}},
            {"usual_max_ns", {tr("Usual max"), tr("The most in any job that breaks no rule.")}},
            {"usual_share", {tr("In jobs"), tr("The share of those jobs that have any of it.")}},
            {"miss", {tr("Broken")}},
            {"cause", {tr("Cause")}},
            {"root",
             {tr("Root"),
              tr("The task or ISR at the end of the critical path that took the most extra "
                 "time.")}},
            {"culprit_was",
             {tr("Culprit"), tr("How the culprit differed from its own usual ways.")}},
            {"worst_ns", {tr("Worst response"), rt}},
            {"late_ns", {tr("Late by")}},
            {"worst_at_ns", {tr("Worst at"), tr("When the worst job was activated.")}},
            {"activation_ns", {tr("Activated")}},
            {"late", {tr("Late"), tr("The instances that break the limit.")}},
            {"instance_ns", {tr("Length")}},
            {"sentence", {tr("Why the worst was so long")}},
            {"step", {tr("Step")}},
            {"next_step_time_ns",
             {tr("Next job"), tr("The data waited for the step's next activation.")}},
            {"start_delay_time_ns",
             {tr("Start delay"), tr("The job was activated, and had not started.")}},
            {"preempted_time_ns", {tr("Preempted"), tr("Time ready but off the core.")}},
            {"blocked_time_ns", {tr("Blocked"), tr("Time blocked between start and end.")}},
            {"execution_time_ns", {tr("Execution"), tr("Time on a core.")}},
            {"held_time_ns",
             {tr("Held"), tr("The job had ended, and its output was not yet due.")}},
            {"hop_ns",
             {tr("Hop"), tr("From when the data was ready for the step until it passed it on.")}},
            {"typical_hop_ns",
             {tr("Typical"), tr("The same hop in an instance of median length.")}},
        };
    }

    static StringMap<Heading> parameters()
    {
        return {
            {"ipt", {tr("Start delay (IPT)"), tr("Initial pending time: start − activation.")}},
            {"cet",
             {tr("Execution (CET)"),
              tr("Core execution time: time on a core between start and end.")}},
            {"preempted",
             {tr("Preempted"), tr("Time ready but off the core between start and end.")}},
            {"waiting", {tr("Waiting"), tr("Time blocked between start and end.")}},
            {"get", {tr("Start to end (GET)"), tr("Gross execution time: end − start.")}},
            {"rt",
             {tr("Response (RT)"),
              tr("Response time: end − activation = IPT + CET + preempted + waiting.")}},
            {"dt", {tr("Start to start (DT)"), tr("Delta time: next start − start.")}},
            {"per", {tr("Period (PER)"), tr("Period: next activation − activation.")}},
            {"st", {tr("Slack (ST)"), tr("Slack time: next activation − end.")}},
            {"jitter", {tr("Jitter"), tr("DT − the nominal period.")}},
            {"lateness",
             {tr("Lateness"), tr("End − (activation + deadline). Above zero is a miss.")}},
        };
    }
};

} // namespace

Heading heading(const Column &column)
{
    static const StringMap<Heading> known = Headings::headings();
    if (!column.counter.empty() && column.key == column.counter + "_mean")
        return {from(column.counter), known.at("mean").explanation};
    if (!column.formula.empty())
        return {from(column.counter),
                Headings::tr("%1, on the totals of the range.").arg(from(column.formula))};
    if (!column.counter.empty() && column.key == column.counter + "_delta")
        return {from(column.counter),
                Headings::tr("The counter's advance over the slice that begins here.") + u' '
                    + qualityLegend()};
    if (!column.counter.empty())
        return {from(column.counter),
                Headings::tr("The counter's advance over all slices in the range.") + u' '
                    + qualityLegend()};
    auto found = column.verbatim ? known.end() : known.find(column.key);
    if (found == known.end() && !column.verbatim && column.key.ends_with("_ns"))
        found = known.find(column.key.substr(0, column.key.rfind('_')));
    return found != known.end() ? found->second : Heading{from(column.key)};
}

Heading metricHeading(std::string_view name)
{
    static const StringMap<Heading> known = Headings::parameters();
    const auto found = known.find(name);
    return found != known.end() ? found->second : Heading{from(name)};
}

} // namespace cpt::text
