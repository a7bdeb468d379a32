#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Says whether something could have happened unseen between two instants.
class Blindness {
public:
    /// Says whether damage at a known place counts, besides losses and restarts.
    enum class Damage : std::uint8_t { Ignored, Counts };

    Blindness(ConfiguredStore &store, TimeRange range, Damage damage = Damage::Ignored);

    /// Checks `core`, or all cores if that is None.
    bool during(TimeRange span, CoreId core = CoreId::None);

private:
    struct Lossy {
        CoreId core;
        /// No loss ends inside this range, and the next loss starts at `nextLoss`.
        TimeRange known{Time::max(), Time::min()};
        Time nextLoss;
    };

    bool hits(Lossy &lossy, TimeRange span);

    ConfiguredStore &m_store;
    std::span<const TimeRange> m_restarts;
    std::vector<TimeRange> m_damage;
    std::vector<Lossy> m_lossy;
};

} // namespace cpt
