#pragma once

#include "model/analysis/profile/profile.h"

#include <QString>

namespace cpt::text {

/// Returns the name by which a list of weights shows `weight`.
QString weightName(const ProfileWeight &weight, const Capture &capture);

/// Formats an amount of the profile's weight, with its unit.
QString weighed(std::uint64_t amount, const Profile &profile, const Capture &capture);

/// Says what the profile is based on, and how far it can be trusted.
QString profileBasis(const Profile &profile, const Capture &capture);

/// Returns the short name of a node's function.
QString nodeName(const Profile &profile, std::size_t node);

} // namespace cpt::text
