#include "model/text/vocabulary.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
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
              {"core", tr("Core")},
              {"chain", tr("Chain")},
              {"mutex", tr("Mutex")},
              {"semaphore", tr("Semaphore")},
              {"queue", tr("Queue")},
              {"event-group", tr("Event group")},
              {"notification", tr("Notification")},
              {"stream-buffer", tr("Stream buffer")},
              {"timer", tr("Timer")},
              {"heap", tr("Heap")},
              {"condition", tr("Condition variable")},
              {"futex", tr("Futex")},
              {"system-call", tr("System call")},
              {"signal", tr("Signal")}}},
            {"operation",
             {{"create", tr("Create")},
              {"delete", tr("Delete")},
              {"reset", tr("Reset")},
              {"send", tr("Send")},
              {"send-to-front", tr("Send to front")},
              {"overwrite", tr("Overwrite")},
              {"receive", tr("Receive")},
              {"peek", tr("Peek")},
              {"give", tr("Give")},
              {"take", tr("Take")},
              {"set", tr("Set")},
              {"clear", tr("Clear")},
              {"wait", tr("Wait")},
              {"start", tr("Start")},
              {"stop", tr("Stop")},
              {"expire", tr("Expire")},
              {"allocate", tr("Allocate")},
              {"free", tr("Free")},
              {"read", tr("Read")},
              {"write", tr("Write")}}},
            {"result",
             {{"done", tr("Done")},
              {"blocked", tr("Blocked")},
              {"timed-out", tr("Timed out")},
              {"failed", tr("Failed", "an operation")}}},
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
              {"waits-for-input", tr("Waits for input")},
              {"waits-for-room", tr("Waits for room")},
              {"sleeps", tr("Sleeps")},
              {"waits-for-period", tr("Waits for its period")},
              {"suspended", tr("Suspended")},
              {"deleted", tr("Deleted")},
              {"released", tr("Released")},
              {"finished", tr("Finished")},
              {"switched-in", tr("Switched in")},
              {"switched-out", tr("Switched out")},
              {"lost", tr("Events lost")},
              {"mark", tr("Mark")},
              {"value", tr("Value")}}},
            {"marked", {{"yes", tr("Yes")}}},
            {"timed_out", {{"yes", tr("Yes")}}},
            {"waited_for",
             {{"input", tr("Input")},
              {"room", tr("Room")},
              {"delay", tr("Delay")},
              {"period", tr("Period")},
              {"resumption", tr("Resumption")}}},
            {"job_rule",
             {{"marks", tr("As marked")},
              {"period", tr("One job per period")},
              {"wait", tr("One job per input")},
              {"runnable", tr("Until a runnable ends")},
              {"wakeups", tr("From wake-up to sleep")}}},
            {"why",
             {{"nothing-known", tr("The capture shows only its wake-ups and sleeps.")},
              {"set", tr("The config sets this rule.")},
              {"marked", tr("The task marks its jobs, or the OS activates and ends them.")},
              {"kernel-period", tr("The kernel shows its wait for the period.")},
              {"declared-period", tr("The capture or the config declares its period.")},
              {"grid", tr("Its wake-ups come at regular times.")},
              {"loops-on-delay", tr("Its loop comes back to a delay.")},
              {"loops-on-object", tr("Its loop comes back to that object.")},
              {"loops-on-sleep",
               tr("Its loop comes back to a wait that the capture does not name.")},
              {"only-switches",
               tr("The capture has only its switches, so its jobs are inferred.")}}},
            {"role",
             {{"before-start", tr("Before start")},
              {"preempted", tr("Preempted by")},
              {"mutex", tr("Lock held by")},
              {"blocked", tr("Released by")},
              {"inversion", tr("Inversion by")},
              {"spinning", tr("Spun on")},
              {"runnable", tr("Runnable")},
              {"other-core", tr("Other core")}}},
            {"cause",
             {{"late-start", tr("late start")},
              {"backlog", tr("backlog")},
              {"preemption", tr("preemption")},
              {"interrupts", tr("interrupts")},
              {"mutex", tr("waiting for a lock")},
              {"blocked", tr("blocking")},
              {"more-work", tr("more work")},
              {"slower-work", tr("slower work")},
              {"cache-refills", tr("cache refills")},
              {"page-faults", tr("page faults")},
              {"off-cpu", tr("time off the CPU")},
              {"execution", tr("longer execution")}}},
            {"miss",
             {{"deadline", tr("Deadline")}, {"budget", tr("Budget")}, {"outlier", tr("Outlier")}}},
            {"state",
             {{"running", tr("Running")},
              {"ready", tr("Ready")},
              {"blocked", tr("Blocked")},
              {"suspended", tr("Suspended")},
              {"waiting", tr("Between jobs")},
              {"unknown", tr("Not shown")}}},
            {"waits_for",
             {{"input", tr("Input")},
              {"room", tr("Room")},
              {"delay", tr("A delay")},
              {"period", tr("Its period")}}},
            {"activity",
             {{"running", tr("Running")},
              {"earlier-job", tr("An earlier job")},
              {"sleeping", tr("Sleeping")},
              {"awaited", tr("Not yet come")},
              {"ready", tr("Ready, core idle")},
              {"unknown", tr("Not shown")},
              {"lost", tr("Events lost")}}},
            {"culprit_was",
             {{"longer", tr("Longer")},
              {"more-frequent", tr("More frequent")},
              {"delayed", tr("Delayed")},
              {"phase", tr("Out of phase")},
              {"overran", tr("An overrun")},
              {"outpaced", tr("Outpaced")},
              {"unknown", unknown()}}},
            {"step", {{"(all)", tr("All steps")}}},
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
             {{"deadline", tr("Deadline")},
              {"budget", tr("Budget")},
              {"limit", tr("Limit")},
              {"chain", tr("Chain")}}},
            {"metric",
             {{"deadline_misses", tr("Deadline misses")},
              {"latency", tr("Latency")},
              {"age", tr("Age")},
              {"reaction", tr("Reaction")},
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
              {"start-up",
               tr("The task's start-up or its way out of its loop lasts longer than the limit, and "
                  "may hold a job.")},
              {"merged", tr("The task ran through several periods with nothing to part its jobs.")},
              {"off-cpu", tr("The capture does not show when the thread was off the CPU.")},
              {"release-unseen",
               tr("The task was activated only once its thread ran, and has no period.")},
              {"split-cycle",
               tr("Some jobs may be one late cycle with a sleep inside it. Put a marker round the "
                  "cycle, or record its function.")},
              {"ambiguous-task", tr("Several match. Add the id, as in \"Worker #12\".")},
              {"no-flow",
               tr("The capture shows no such data from the step before. With \"implicit\" "
                  "communication, none is needed.")},
              {"no-let-deadline", tr("LET needs a deadline or a period for each step.")},
              {"no-instances", tr("No input is seen all the way to an output in the range.")},
              {"chain-stalled", tr("For too long, no input of the chain reached an output.")},
              {"handover-unseen",
               tr("Some data may have gone to a step that was still awake, which wake-ups do not "
                  "show.")},
              {"unknown-chain", tr("No chain matches.")},
              {"inferred",
               tr("The counter was not read at the edges of every job, so counts are shared out by "
                  "time.")},
              {"unfinished", tr("A job that never ends is already longer than any other.")}}},
        };
    }
};

} // namespace

