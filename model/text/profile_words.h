#pragma once

#include "model/analysis/profile/profile.h"

#include <QString>

namespace cpt::text {

/// What a weight is called in a list of them.
QString weightName(const ProfileWeight &weight, const Capture &capture);

/// An amount of the profile's weight, with its unit.
QString weighed(std::uint64_t amount, const Profile &profile, const Capture &capture);

/// What the profile rests on, and how far it can be trusted.
QString profileBasis(const Profile &profile, const Capture &capture);

/// The name of a node's function, fit to show.
QString nodeName(const Profile &profile, std::size_t node);

} // namespace cpt::text
