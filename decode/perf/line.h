#pragma once

#include "model/core/call_stacks.h"
#include "model/core/time.h"

namespace cpt::perf {

/// Holds `comm pid[/tid] [cpu] time: [period] event: rest`, as views into the parsed text.
struct Line {
    std::string_view comm; ///< Empty if perf did not know it.
    std::int64_t tid = 0;  ///< For a thread past its exit, kReapedThread.
    std::optional<std::uint64_t> cpu;
    Time time;
    std::optional<std::uint64_t> period;
    /// The event, such as "cycles:ppp", "sched:sched_switch" or "PERF_RECORD_SWITCH".
    std::string_view event;
    std::string_view rest;
    std::optional<std::int64_t> pid;

    /// Returns whether it is one of the kernel's own records, rather than a sample.
    bool isRecord() const { return event.starts_with(kRecordPrefix); }

    static constexpr std::string_view kRecordPrefix = "PERF_RECORD_";
    static constexpr std::int64_t kReapedThread = -1;
};

constexpr std::string_view kSwitchTracepoint = "sched:sched_switch";
constexpr std::string_view kCommRecord = "PERF_RECORD_COMM";

struct ThreadIds {
    std::optional<std::int64_t> pid;
    std::int64_t tid = 0;
};

std::optional<Line> parseLine(std::string_view text);

/// Reads "pid/tid", "pid:tid" or "tid".
std::optional<ThreadIds> parseIds(std::string_view text);

/// Returns the thread that a record of a fork, a name or an exit is about.
std::optional<ThreadIds> subjectOf(const Line &line);

/// Finds the counters that perf read with a probe as the leader of their group.
class ProbeGroups {
public:
    /// Takes each line in turn, and returns whether it is such a counter's.
    bool hasCount(const Line &line);

private:
    std::optional<std::pair<std::int64_t, Time>> m_leader;
};

/// Returns "sched_switch" for "sched:sched_switch", or "" if `event` is not a tracepoint.
std::string_view tracepointOf(std::string_view event);

/// Keeps only the modifiers that change what `event` counts: "cycles:uppp" gives "cycles:u".
std::string plainName(std::string_view event);

/// Returns whether `event` counts nanoseconds.
bool isClock(std::string_view event);

/// Returns whether the kernel counts `event` itself, so that it never waits for the PMU.
bool isSoftware(std::string_view event);

/// Returns whether every thread that runs must add to `event`.
bool alwaysAdvances(std::string_view event);

struct Frame {
    CodePlace place;
    bool inlined = false; ///< An inlined frame lies in its caller's module.
    std::uint64_t address = 0;
    std::string path; ///< The module as the text has it.
};

/// Parses `address function+offset (module)`, of which only the address is required.
std::optional<Frame> parseFrame(std::string_view text);

/// Reads `file:line`. Where perf knows no line it writes other text, which is ignored.
void addSourceLine(std::string_view text, CodePlace &place);

} // namespace cpt::perf