QString term(const Column &column, std::string_view value)
{
    if (column.verbatim)
        return from(value);
    static const StringMap<StringMap<QString>> known = Vocabulary::terms();
    if (const auto terms = known.find(column.key); terms != known.end()) {
        if (const auto found = terms->second.find(value); found != terms->second.end())
            return found->second;
    }
    if (column.key == "event")
        return term({"operation"}, value);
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

QString kindName(ObjectKind kind)
{
    return term({"kind"}, kObjectKindNames[indexOf(kind)]);
}

QString objectPhrase(ObjectKind kind, const QString &name)
{
    const std::array<QString, kObjectKindNames.size()> patterns{
        Vocabulary::tr("the mutex %1"), Vocabulary::tr("the semaphore %1"),
        Vocabulary::tr("the queue %1"), Vocabulary::tr("the event group %1"),
        Vocabulary::tr("the notification %1"), Vocabulary::tr("the stream buffer %1"),
        Vocabulary::tr("the timer %1"), Vocabulary::tr("the heap %1"),
        Vocabulary::tr("the condition variable %1"), Vocabulary::tr("the signal %1"),
        // The names of futexes and system calls say what they are.
        QStringLiteral("%1"), QStringLiteral("%1")};
    return patterns[indexOf(kind)].arg(name);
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
