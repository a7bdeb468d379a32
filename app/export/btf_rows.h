#pragma once

#include "model/analysis/settings/capture.h"

#include <ostream>
#include <set>

namespace cpt {

/// Writes BTF's header and rows, under names that are unique and hold no separator.
class BtfRows {
public:
    /// Writes the header. `stored` is the capture without the user's settings.
    BtfRows(const Capture &capture, const StoredCapture &stored, std::ostream &out);

    /// Writes a header line for each of the problem's stretches.
    void problem(const Problem &problem);

    void setTime(Time time) { m_now = time; }
    Time now() const { return m_now; }

    /// Writes an event of a task or an ISR, with a core as its source.
    void process(CoreId core, EntityId entity, std::int64_t instance, std::string_view event,
                 std::string_view note = {});

    /// Writes an event of a task or an ISR, with its cause as the source if that is known.
    void caused(Time time, EntityId cause, EntityId entity, std::int64_t instance,
                std::string_view event);

    /// Writes an event of a runnable. With no `caller`, the source is the core.
    void runnable(CoreId core, EntityId caller, std::int64_t callerInstance, EntityId entity,
                  std::int64_t instance, std::string_view event, std::string_view note = {});

    /// Writes a note on `entity`'s current job on `core`, or in `caller` if that is not None.
    void jobNote(CoreId core, EntityId caller, EntityId entity, JobNote note);
    /// With a `core`, a task that is in a job also begins to wait.
    void dormant(EntityId entity, CoreId core = CoreId::None);
    void deleted(EntityId entity);
    /// Writes a job that was skipped or merged, and so never started, as lasting until now.
    void lostPeriod(const Job &job);
    /// Returns the note of the wait's row.
    std::string noteFor(const Wait &wait) const;

    /// `flags` are dialect::ReadingFlags.
    void reading(CoreId core, std::size_t counter, std::uint64_t value, std::int64_t flags);

    void mutex(EntityId entity, ObjectId mutex, std::string_view event);
    void point(const Point &point);
    void stimulus(CoreId core, std::string_view name);

    /// Says whether the channel's points can be written. Packets and logs cannot.
    bool holds(ChannelId channel) const { return !m_channels[channel].empty(); }

private:
    void writeHeader(const StoredCapture &stored);
    std::string declare(std::string_view what, const std::string &name,
                        const std::string &facts = {});
    void row(Time time, std::string_view source, std::int64_t sourceInstance, std::string_view type,
             std::string_view target, std::int64_t instance, std::string_view event,
             std::string_view note = {});
    std::string_view typeOf(EntityId entity) const;

    const Capture &m_capture;
    std::ostream &m_out;
    Time m_now;
    std::set<std::string> m_taken;
    IdVector<CoreId, std::string> m_cores;
    IdVector<EntityId, std::string> m_entities;
    IdVector<CounterId, std::string> m_counters;
    IdVector<ChannelId, std::string> m_channels;
    IdVector<ObjectId, std::string> m_objects;
};

} // namespace cpt
