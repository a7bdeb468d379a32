#pragma once

#include "model/core/call_stacks.h"
#include "model/core/time.h"

namespace cpt::perf {

/// `comm pid[/tid] [cpu] time: [period] event: rest`. The views are of the text that was parsed.
struct Line {
    std::string_view comm; ///< empty if perf did not know it
    std::int64_t tid = 0;  ///< kReapedThread for one that is past its exit
    std::optional<std::uint64_t> cpu;
    Time time;
    std::optional<std::uint64_t> period;
    /// Such as "cycles:ppp", "sched:sched_switch" or "PERF_RECORD_SWITCH".
    std::string_view event;
    std::string_view rest;

    /// Whether it is one of the kernel's own records, rather than a sample.
    bool isRecord() const { return event.starts_with(kRecordPrefix); }

    static constexpr std::string_view kRecordPrefix = "PERF_RECORD_";
    static constexpr std::int64_t kReapedThread = -1;
};

constexpr std::string_view kSwitchTracepoint = "sched:sched_switch";

std::optional<Line> parseLine(std::string_view text);

/// The thread in "pid/tid" or "tid".
std::optional<std::int64_t> parseTid(std::string_view text);

/// "sched_switch" for "sched:sched_switch"; empty if `event` is no tracepoint.
std::string_view tracepointOf(std::string_view event);

/// `event` with only those modifiers that change what it counts: "cycles:uppp" gives "cycles:u".
std::string plainName(std::string_view event);

/// Whether `event` counts nanoseconds.
bool isClock(std::string_view event);

/// Whether the kernel counts `event` itself, so that it never waits for the PMU.
bool isSoftware(std::string_view event);

/// Whether no thread can run without adding to `event`.
bool alwaysAdvances(std::string_view event);

struct Frame {
    CodePlace place;
    bool inlined = false; ///< it lies in its caller's module
};

/// `address function+offset (module)`, of which only the address must be there.
std::optional<Frame> parseFrame(std::string_view text);

/// Reads `file:line`. Where perf knows no line it writes something else, which changes nothing.
void addSourceLine(std::string_view text, CodePlace &place);

} // namespace cpt::perf
