#pragma once

#include "decode/common/format.h"

#include <set>

namespace cpt::ports {

/// Holds what the user and the built-in boards say about masters and channels.
class PortMap {
public:
    explicit PortMap(const DecodeOptions &options) : m_options(options) {}

    std::optional<MasterOption> master(std::optional<std::int64_t> id) const;

    /// Returns the master's name in the map, or else a name such as "M65".
    std::string masterName(std::int64_t id) const;

    /// Returns the best match, or else an empty option.
    const ChannelOption &channel(const StimulusPort &address);

    /// Reports the channels that were described but never asked for.
    void reportUnused(ProblemLog &problems) const;

private:
    const DecodeOptions &m_options;
    std::set<const ChannelOption *> m_used;
};

} // namespace cpt::ports
