#pragma once

#include "model/core/event.h"

#include <deque>

namespace cpt::systemview {

/// Passes events on in order, but keeps back those that a later packet may yet change, and all
/// that follow them. Past kMostHeld events, the oldest goes as it stands.
class Backlog {
public:
    using Slot = std::uint64_t;
    static constexpr Slot kNoSlot = UINT64_MAX;

    explicit Backlog(EventSink &sink) : m_sink(sink) {}

    Slot add(const EventHead &event) { return push({event, true, false}); }

    /// Adds an event that stays until release().
    Slot hold(const EventHead &event) { return push({event, true, true}); }

    /// Holds a place, which yields no event unless show() is called.
    Slot reserve(const EventHead &event) { return push({event, false, true}); }

    /// Returns null if the event has gone. The pointer is valid until an event is added.
    EventHead *find(Slot slot) { return has(slot) ? &at(slot).event : nullptr; }

    void show(Slot slot, bool isShown)
    {
        if (has(slot))
            at(slot).isShown = isShown;
    }

    /// Releases the slot and sets it to kNoSlot.
    void release(Slot &slot)
    {
        if (has(slot))
            at(slot).isHeld = false;
        slot = kNoSlot;
    }

    /// Passes on every event as it stands.
    void flush()
    {
        while (!m_entries.empty())
            pop();
    }

private:
    static constexpr std::size_t kMostHeld = 250'000;

    struct Entry {
        EventHead event;
        bool isShown;
        bool isHeld;
    };

    bool has(Slot slot) const { return slot >= m_first && slot - m_first < m_entries.size(); }
    Entry &at(Slot slot) { return m_entries[slot - m_first]; }

    Slot push(const Entry &entry)
    {
        const Slot slot = m_first + m_entries.size();
        m_entries.push_back(entry);
        while (!m_entries.empty() && (!m_entries.front().isHeld || m_entries.size() > kMostHeld))
            pop();
        return slot;
    }

    void pop()
    {
        if (m_entries.front().isShown)
            m_sink.add(m_entries.front().event);
        m_entries.pop_front();
        ++m_first;
    }

    EventSink &m_sink;
    std::deque<Entry> m_entries;
    Slot m_first = 0;
};

} // namespace cpt::systemview
