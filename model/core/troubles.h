#pragma once

#include "model/core/problems.h"

namespace cpt {

// The kind, its public code and its severity. The comments list the arguments. Stores keep the
// kind's name, so it never changes.
#define CPT_TROUBLES(X)                                                                            \
    X(UnreadableRows, "damaged", Warning)    /* file, line */                                      \
    X(DamagedBlocks, "damaged", Warning)     /* file, byte */                                      \
    X(BadPackets, "damaged", Warning)        /* file, byte */                                      \
    X(CutShort, "damaged", Warning)          /* file */                                            \
    X(BadCompression, "damaged", Warning)    /* file, the library's reason */                      \
    X(UnreadableBuffer, "damaged", Warning)  /* file */                                            \
    X(UnreadableFile, "damaged", Warning)    /* file */                                            \
    X(BadRecords, "damaged", Warning)        /* file, byte */                                      \
    X(BadTail, "damaged", Warning)           /* file, the library's reason */                      \
    X(KernelDropped, "data-lost", Warning)   /* file */                                            \
    X(RecorderDropped, "data-lost", Warning) /* file */                                            \
    X(LogDropped, "data-lost", Warning)      /* file */                                            \
    X(TooManyStacks, "data-lost", Warning)   /* limit */                                           \
    X(RingWrapped, "data-lost", Note)                                                              \
    X(EventsDropped, "data-lost", Warning)                                                         \
    X(TransportLoss, "data-lost", Warning) /* file, byte */                                        \
    X(StreamGaps, "data-lost", Warning)    /* file, byte */                                        \
    X(NamesDropped, "names-lost", Warning)                                                         \
    X(SkippedToSync, "skipped-to-sync", Note)       /* file, bytes */                              \
    X(NoSync, "no-sync", Error)                     /* file, trace ids */                          \
    X(SourceSkipped, "source-skipped", Note)        /* name, type */                               \
    X(WideMasters, "no-sync", Error)                /* file, byte */                               \
    X(SourceAbsent, "no-sync", Warning)             /* trace id, file */                           \
    X(ChannelAbsent, "channel-missing", Warning)    /* channel */                                  \
    X(CyclesFromTimestamps, "cycles-assumed", Note) /* file, cycles a tick */                      \
    X(UnknownRecords, "unknown-records", Note)                                                     \
    X(UnknownEvents, "unknown-records", Note)           /* file, line, event */                    \
    X(UnbalancedSwitch, "unbalanced", Warning)          /* entity */                               \
    X(UnbalancedIsr, "unbalanced", Warning)             /* entity */                               \
    X(UnbalancedRunnable, "unbalanced", Warning)        /* entity */                               \
    X(UnbalancedJobMarks, "unbalanced", Warning)        /* entity */                               \
    X(UnstartedActivations, "unbalanced", Warning)      /* entity */                               \
    X(ActivationRefused, "activation-refused", Warning) /* entity */                               \
    X(TimeBackwards, "time-backwards", Warning)         /* core or channel */                      \
    X(TimeUnitAssumed, "time-unit-assumed", Warning)    /* file */                                 \
    X(ClockRateUnknown, "time-unit-assumed", Warning)                                              \
    X(RateForAllInputs, "time-unit-assumed", Warning)                                              \
    X(ClockStuck, "clock-stuck", Error)                                                            \
    X(OrderOnly, "clock-stuck", Warning)                 /* file */                                \
    X(CounterStuck, "counter-stuck", Warning)            /* counter */                             \
    X(CounterAmbiguous, "counter-ambiguous", Warning)    /* counter, bits */                       \
    X(CycleRateUnknown, "cycle-rate-unknown", Note)      /* counter, bits */                       \
    X(CounterMissing, "counter-missing", Warning)        /* counter */                             \
    X(CounterWithoutCore, "counter-missing", Warning)    /* counter */                             \
    X(CountersUndescribed, "counter-missing", Warning)   /* core */                                \
    X(TooManyCounters, "counter-missing", Warning)       /* counter, limit */                      \
    X(UnknownTaskInConfig, "config", Warning)            /* file, line, name, the nearest */       \
    X(UnknownCounterInConfig, "config", Warning)         /* file, line, name, the nearest */       \
    X(FormulaLeftOut, "config", Warning)                 /* file, line, name */                    \
    X(UnknownInputInConfig, "config", Warning)           /* name */                                \
    X(OptionUnused, "option-unused", Note)               /* flag, file */                          \
    X(InputKeptApart, "inputs-overlap", Note)            /* file */                                \
    X(CountersNeedPrivilege, "counter-missing", Warning) /* perf_event_paranoid */                 \
    X(EventUnavailable, "counter-missing", Note)         /* event, the system's reason */          \
    X(CountersMultiplexed, "counter-ambiguous", Warning)                                           \
    X(SymbolsMissing, "symbols-missing", Note) /* program */                                       \
    X(OnlySomeThreads, "partial-view", Note)                                                       \
    X(NoSwitches, "no-scheduling", Note)                                                           \
    X(NoIdle, "no-idle", Note)                                                                     \
    X(NoScheduling, "no-scheduling", Note)

enum class Trouble : std::uint8_t {
#define CPT_TROUBLE_KIND(kind, code, severity) kind,
    CPT_TROUBLES(CPT_TROUBLE_KIND)
#undef CPT_TROUBLE_KIND
};

} // namespace cpt
