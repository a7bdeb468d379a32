#include "model/store/track_writer.h"

#include "model/store/row_descriptions.h"

#include <cassert>

namespace cpt {
namespace {

constexpr std::size_t kBufferBudgetBytes = std::size_t{80} << 20;
constexpr std::size_t kRowsBetweenChecks = std::size_t{1} << 17;

} // namespace

TrackWriter::TrackWriter(const sqlite::Database &database, const Catalog &catalog,
                         Threading threads, std::int64_t firstId)
    : m_catalog(catalog),
      m_firstId(firstId),
      m_chunks(database, firstId + 1),
      m_lanes(std::tuple_size_v<layout::Descriptions>),
      m_batchQueue(threads, [](Batch &batch) {
          for (Parcel &parcel : std::span(batch.parcels).first(std::exchange(batch.count, 0)))
              (parcel.pyramid->*parcel.step)(parcel.rows, parcel.facts);
      })
{
}

template <typename Kind>
void TrackWriter::append(const typename Kind::Row &row)
{
    const Lane lane{Kind::kLane, static_cast<std::uint32_t>(row.*Kind::kOwner)};
    const TimeRange span = spanOf(row);
    // Rows come in the order of their ends, so the tightest fit needs the fewest tracks.
    OpenTrack *best = nullptr;
    for (OpenTrack *track = m_lanes[indexOf(lane.kind)].ensure(lane.owner); track;
         track = track->next) {
        if (track->end <= span.start && (!best || track->end > best->end))
            best = track;
    }
    OpenTrack &track = best ? *best : openTrack(lane);
    track.end = span.end;
    track.waiting.commit(
        Kind::Stored::write(row, track.waiting.reserve(Kind::Stored::kMostWidth).data()));
    if (track.waiting.rows() == Columns::kMaxRows)
        hand(track, &PyramidWriter::add);

    if (++m_appended % kRowsBetweenChecks == 0)
        limitMemory();
}

void TrackWriter::add(AnyRow row)
{
    const auto addRow = [&]<typename Row>(const Row *each) {
        layout::forEachDescription([&]<typename Kind>(Kind) {
            if constexpr (std::is_same_v<typename Kind::Row, Row>) {
                if (Kind::takes(*each, m_catalog))
                    append<Kind>(*each);
            }
        });
    };
    std::visit(addRow, row);
}

std::map<Lane, std::vector<Cell>> TrackWriter::overview(std::size_t mostLanes)
{
    assert(m_batchQueue.current().count == 0);
    std::map<Lane, std::vector<Cell>> cells;
    for (const LaneKind kind : {LaneKind::CoreSlices, LaneKind::EntitySlices}) {
        const std::size_t most = cells.size() + mostLanes;
        for (const OpenTrack *first : m_lanes[indexOf(kind)]) {
            if (!first || cells.size() == most)
                continue;
            const Lane lane = first->lane;
            if (kind == LaneKind::EntitySlices
                && m_catalog.entities[static_cast<EntityId>(lane.owner)].kind
                    == EntityKind::Runnable)
                continue;
            for (const OpenTrack *track = first; track; track = track->next)
                track->pyramid->overview(track->waiting, factsOf(*track), cells[lane]);
        }
    }
    return cells;
}

void TrackWriter::finish()
{
    for (OpenTrack &track : m_tracks) {
        hand(track, &PyramidWriter::finish);
        track.waiting = {};
    }
    pause();
}

TrackWriter::OpenTrack &TrackWriter::openTrack(Lane lane)
{
    auto pyramid =
        std::make_unique<PyramidWriter>(m_firstId + std::ssize(m_tracks), lane, m_chunks);
    m_tracks.push_back({.lane = lane, .pyramid = std::move(pyramid)});
    OpenTrack **place = &m_lanes[indexOf(lane.kind)][lane.owner];
    while (*place)
        place = &(*place)->next;
    return *(*place = &m_tracks.back());
}

summary::RowFacts TrackWriter::factsOf(const OpenTrack &track) const
{
    summary::RowFacts facts;
    for (std::size_t row = 0; track.lane.kind == LaneKind::CoreSlices && row < track.waiting.rows();
         ++row)
        facts.idle[row] =
            m_catalog.isIdle(static_cast<EntityId>(track.waiting.at(layout::slice::Entity, row)));
    return facts;
}

/// Queues a track's rows for the writing thread, in exchange for an earlier parcel's memory.
void TrackWriter::hand(OpenTrack &track, Parcel::Step step)
{
    Batch &batch = m_batchQueue.current();
    Parcel &parcel = batch.parcels[batch.count++];
    parcel.pyramid = track.pyramid.get();
    parcel.step = step;
    parcel.facts = factsOf(track);
    std::swap(parcel.rows, track.waiting);
    if (batch.count == batch.parcels.size())
        m_batchQueue.send();
}

void TrackWriter::pause()
{
    m_batchQueue.send();
    m_batchQueue.drain();
}

/// Spills the larger queues, since a full chunk in each of thousands of tracks is too much.
void TrackWriter::limitMemory()
{
    std::size_t total = 0;
    for (const OpenTrack &track : m_tracks)
        total += track.waiting.capacityBytes();
    if (total <= kBufferBudgetBytes)
        return;
    for (OpenTrack &track : m_tracks) {
        if (track.waiting.capacityBytes() * m_tracks.size() >= total) {
            hand(track, &PyramidWriter::spill);
            track.waiting = {};
        }
    }
}

} // namespace cpt
