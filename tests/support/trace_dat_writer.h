#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace cpt::test {

/// Describes the machine that a trace.dat pretends to come from.
struct TraceDatTarget {
    unsigned cpus = 1;
    unsigned longBytes = 8;
    bool bigEndian = false;
    unsigned preemptedBit = 0x100;
    std::string clock = "local";
    bool hasInstance = false; ///< A second buffer, for useInstance().
};

/// Writes a trace.dat of version 6, in constant memory. Each CPU's events must come in order.
class TraceDatWriter {
public:
    struct Task {
        std::int32_t id = 0;
        std::string_view name = "swapper";
        std::int32_t priority = 120;
    };

    static constexpr unsigned kRunnable = 0;
    static constexpr unsigned kSleeping = 1;
    static constexpr unsigned kUninterruptible = 2;
    static constexpr std::size_t kPageBytes = 4096;

    TraceDatWriter(std::filesystem::path path, TraceDatTarget target);

    void switchTasks(std::uint64_t time, unsigned cpu, const Task &previous, unsigned state,
                     const Task &next);
    void wake(std::uint64_t time, unsigned cpu, const Task &task, bool success = true);
    void enterIrq(std::uint64_t time, unsigned cpu, unsigned irq, std::string_view name);
    void exitIrq(std::uint64_t time, unsigned cpu, unsigned irq);
    /// Writes an event "sample" that has no meaning, with the fields level, pair[2] and label.
    void sample(std::uint64_t time, unsigned cpu, std::int16_t level, std::string_view label);
    void marker(std::uint64_t time, unsigned cpu, std::string_view text);

    /// Flags that events are missing before the CPU's next event.
    void dropEvents(unsigned cpu);
    /// Chooses the buffer for the events that follow.
    void useInstance(bool use) { m_firstStream = use ? m_target.cpus : 0; }

    /// Writes the file, which does not exist before. Throws if it cannot be written.
    void finish();

private:
    /// Holds one CPU's pages in one buffer. They wait in a file, since they must lie together.
    struct Stream {
        std::filesystem::path path;
        std::ofstream pages;
        std::string events;
        std::uint64_t pageTime = 0;
        std::uint64_t time = 0;
        std::uint64_t bytes = 0;
        std::int32_t running = 0;
        bool missedEvents = false;
    };

    void put(std::string &to, std::uint64_t value, std::size_t bytes) const;
    void putSized(std::string &to, std::string_view text, std::size_t sizeBytes) const;
    void putTask(const Task &task);
    void putEventHeader(std::string &to, std::uint64_t type, std::uint64_t delta) const;
    void begin(unsigned type, unsigned cpu);
    void commit(std::uint64_t time, unsigned cpu);
    void flush(Stream &stream) const;
    std::string description() const;
    std::string tableOf(std::size_t firstStream, std::uint64_t &offset) const;

    std::filesystem::path m_path;
    TraceDatTarget m_target;
    std::vector<Stream> m_streams;
    std::size_t m_firstStream = 0;
    std::string m_event;
};

} // namespace cpt::test
