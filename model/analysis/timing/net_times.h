#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/analysis/query/lane_scans.h"

namespace cpt {

bool hasOverheadRules(const Capture &capture);

/// Returns whether CET leaves out the OS's overhead, which needs both the setting and some rules.
bool showsNetTimes(const Capture &capture);

/// Holds the OS's part of some time on a core. Neighbouring ranges add up.
struct Overhead {
    Duration time{};
    std::int64_t glitches = 0;
    std::int64_t clamps = 0; ///< The slices that are shorter than what the rules take from them.
};

/// Applies the overhead rules of a store's settings. The OS has the head and the tail of each slice
/// on a core, so a runnable or a range gets as much of those as it covers.
class NetTimes {
public:
    explicit NetTimes(ConfiguredStore &store);

    Overhead overheadOf(EntityId entity, TimeRange range);
    Duration overheadOf(const Job &job);

    /// Returns the task or ISR in which a runnable's job ran, or None if the job took no time.
    EntityId callerOf(const Job &job);

    /// Returns whether a slice on a core is only the OS on its way from an ISR to a switch.
    bool isGlitch(const Slice &slice);

private:
    /// Holds what the events of one instant take from the slices on its two sides.
    struct Cost {
        Duration before{};
        Duration after{};
    };

    /// Holds a slice on a core, and the part of it that is the application's.
    struct Trimmed {
        EntityId entity = EntityId::None;
        TimeRange span;
        TimeRange net;
        bool glitch = false;
        bool clamped = false;

        Duration overheadIn(TimeRange part) const
        {
            return part.clampedTo(span).length() - part.clampedTo(net).length();
        }
    };

    const Trimmed &hostOf(const Slice &slice);
    Trimmed trim(const Slice &slice);
    Cost costBetween(const std::optional<Slice> &before, const std::optional<Slice> &after);
    void charge(Cost &cost, OverheadType type) const;
    void chargeIsr(Cost &cost, EntityId isr, std::array<OverheadType, 3> byCategory) const;

    // These three functions never find a row of no length.
    template <typename Visit>
    void forEachSlice(EntityId entity, TimeRange range, Visit visit);
    std::optional<Slice> sliceAt(CoreId core, Time time);
    std::optional<Job> jobAt(const Slice &slice, Time time);

    std::optional<Slice> previous(const Slice &slice);
    std::optional<Slice> next(const Slice &slice);
    EntityId taskBeneath(std::optional<Slice> slice);
    bool isIsr(const std::optional<Slice> &slice) const;
    bool startsJob(const Slice &slice);
    bool endsJob(const Slice &slice);

    const Capture &m_capture;
    const OverheadRules &m_rules;
    LaneScans<Slice> m_slices;
    LaneScans<Job> m_jobs;
    IdVector<CoreId, Trimmed> m_latest;
};

} // namespace cpt
