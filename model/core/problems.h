#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

enum class Severity : std::uint8_t { Note, Warning, Error };

// The kind, its public code and its severity. The comments list the arguments. Stores keep the
// kind's name, so it never changes.
#define CPT_TROUBLES(X)                                                                            \
    X(UnreadableRows, "damaged", Warning)   /* file, line */                                       \
    X(DamagedBlocks, "damaged", Warning)    /* file, byte */                                       \
    X(BadPackets, "damaged", Warning)       /* file, byte */                                       \
    X(CutShort, "damaged", Warning)         /* file */                                             \
    X(BadCompression, "damaged", Warning)   /* file, the library's reason */                       \
    X(UnreadableBuffer, "damaged", Warning) /* file */                                             \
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
    X(ClockStuck, "clock-stuck", Error)                                                            \
    X(OrderOnly, "clock-stuck", Warning)               /* file */                                  \
    X(CounterStuck, "counter-stuck", Warning)          /* counter */                               \
    X(CounterAmbiguous, "counter-ambiguous", Warning)  /* counter, bits */                         \
    X(CycleRateUnknown, "cycle-rate-unknown", Note)    /* counter, bits */                         \
    X(CounterMissing, "counter-missing", Warning)      /* counter */                               \
    X(CounterWithoutCore, "counter-missing", Warning)  /* counter */                               \
    X(CountersUndescribed, "counter-missing", Warning) /* core */                                  \
    X(TooManyCounters, "counter-missing", Warning)     /* counter, limit */                        \
    X(UnknownTaskInConfig, "config", Warning)          /* file, line, name, the nearest */         \
    X(UnknownCounterInConfig, "config", Warning)       /* file, line, name, the nearest */         \
    X(FormulaLeftOut, "config", Warning)               /* file, line, name */                      \
    X(NoIdle, "no-idle", Note)                                                                     \
    X(NoScheduling, "no-scheduling", Note)

/// A kind of trouble in a capture. It never stops an import.
enum class Trouble : std::uint8_t {
#define CPT_TROUBLE_KIND(kind, code, severity) kind,
    CPT_TROUBLES(CPT_TROUBLE_KIND)
#undef CPT_TROUBLE_KIND
};

std::string_view nameOf(Trouble trouble);
std::string_view codeOf(Trouble trouble);
Severity severityOf(Trouble trouble);
std::string_view nameOf(Severity severity);
std::optional<Trouble> troubleNamed(std::string_view name);

/// All occurrences of one kind of trouble. The arguments describe the first.
struct Problem {
    Trouble trouble;
    std::vector<std::string> arguments;
    std::optional<Time> first;
    std::int64_t count = 1;
};

/// Collects problems, one for each kind, so it stays small however bad the capture is.
class ProblemLog {
public:
    void report(Problem problem);

    /// Keeps a separate problem for each first argument, of which there must be few.
    void reportEach(Problem problem);

    /// Worst first.
    std::vector<Problem> problems() const;

private:
    void merge(Problem problem, bool byArgument);

    std::vector<Problem> m_problems;
};

} // namespace cpt
