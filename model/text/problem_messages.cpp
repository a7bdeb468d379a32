#include "model/core/problem_kinds.h"
#include "model/text/wording.h"

namespace cpt::text {
namespace {

class ProblemMessages {
    CPT_DECLARE_TR(ProblemMessages)

    static std::string pattern(ProblemKind kind);
};

std::string ProblemMessages::pattern(ProblemKind kind)
{
    switch (kind) {
    case ProblemKind::UnreadableRows:
        return tr("Lines of %1 are not rows of its format and were skipped, first line %2. Keep "
                  "console output out of the trace, and check that the file is whole.");
    case ProblemKind::DamagedBlocks:
        return tr("Parts of %1 fail their checks and are shown as losses, first near byte %2. Stop "
                  "the target and clean its data cache before dumping, or check the link.");
    case ProblemKind::BadPackets:
        return tr("%1 has invalid packets, first at byte %2; decoding resumed after them. "
                  "Check the trace port's wiring and clock.");
    case ProblemKind::CutShort:
        return tr("%1 ends early. What is there was decoded; dump the whole buffer to see the "
                  "rest.");
    case ProblemKind::EndsInRecord:
        return tr("%1 ends in the middle of a record. All before that was decoded.");
    case ProblemKind::BadCompression:
        return tr("%1 is damaged or cut short (%2). What could be unpacked is shown, and may be "
                  "wrong. Copy the file again.");
    case ProblemKind::UnreadableFile:
        return tr("%1 cannot be read, so any events in it are missing. Check its permissions.");
    case ProblemKind::UnreadableBuffer:
        return tr("The snapshot names %1, which is not a file in its folder. Copy the whole "
                  "folder.");
    case ProblemKind::BadRecords:
        return tr("%1 has records that cannot be read, first at byte %2. What could be read is "
                  "shown. Check that the file is whole and was copied as binary.");
    case ProblemKind::BadTail:
        return tr("%1 stops making sense before its end (%2). The events before that are shown, "
                  "and later ones are missing. Check that the file is whole.");
    case ProblemKind::StrayTail:
        return tr("%1 goes on after its last event with bytes that hold no more. This is usual for "
                  "a dump of a buffer that was not full.");
    case ProblemKind::KernelDropped:
        return tr("The kernel dropped events while %1 was recorded. The gaps are hatched and "
                  "their jobs left out. Record fewer events, or into a larger buffer.");
    case ProblemKind::RecorderDropped:
        return tr("The target's recorder dropped events from %1. The gaps are hatched and their "
                  "jobs left out. Use a larger buffer or a faster link.");
    case ProblemKind::LogDropped:
        return tr("Samples or records are missing from %1, so its totals are too low. Use a "
                  "larger buffer or a longer sampling period.");
    case ProblemKind::ThreadsMissed:
        return tr("Threads could not be recorded, first %1 (%2). Raise the limits on open files "
                  "and locked memory, or record on Linux 6.12 or later.");
    case ProblemKind::TooManyStacks:
        return tr("The capture has more than %1 different call chains, so later ones are cut "
                  "short. Record for less time, or with shallower chains.");
    case ProblemKind::RingWrapped:
        return tr("The buffer wrapped, so the capture holds only the latest events. Give it more "
                  "memory to see further back.");
    case ProblemKind::JoinedLate:
        return tr("The stream was already running when this capture began, so earlier events are "
                  "missing. To see them, start listening before the target starts.");
    case ProblemKind::EventsDropped:
        return tr("The agent dropped events or was stopped for a while. The gaps are hatched and "
                  "their jobs left out. Use a larger buffer or a faster link.");
    case ProblemKind::TransportLoss:
        return tr("The trace hardware dropped data, first at byte %2 of %1. Use guaranteed "
                  "delivery, a faster sink or fewer events.");
    case ProblemKind::StreamGaps:
        return tr("Parts of the stream in %1 are missing or damaged, first before byte %2. Check "
                  "the link's speed and flow control.");
    case ProblemKind::NamesDropped:
        return tr("The agent ran out of room for names, so some appear as numbers. Raise "
                  "CPT_CATALOG_BYTES.");
    case ProblemKind::NamesDamaged:
        return tr("The names and deadlines in %1 are damaged, so some may be missing. Halt the "
                  "target, and dump it again.");
    case ProblemKind::SkippedToSync:
        return tr("%2 bytes of %1 come before a sync and cannot be decoded, as is usual when a "
                  "buffer has wrapped or a stream was joined late. More frequent syncs lose less.");
    case ProblemKind::NoSync:
        return tr("%1 has no STM sync packet, so none of it can be decoded (trace ids seen: %2). "
                  "Check the trace id, and that SYNCEN is set in STMTCSR and STMSYNCR is not 0.");
    case ProblemKind::SourceSkipped:
        return tr("Trace sources other than STM and ITM were skipped, first %1 (%2). Use an "
                  "instruction-trace tool for those.");
    case ProblemKind::WideMasters:
        return tr("%1 has STPv2 packets with 16-bit masters, first at byte %2, as Intel's Trace "
                  "Hub writes them. OpenCSD cannot read those, so everything from each to the next "
                  "sync is lost. Use a master below 256, or Intel's own decoder.");
    case ProblemKind::SourceAbsent:
        return tr("%2 has nothing under the trace id %1. Check the id, or leave out --trace-id to "
                  "have all tried.");
    case ProblemKind::ChannelAbsent:
        return tr("The config describes the channel %1, which has no packets in this capture. "
                  "Check its master and number.");
    case ProblemKind::CyclesFromTimestamps:
        return tr("Cycles are taken from the timestamps of %1, at %2 for each tick. If ITM_TCR "
                  "sets a prescaler, give it as cycles_per_tick in the config.");
    case ProblemKind::UnknownRecords:
        return tr("Records of a kind that this version does not know were skipped. A newer "
                  "Counterpoint may read them.");
    case ProblemKind::UnknownEvents:
        return tr("Events that the format does not define were skipped, first \"%3\" on line %2 of "
                  "%1. Rename them if they are scheduling events.");
    case ProblemKind::UnknownScheduling:
        return tr("Rows that may be scheduling events were skipped, first \"%3\" on line %2 of %1. "
                  "Check the spelling of the type and the event.");
    case ProblemKind::TextAfterRows:
        return tr("The text after the last row of %1, from line %2, was skipped.");
    case ProblemKind::UnreadableValues:
        return tr("Values in %1 are not exact whole numbers, first \"%3\" on line %2. Such a write "
                  "is only a mark, and is no reading of a counter.");
    case ProblemKind::TimesRounded:
        return tr("Times in %1 seem to have been rounded by a spreadsheet, first %3 on line %2, so "
                  "durations there may be wrong. Use the original file, or have the spreadsheet "
                  "read that column as text.");
    case ProblemKind::UnbalancedSwitch:
        return tr("Switches in and out do not pair up, first for %1. One at the very start is "
                  "harmless; otherwise check that every switch is traced, with no filter.");
    case ProblemKind::UnbalancedIsr:
        return tr("ISR entries and exits do not pair up, first for %1, so the jobs around them are "
                  "left out. Check that the exit is traced on every path.");
    case ProblemKind::UnbalancedRunnable:
        return tr("Runnable entries and exits do not pair up, first for %1. Call the exit hook on "
                  "every path.");
    case ProblemKind::UnbalancedJobMarks:
        return tr(
            "Jobs begin before the last has ended, first for %1. Mark the end on every path.");
    case ProblemKind::InstancesSkipped:
        return tr("The instance numbers of %1 jump, so jobs of it are missing. Check that the "
                  "trace was not filtered.");
    case ProblemKind::UnstartedActivations:
        return tr("%1 was activated thousands of times without starting, so its response times are "
                  "wrong. Check that its starts are traced.");
    case ProblemKind::ActivationRefused:
        return tr("The OS refused activations, first of %1, because too many were queued. The task "
                  "overruns its period.");
    case ProblemKind::TimeBackwards:
        return tr(
            "Time falls on %1. The events were sorted by time, and figures near each fall are "
            "in doubt. Check for a reset, or a timestamp that wraps.");
    case ProblemKind::TimeUnitAssumed:
        return tr("%1 gives no time unit that can be read, so nanoseconds were assumed. Add a line "
                  "such as "
                  "\"#timeScale us\", or use --time-unit.");
    case ProblemKind::ClockRateUnknown:
        return tr(
            "The capture does not give its clock rate, so times are in ticks. Use --clock-hz.");
    case ProblemKind::Restarted:
        return tr("The target started again, and so did its clock. Each run is laid after the one "
                  "before, so the times of later runs are shifted.");
    case ProblemKind::TaskStopped:
        return tr("%1 has a period, but stops. Periods with no job: %2. If it is not "
                  "periodic, take the period away.");
    case ProblemKind::CyclesMerged:
        return tr("%1 ran through several periods without sleeping, so its misses there are the "
                  "least that it can have had. Record its wait for the period, or mark its jobs.");
    case ProblemKind::JobRuleUnfit:
        return tr(
            "The rule jobs = \"%2\" does not fit %1, so the capture decides its jobs. The "
            "task must have marks, a period, a wait on that object or a call of that runnable.");
    case ProblemKind::NoWakeups:
        return tr(
            "The capture shows no task going to sleep, so jobs can only be inferred and "
            "response times are unknown. Record when tasks block and when they become ready.");
    case ProblemKind::OlderStore:
        return tr("An earlier release made this store, and did not look for stopped clocks, "
                  "counters or tasks. Import the capture again to have them found.");
    case ProblemKind::ClockStalled:
        return tr("The clock of %1 stands still while jobs go on, so times there are too short. "
                  "Check that the timer runs in every power state.");
    case ProblemKind::CounterStalled:
        return tr("The counter %1 stands still while code runs, so its counts there are only lower "
                  "bounds. Check that nothing else switches the counters off.");
    case ProblemKind::CounterTooWide:
        return tr("The counter %1 has readings that do not fit into %2 bits, so its counts there "
                  "are only lower bounds. Give its real width.");
    case ProblemKind::CounterJumped:
        return tr("The counter %1 falls, or rises faster than it can, so its counts there are only "
                  "lower bounds. It was reset or misread, or it has fewer than %2 bits: then give "
                  "its width.");
    case ProblemKind::ClockStuck:
        return tr("All events have the same timestamp, so nothing has a duration. Start the "
                  "target's trace clock; some run only while a debugger is attached.");
    case ProblemKind::TimestampsStop:
        return tr("The timestamps in %1 stop while its packets go on, so those have no time. Keep "
                  "the trace clock running, and TSENA set in ITM_TCR.");
    case ProblemKind::ClockMayWrap:
        return tr("The 32-bit times of %1 may have wrapped unseen while nothing was logged, so a "
                  "job or a pause may be far longer than it seems. Trace interrupts and run a "
                  "periodic timer, or use 64-bit timestamps.");
    case ProblemKind::OrderOnly:
        return tr("The timestamps in %1 are absent or stand still, so its packets are shown in "
                  "order only. Start the timestamp generator and set TSEN in STMTCSR or TSENA in "
                  "ITM_TCR.");
    case ProblemKind::TimeLost:
        return tr("The target's clock may have lost time, so jobs can look shorter than they were. "
                  "SysTick does so while interrupts are masked, in deep sleep, or with no hook in "
                  "its handler. Name a free-running timer in CPT_CLOCK().");
    case ProblemKind::CountsMissed:
        return tr("The kernel took the counter %1 off the CPU for part of the time, so some counts "
                  "are short. Stop other profilers, and keep the thread on one kind of core.");
    case ProblemKind::CounterStuck:
        return tr("The counter %1 never moves, so its zeros may mean that it is off. Check that it "
                  "is enabled and that the core has its event.");
    case ProblemKind::CounterAmbiguous:
        return tr("The %2-bit counter %1 may have wrapped unseen in long slices, whose counts are "
                  "marked ambiguous. Read it more often, or use a wider counter.");
    case ProblemKind::CycleRateUnknown:
        return tr(
            "Nothing gives the cycle rate, so unseen wraps of the %2-bit counter %1 are hard to "
            "rule out. Record a counter named \"cycles\" as well.");
    case ProblemKind::CounterMissing:
        return tr("The capture has no reading of the counter %1. Check the name.");
    case ProblemKind::CounterWithoutCore:
        return tr("Readings of %1 were skipped because their source had not yet run on any core. "
                  "Write the core as the source.");
    case ProblemKind::CountersUndescribed:
        return tr("The description of some counters on %1 is not in the capture, so they are left "
                  "out. Capture for longer, or raise CPT_CATALOG_BYTES.");
    case ProblemKind::TooManyCounters:
        return tr("Counters past the first %2 are left out, first %1. Record fewer.");
    case ProblemKind::UnknownTaskInConfig:
        return tr("%1, line %2: no task, ISR or runnable matches \"%3\", so that entry does "
                  "nothing.");
    case ProblemKind::UnknownCounterInConfig:
        return tr("%1, line %2: the capture has no counter \"%3\", so that entry is left out.");
    case ProblemKind::FormulaLeftOut:
        return tr("%1, line %2: the formula \"%3\" is left out. Give it a name that no real "
                  "counter has, and keep to 200 formulas of 1,024 steps.");
    case ProblemKind::UnknownInputInConfig:
        return tr("A clock's offset or rate is given for \"%1\", which is none of the inputs, so "
                  "it does nothing. Give the input's file name or its position.");
    case ProblemKind::ConfigPassedOver:
        return tr("The config inside %1 was not read, since there is one beside that folder. To "
                  "use it, name it with --config.");
    case ProblemKind::RateOverruled:
        return tr("%1 says that its clock runs at %2, but it was read at the given %3, which "
                  "changes all its times.");
    case ProblemKind::FormatOverruled:
        return tr("%1 looks like \"%2\", but it was read as \"%3\", which --input-format or the "
                  "config's input_format gives.");
    case ProblemKind::DeadlineRelaxed:
        return tr("%1, line %2: the capture gives %3 a deadline of %4, but it is held to the "
                  "config's longer one of %5.");
    case ProblemKind::TimingOverruled:
        return tr("%1, line %2: \"%6\" of %3 is %5 here, in place of the capture's %4.");
    case ProblemKind::DeadlineOfIdleTask:
        return tr("The capture gives %1 a deadline, but idle_tasks makes it idleness, which has "
                  "none.");
    case ProblemKind::IdleByName:
        return tr("Tasks were taken for idleness by their names alone, first %1, so their time is "
                  "no load. If one does work, list it in the config's idle_tasks as \"!%1\".");
    case ProblemKind::BusyDespiteName:
        return tr(
            "%1 counts as load in spite of its name, since it has jobs, or nothing at all runs "
            "for much of the time. If it is idleness, list it in the config's idle_tasks.");
    case ProblemKind::RateNotNeeded:
        return tr("%1 says that its clock runs at %2, so the config's %3 was not used. If the "
                  "capture is wrong, name it in clock_rates or use --clock-hz.");
    case ProblemKind::OptionOnStore:
        return tr("%2 is a store, so what acts on importing has no effect on it: %1. Import the "
                  "capture itself again.");
    case ProblemKind::OptionUnused:
        return tr("%1 has no effect on %2, whose format needs no such option.");
    case ProblemKind::RateForAllInputs:
        return tr("One clock rate was applied to inputs of several formats. If their clocks "
                  "differ, give each its own, as in --clock-hz core1.bin=100MHz.");
    case ProblemKind::InputKeptApart:
        return tr("%1 has events on the same cores as an earlier input, at the same times, so it "
                  "is shown as a system of its own. If it is a later part, move it with --offset.");
    case ProblemKind::CountersNeedPrivilege:
        return tr("Counters could not be read at switches, since kernel.perf_event_paranoid was "
                  "%1. Record as root or with CAP_PERFMON, or run "
                  "\"sysctl kernel.perf_event_paranoid=1\".");
    case ProblemKind::EventUnavailable:
        return tr("The event %1 was left out (%2). Virtual machines often have no hardware "
                  "counters; choose others with --events.");
    case ProblemKind::CountersMultiplexed:
        return tr("The kernel took the counters off the CPU for part of the time, so those counts "
                  "are missing. Record fewer hardware events, and stop other profilers.");
    case ProblemKind::CommandCrashed:
        return tr("The recorded program was killed by signal %1, so its run is not whole. Record "
                  "a run that ends well.");
    case ProblemKind::CommandFailed:
        return tr("The recorded program exited with status %1, so its run may not be whole. "
                  "Record a run that ends well.");
    case ProblemKind::SymbolsMissing:
        return tr("Samples lie in code whose functions have no names, such as %1. Give its ELF "
                  "file with --elf.");
    case ProblemKind::OnlySomeThreads:
        return tr("Only one program's threads were recorded, so what else the CPUs did is "
                  "unknown.");
    case ProblemKind::DebugFileMismatch:
        return tr("%1 is not from the recorded build of %2, so it was not used.");
    case ProblemKind::TracingUnavailable:
        return tr("Wake-ups, priorities, due times and waits were not recorded, since the "
                  "kernel's tracepoints could not be used (%1). Record as root, with tracefs "
                  "mounted at /sys/kernel/tracing.");
    case ProblemKind::TracepointsMissing:
        return tr("The kernel lacks the tracepoints %1, so some waits have no reason.");
    case ProblemKind::KernelNotSampled:
        return tr("Only user code was sampled, so time in the kernel is missing from profiles.");
    case ProblemKind::SchedulerUnseen:
        return tr("The kernel's switches were not recorded, so time off the CPU counts as "
                  "execution.");
    case ProblemKind::OffCpuUnexplained:
        return tr("The capture shows how long threads were off the CPU, but not when or why. CET "
                  "leaves that time out, \"preempted\" may include blocking, and the lanes and "
                  "loads count it as running. Record with the current agent, and with "
                  "perf_event_paranoid at 2 or below.");
    case ProblemKind::OffCpuUntimed:
        return tr("The capture shows how long threads were preempted or blocked, but not when or "
                  "by what. CET leaves that time out, but the lanes and loads count it as running. "
                  "To record the kernel's switches, set perf_event_paranoid to 2 or below.");
    case ProblemKind::ReleaseUnseen:
        return tr("Tasks were activated only once their thread ran again, first %1, so a late "
                  "start shows only against a period. Declare the period, or state each release "
                  "with cpt_linux_sleep_until().");
    case ProblemKind::NoSwitches:
        return tr("The capture names tasks but has no switches between them, so nothing is drawn "
                  "on their lanes. Where the tracer can, record context switches as well.");
    case ProblemKind::NoIdle:
        return tr("Idleness is never reported, so every core seems fully loaded. Call the idle "
                  "hook, or give the idle task's name as idle_tasks in the config.");
    case ProblemKind::NoScheduling:
        return tr("The capture has no scheduling events, so there are no tasks to show. Record "
                  "context switches, or add the agent to the firmware.");
    }
    return {};
}

} // namespace

std::string describeInUtf8(const Problem &problem)
{
    // The recorder knows the numbers of system calls only for programs of its own width.
    if (problem.kind == ProblemKind::TracepointsMissing && !problem.arguments.empty()
        && problem.arguments.front().ends_with("-bit)"))
        return ProblemMessages::tr("System calls are missing, since the recorder and the program "
                                   "are not both 32-bit or both 64-bit. Some waits therefore have "
                                   "no reason. Use the recorder that matches the program.");
    const bool suggests = (problem.kind == ProblemKind::UnknownTaskInConfig
                           || problem.kind == ProblemKind::UnknownCounterInConfig)
        && problem.arguments.size() == 4 && !problem.arguments.back().empty();
    const std::string pattern = ProblemMessages::pattern(problem.kind);
    return fillIn(suggests ? pattern + ' ' + ProblemMessages::tr("Did you mean \"%4\"?") : pattern,
                  problem.arguments);
}

std::string noticeOf(const Problem &problem)
{
    const Severity severity = severityOf(problem.kind);
    std::string line = severity == Severity::Note ? ProblemMessages::tr("Note")
        : severity == Severity::Warning           ? ProblemMessages::tr("Warning")
                                                  : ProblemMessages::tr("Error");
    line.append(" [").append(codeOf(problem.kind));
    if (problem.count > 1)
        line += " ×" + amountInUtf8(problem.count);
    return line + "]: " + describeInUtf8(problem);
}

} // namespace cpt::text
