#pragma once

#include "widgets/timeline/view_settings.h"

// Which lanes a capture has, and in which order the user wants them.
namespace cpt {

inline constexpr std::array kSections{Section::Cores, Section::Tasks, Section::Channels};

Section sectionOf(Lane lane);

/// The task's or ISR's lane that a runnable's is listed under.
std::optional<Lane> parentOf(const Capture &capture, Lane lane);

/// All lanes of a section, shown or not. Each is followed by those that are listed under it.
std::vector<Lane> lanesOf(const Capture &capture, Section section,
                          const std::vector<Lane> &order = {});

/// Names lanes as their headers do.
class LaneNames {
public:
    explicit LaneNames(const Capture &capture);

    const std::string &operator[](Lane lane) const;

private:
    const Capture &m_capture;
    IdVector<EntityId, std::string> m_entities;
    std::map<Lane, std::string> m_spanLanes;
};

/// A place for a lane: just above or below another.
struct LanePlace {
    Lane neighbour;
    bool below = false;
};

/// A lane can go among the pinned ones, or among those that it is listed with.
bool canMoveLane(const Capture &capture, const ViewSettings &settings, Lane lane, Lane neighbour);

/// Pins or unpins the lane, if that is what its new place means.
void moveLane(const Capture &capture, ViewSettings &settings, Lane lane, LanePlace place);

} // namespace cpt
