#include "widgets/text/vocabulary.h"

#include "widgets/text/numbers.h"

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
            {"period_ns", {tr("Period")}},
            {"deadline_ns", {tr("Deadline"), tr("Counted from the activation.")}},
            {"slices_uncounted",
             {tr("Uncounted"), tr("Slices with no reading, which the totals leave out.")}},
            {"core", {tr("Core")}},
            {"busy_ns", {tr("Busy"), tr("Time in tasks and ISRs.")}},
            {"idle_ns", {tr("Idle")}},
            {"unknown_ns",
             {tr("Unknown"), tr("Time for which the capture does not say what ran.")}},
            {"hook_cost",
             {tr("Cost of a hook"),
              tr("The mean of some switch hooks with a warm cache, without any link to the "
                 "host.")}},
            {"bits", {tr("Bits")}},
            {"points", {tr("Points")}},
            {"severity", {tr("Severity")}},
            {"code", {tr("Code")}},
            {"count", {tr("Count")}},
            {"first_ns", {tr("First at")}},
            {"message", {tr("What it means, and what to do")}},
            {"ts_ns", {tr("Time")}},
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
            {"counter", {tr("Counter")}},
            {"slice", {tr("This slice")}},
            {"job", {tr("Whole job")}},
        };
    }

    static StringMap<QString> terms()
    {
        return {{"task", tr("Task")},           {"isr", tr("ISR")},
                {"runnable", tr("Runnable")},   {"idle", tr("Idle")},
                {"note", tr("Note")},           {"warning", tr("Warning")},
                {"error", tr("Error")},         {"value", tr("Value")},
                {"mark", tr("Mark")},           {"stimulus", tr("Stimulus")},
                {"counter", tr("Counter")},     {"log", tr("Log")},
                {"transport", tr("Transport")}, {"yes", tr("Yes")}};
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
    if (!column.counter.empty())
        return {from(column.counter),
                Vocabulary::tr("The counter's advance over all slices in the range.") + u' '
                    + qualityLegend()};
    const auto found = column.verbatim ? known.end() : known.find(column.key);
    return found != known.end() ? found->second : Heading{from(column.key)};
}

QString term(const Column &column, const std::string &value)
{
    static const StringMap<QString> terms = Vocabulary::terms();
    static const StringMap<QString> packets = Vocabulary::packets();
    const StringMap<QString> &known = column.key == "packet" ? packets : terms;
    const bool holdsTerms = !column.verbatim
        && (column.key == "kind" || column.key == "severity" || column.key == "marked"
            || column.key == "packet");
    const auto found = holdsTerms ? known.find(value) : known.end();
    return found != known.end() ? found->second : from(value);
}

QString kindName(EntityKind kind)
{
    return term({"kind"}, std::string(kEntityKindNames[indexOf(kind)]));
}

QString qualityLegend()
{
    return Vocabulary::tr("≈ marks a count that was shared out by time; ≥ one whose counter may "
                          "have wrapped unseen.");
}

QString simulatedLabel()
{
    return Vocabulary::tr("Simulated data");
}

} // namespace cpt::text
