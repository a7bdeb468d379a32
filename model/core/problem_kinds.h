#pragma once

#include "model/core/problems.h"

namespace cpt {

// Each entry gives the kind, its public code, its severity, and what it could hide from a verdict.
// The comments list the arguments. Stores keep the kind's name, so it must not change.
// clang-format off
#define CPT_PROBLEM_KINDS(X) \
    X(UnreadableRows, "damaged", Warning, Events) /* file, line */ \
    X(DamagedBlocks, "damaged", Warning, Losses) /* file, byte */ \
    X(BadPackets, "damaged", Warning, Losses) /* file, byte */ \
    X(CutShort, "damaged", Warning, Events) /* file */ \
    X(EndsInRecord, "damaged", Warning, Nothing) /* file */ \
    X(BadCompression, "damaged", Warning, Events) /* file, the library's reason */ \
    X(UnreadableBuffer, "damaged", Warning, Events) /* file */ \
    X(UnreadableFile, "damaged", Warning, Events) /* file */ \
    X(BadRecords, "damaged", Warning, Events) /* file, byte */ \
    X(BadTail, "damaged", Warning, Events) /* file, the library's reason */ \
    X(StrayTail, "damaged", Warning, Nothing) /* file */ \
    X(KernelDropped, "data-lost", Warning, Losses) /* file */ \
    X(RecorderDropped, "data-lost", Warning, Losses) /* file */ \
    X(LogDropped, "data-lost", Warning, Nothing) /* file */ \
    X(ThreadsMissed, "data-lost", Warning, Events) /* thread, the system's reason */ \
    X(TooManyStacks, "data-lost", Warning, Nothing) /* limit */ \
    X(RingWrapped, "data-lost", Note, Nothing) \
    X(JoinedLate, "data-lost", Note, Nothing) \
    X(EventsDropped, "data-lost", Warning, Losses) \
    X(TransportLoss, "data-lost", Warning, Losses) /* file, byte */ \
    X(StreamGaps, "data-lost", Warning, Losses) /* file, byte */ \
    X(NamesDropped, "names-lost", Warning, Rules) \
    X(NamesDamaged, "names-lost", Warning, Rules) /* file */ \
    X(SkippedToSync, "skipped-to-sync", Note, Nothing) /* file, bytes */ \
    X(NoSync, "no-sync", Error, Events) /* file, trace ids */ \
    X(SourceSkipped, "source-skipped", Note, Nothing) /* name, type */ \
    X(WideMasters, "no-sync", Error, Events) /* file, byte */ \
    X(SourceAbsent, "no-sync", Warning, Events) /* trace id, file */ \
    X(ChannelAbsent, "channel-missing", Warning, Nothing) /* channel */ \
    X(CyclesFromTimestamps, "cycles-assumed", Note, Nothing) /* file, cycles a tick */ \
    X(UnknownRecords, "unknown-records", Note, Nothing) \
    X(UnknownEvents, "unknown-records", Note, Nothing) /* file, line, event */ \
    X(UnknownScheduling, "unknown-records", Warning, Events) /* file, line, event */ \
    X(TextAfterRows, "unknown-records", Note, Nothing) /* file, line */ \
    X(UnreadableValues, "damaged", Warning, Nothing) /* file, line, value */ \
    X(TimesRounded, "times-rounded", Warning, Timing) /* file, line, value */ \
    X(UnbalancedSwitch, "unbalanced", Warning, Nothing) /* entity */ \
    X(UnbalancedIsr, "unbalanced", Warning, Nothing) /* entity */ \
    X(UnbalancedRunnable, "unbalanced", Warning, Nothing) /* entity */ \
    X(UnbalancedJobMarks, "unbalanced", Warning, Nothing) /* entity */ \
    X(InstancesSkipped, "unbalanced", Warning, Nothing) /* entity */ \
    X(UnstartedActivations, "unbalanced", Warning, Nothing) /* entity */ \
    X(ActivationRefused, "activation-refused", Warning, Nothing) /* entity */ \
    X(TimeBackwards, "time-backwards", Warning, Events) /* core or channel */ \
    X(Restarted, "restarted", Warning, Nothing) \
    X(TaskStopped, "task-stopped", Warning, Nothing) /* entity, the periods that it lost */ \
    X(CyclesMerged, "cycles-merged", Warning, Nothing) /* task */ \
    X(JobRuleUnfit, "config", Warning, Nothing) /* task, the rule */ \
    X(NoWakeups, "no-wakeups", Note, Nothing) \
    X(OlderStore, "older-store", Note, Nothing) \
    X(ClockStalled, "clock-stuck", Error, Timing) /* core */ \
    X(CounterStalled, "counter-stuck", Warning, Counts) /* counter */ \
    X(CounterTooWide, "counter-impossible", Warning, Counts) /* counter, bits */ \
    X(CounterJumped, "counter-impossible", Warning, Counts) /* counter, bits */ \
    X(TimeUnitAssumed, "time-unit-assumed", Warning, Nothing) /* file */ \
    X(ClockRateUnknown, "time-unit-assumed", Warning, Nothing) \
    X(RateForAllInputs, "time-unit-assumed", Warning, Nothing) \
    X(ClockStuck, "clock-stuck", Error, Timing) \
    X(TimestampsStop, "clock-stuck", Warning, Timing) /* file */ \
    X(ClockMayWrap, "clock-ambiguous", Warning, Timing) /* file */ \
    X(OrderOnly, "clock-stuck", Warning, Nothing) /* file */ \
    X(TimeLost, "time-lost", Warning, Timing) \
    X(CountsMissed, "counter-ambiguous", Warning, Counts) /* counter */ \
    X(CounterStuck, "counter-stuck", Warning, Counts) /* counter */ \
    X(CounterAmbiguous, "counter-ambiguous", Warning, Nothing) /* counter, bits */ \
    X(CycleRateUnknown, "cycle-rate-unknown", Note, Nothing) /* counter, bits */ \
    X(CounterMissing, "counter-missing", Warning, Nothing) /* counter */ \
    X(CounterWithoutCore, "counter-missing", Warning, Nothing) /* counter */ \
    X(CountersUndescribed, "counter-missing", Warning, Nothing) /* core */ \
    X(TooManyCounters, "counter-missing", Warning, Nothing) /* counter, limit */ \
    X(UnknownTaskInConfig, "config", Warning, Nothing) /* file, line, name, the nearest */ \
    X(UnknownCounterInConfig, "config", Warning, Nothing) /* file, line, name, the nearest */ \
    X(FormulaLeftOut, "config", Warning, Nothing) /* file, line, name */ \
    X(UnknownInputInConfig, "config", Warning, Nothing) /* name */ \
    X(ConfigPassedOver, "config", Warning, Nothing) /* folder */ \
    X(RateOverruled, "overruled", Warning, Nothing) /* file, its rate, the given */ \
    X(FormatOverruled, "overruled", Warning, Nothing) /* file, its format, the given */ \
    X(DeadlineRelaxed, "overruled", Warning, Nothing) /* file, line, task, its own, the given */ \
    X(TimingOverruled, "overruled", Note, Nothing) /* the same, and the key */ \
    X(DeadlineOfIdleTask, "overruled", Warning, Nothing) /* task */ \
    X(IdleByName, "idle-assumed", Note, Nothing) /* task */ \
    X(BusyDespiteName, "idle-assumed", Note, Nothing) /* task */ \
    X(RateNotNeeded, "option-unused", Note, Nothing) /* file, its rate, the config's */ \
    X(OptionOnStore, "option-unused", Warning, Nothing) /* flags and keys, file */ \
    X(OptionUnused, "option-unused", Note, Nothing) /* flag, file */ \
    X(InputKeptApart, "inputs-overlap", Note, Nothing) /* file */ \
    X(CountersNeedPrivilege, "counter-missing", Warning, Nothing) /* perf_event_paranoid */ \
    X(EventUnavailable, "counter-missing", Note, Nothing) /* event, the system's reason */ \
    X(CountersMultiplexed, "counter-ambiguous", Warning, Nothing) \
    X(CommandCrashed, "command-failed", Warning, Events) /* signal */ \
    X(CommandFailed, "command-failed", Warning, Events) /* exit status */ \
    X(SymbolsMissing, "symbols-missing", Note, Nothing) /* program */ \
    X(DebugFileMismatch, "symbols-missing", Note, Nothing) /* debug file, program */ \
    X(OnlySomeThreads, "partial-view", Note, Nothing) \
    X(TracingUnavailable, "partial-view", Warning, Nothing) /* the system's reason */ \
    X(TracepointsMissing, "partial-view", Note, Nothing) /* events */ \
    X(KernelNotSampled, "partial-view", Note, Nothing) \
    X(SchedulerUnseen, "partial-view", Warning, OffCpu) \
    X(OffCpuUnexplained, "partial-view", Warning, OffCpu) \
    X(OffCpuUntimed, "partial-view", Warning, OffCpu) \
    X(ReleaseUnseen, "partial-view", Note, Release) /* task */ \
    X(NoSwitches, "no-scheduling", Note, Nothing) \
    X(NoIdle, "no-idle", Note, Nothing) \
    X(NoScheduling, "no-scheduling", Note, Nothing)
// clang-format on

enum class ProblemKind : std::uint8_t {
#define CPT_PROBLEM_KIND(kind, code, severity, hides) kind,
    CPT_PROBLEM_KINDS(CPT_PROBLEM_KIND)
#undef CPT_PROBLEM_KIND
};

} // namespace cpt
