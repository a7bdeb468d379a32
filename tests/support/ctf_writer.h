#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace cpt::test {

/// Writes a kernel trace as LTTng does, with a stream of packets for each CPU. It buffers one
/// packet for each CPU. A CPU's events must come in order of time.
class CtfWriter {
public:
    /// Declares a further event. Its fields are as in "s32 tid, x64 uaddr, comm name": signed,
    /// unsigned or hexadecimal integers of 32 or 64 bits, and threads' names.
    struct EventType {
        std::string name;
        std::string fields;
    };
    using Value = std::variant<std::int64_t, std::string_view>;

    struct Options {
        std::size_t cpus = 1;
        /// Context fields of every event, such as "perf_cpu_instructions".
        std::vector<std::string> counters;
        std::size_t packetBytes = 65536;
        std::string kernelRelease = "6.1.0";
        std::string host = "bench";
        std::string softirqPrefix = "irq_"; ///< Old versions have none.
        std::vector<EventType> events = {};
    };

    struct Moment {
        std::uint64_t ns = 0;
        std::size_t cpu = 0;
        std::span<const std::uint64_t> totals = {}; ///< One for each counter.
    };

    struct Thread {
        std::int32_t id = 0;
        std::string_view name;
        std::int32_t priority = 20; ///< The kernel's priority, less 100.
    };

    /// Values of prev_state since Linux 4.14.
    static constexpr std::int64_t kSleeping = 1;
    static constexpr std::int64_t kUninterruptible = 2;
    static constexpr std::int64_t kPreempted = 256;

    /// Makes `folder`. Throws std::exception if anything cannot be written.
    CtfWriter(const std::filesystem::path &folder, Options options);

    void switchThreads(const Moment &at, const Thread &previous, std::int64_t state,
                       const Thread &next);
    void wake(const Moment &at, const Thread &thread);
    void fork(const Moment &at, const Thread &child);
    void dumpState(const Moment &at, const Thread &thread);
    void enterIrq(const Moment &at, std::int32_t irq, std::string_view name);
    void exitIrq(const Moment &at, std::int32_t irq);
    void enterSoftirq(const Moment &at, std::int32_t vector);
    void exitSoftirq(const Moment &at, std::int32_t vector);
    /// Writes one of Options::events, with a value for each field.
    void write(const Moment &at, std::string_view event, std::initializer_list<Value> values);

    /// These drop the CPU's events, or a whole packet of them, between its last event and `at`.
    void discardEvents(const Moment &at);
    void discardPacket(const Moment &at);

    /// Writes the last packets.
    void finish();

private:
    struct Stream {
        std::ofstream file;
        std::string events;
        std::uint64_t begin = 0;
        std::uint64_t latest = 0;
        std::uint64_t sequence = 0;
        std::uint64_t discarded = 0;
    };

    std::string &startEvent(const Moment &at, std::uint16_t id, std::size_t textBytes = 0);
    void closePacket(std::size_t cpu, std::uint64_t end);

    Options m_options;
    std::vector<Stream> m_streams;
};

} // namespace cpt::test
