#pragma once

#include "app/record/linux/calls.h"
#include "app/record/record.h"

#include <deque>
#include <optional>
#include <set>
#include <unordered_map>

namespace cpt::record {

/// Names the system calls, and leaves out those that say nothing. Records keep their order.
class CallFilter {
public:
    explicit CallFilter(RecordSink sink) : m_sink(std::move(sink)) {}

    void add(const Record &record);
    void finish();

private:
    enum class Fate : std::uint8_t { Open, Kept, Dropped };

    struct Waiting {
        Record record;
        Fate fate = Fate::Kept;
    };

    /// Names a process's descriptor, or a thread's polls.
    using Channel = std::pair<std::uint32_t, std::int64_t>;

    struct Call {
        std::optional<Channel> channel;
        Waiting *entry = nullptr; ///< Null once the call is known to be kept.
    };

    struct Thread {
        std::optional<Call> call;
        bool hasPolled = false; ///< Its last call was a poll that was kept.
    };

    void enter(Waiting &entry);
    void leave(Waiting &result);
    /// Keeps the thread's current call. If it `waited`, later calls on its channel are kept too.
    void keep(std::uint32_t tid, bool waited);
    void release();

    RecordSink m_sink;
    std::deque<Waiting> m_waiting;
    std::unordered_map<std::uint32_t, Thread> m_threads;
    std::set<Channel> m_channels;
};

} // namespace cpt::record
