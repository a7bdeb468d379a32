#pragma once

#include "widgets/timeline/view_settings.h"

// These functions list a capture's lanes, and keep them in the order that the user has chosen.
namespace cpt {

inline constexpr std::array kSections{Section::Cores, Section::Tasks, Section::Objects,
                                      Section::Channels};

Section sectionOf(Lane lane);

/// Returns the task's or ISR's lane under which a runnable's lane is listed, or nothing.
std::optional<Lane> parentOf(const Capture &capture, Lane lane);

/// Returns all lanes of a section, shown or not. Each is followed by the lanes listed under it.
std::vector<Lane> lanesOf(const Capture &capture, Section section,
                          const ViewSettings &settings = {.groupsThreads = false});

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

/// Describes a place for a lane, just above or below another lane.
struct LanePlace {
    Lane neighbour;
    bool below = false;
};

/// Returns true if `neighbour` is another lane that is pinned, or has the same section, parent and
/// group of threads.
bool canMoveLane(const Capture &capture, const ViewSettings &settings, Lane lane, Lane neighbour);

/// Moves the lane if it can go to `place`, and pins or unpins it to match its new neighbour.
void moveLane(const Capture &capture, ViewSettings &settings, Lane lane, LanePlace place);

} // namespace cpt
