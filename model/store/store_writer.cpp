#include "model/store/store_writer.h"

#include "model/store/call_tables.h"

namespace cpt {
namespace {

constexpr std::size_t kBufferBudgetBytes = std::size_t{80} << 20;
constexpr std::size_t kRowsBetweenChecks = std::size_t{1} << 17;
constexpr std::size_t kRowsBetweenSyncs = std::size_t{1} << 19;

sqlite::Database createDatabase(const Path &path, const Path &shownAs)
{
    sqlite::Database database = sqlite::Database::create(path, shownAs);
    // A store is renamed into place only when whole, so it needs no journal.
    database.execute("PRAGMA page_size = 4096; PRAGMA journal_mode = OFF; "
                     "PRAGMA synchronous = OFF; PRAGMA cache_size = -2000; BEGIN");
    schema::create(database);
    return database;
}

} // namespace

StoreWriter::StoreWriter(const Path &destination, const Catalog &catalog, Threading threads)
    : m_destination(destination),
      m_catalog(catalog),
      m_temporary(destination.parent_path()),
      m_database(createDatabase(m_temporary.path(), destination)),
      m_chunks(m_database),
      m_texts(destination.parent_path()),
      m_batchQueue(threads, [](Batch &batch) {
          for (Parcel &parcel : std::span(batch.parcels).first(std::exchange(batch.count, 0)))
              (parcel.pyramid->*parcel.step)(parcel.rows, parcel.facts);
      })
{
}

template <typename... Row>
void StoreWriter::append(Lane lane, const TimeRange &span, const Row &...row)
{
    // Rows come in the order of their ends, so the tightest fit needs the fewest tracks.
    OpenTrack *best = nullptr;
    for (OpenTrack *track = m_lanes[indexOf(lane.kind)].ensure(lane.owner); track;
         track = track->next) {
        if (track->end <= span.start && (!best || track->end > best->end))
            best = track;
    }
    OpenTrack &track = best ? *best : openTrack(lane);
    track.end = span.end;
    track.waiting.commit(layout::encode(track.waiting.reserve(layout::kWidestRow), row...));
    if (track.waiting.rows() == Columns::kMaxRows)
        hand(track, &PyramidWriter::add);

    if (++m_appended % kRowsBetweenChecks == 0)
        limitMemory();
    if (m_appended % kRowsBetweenSyncs == 0)
        syncAhead();
}

void StoreWriter::addSlice(const Slice &slice)
{
    append(Lane::slicesOf(slice.entity), slice.span, slice, LaneKind::EntitySlices);
    if (m_catalog.entities[slice.entity].kind != EntityKind::Runnable)
        append(Lane::slicesOn(slice.core), slice.span, slice, LaneKind::CoreSlices);
}

void StoreWriter::addJob(const Job &job)
{
    append(Lane::jobsOf(job.entity), job.span, job);
}

void StoreWriter::addWait(const Wait &wait)
{
    append(Lane::waitsOf(wait.entity), wait.span, wait);
}

void StoreWriter::addMutexHold(const MutexUse &hold)
{
    append(Lane::holdsOf(hold.mutex), hold.span, hold, LaneKind::MutexHolds);
}

void StoreWriter::addMutexWait(const MutexUse &wait)
{
    append(Lane::mutexWaitsOf(wait.entity), wait.span, wait, LaneKind::MutexWaits);
}

void StoreWriter::addDormancy(EntityId task, TimeRange span)
{
    append(Lane::dormancyOf(task), span, span);
}

void StoreWriter::addLoss(CoreId core, TimeRange span)
{
    append(Lane::lossesOn(core), span, span);
}

void StoreWriter::addPoint(const Point &point)
{
    append(Lane::pointsOf(point.channel), {point.time, point.time}, point);
}

void StoreWriter::addChannelLoss(ChannelId channel, TimeRange span)
{
    append(Lane::lossesOf(channel), span, span);
}

void StoreWriter::addSample(const StackSample &sample)
{
    append(Lane::pointsOf(sample.channel), {sample.time, sample.time}, sample);
}

StackId StoreWriter::addCall(StackId caller, EntityId callee)
{
    return m_paths.push(caller, callee);
}

std::map<Lane, std::vector<Cell>> StoreWriter::sketch()
{
    std::map<Lane, std::vector<Cell>> cells;
    for (const LaneKind kind : {LaneKind::CoreSlices, LaneKind::EntitySlices}) {
        const std::size_t most = cells.size() + ImportOverview::kMostLanes;
        for (const OpenTrack *first : m_lanes[indexOf(kind)]) {
            if (!first || cells.size() == most)
                continue;
            const Lane lane = first->lane;
            if (kind == LaneKind::EntitySlices
                && m_catalog.entities[static_cast<EntityId>(lane.owner)].kind
                    == EntityKind::Runnable)
                continue;
            for (const OpenTrack *track = first; track; track = track->next)
                track->pyramid->sketch(track->waiting, factsOf(*track), cells[lane]);
        }
    }
    return cells;
}

void StoreWriter::finish(const Capture &capture, const schema::Describe &describe)
{
    for (OpenTrack &track : m_tracks) {
        hand(track, &PyramidWriter::finish);
        track.waiting = {};
    }
    pause();
    m_texts.writeTo(m_database);
    schema::writeCalls(m_database, m_stacks, m_paths);
    schema::write(m_database, capture, describe);
    m_database.execute("COMMIT");
    if (m_syncing.valid())
        m_syncing.get();
    m_temporary.keepAs(m_destination);
}

StoreWriter::OpenTrack &StoreWriter::openTrack(Lane lane)
{
    auto pyramid = std::make_unique<PyramidWriter>(std::ssize(m_tracks), lane, m_chunks);
    m_tracks.push_back({.lane = lane, .pyramid = std::move(pyramid)});
    OpenTrack **place = &m_lanes[indexOf(lane.kind)][lane.owner];
    while (*place)
        place = &(*place)->next;
    return *(*place = &m_tracks.back());
}

summary::RowFacts StoreWriter::factsOf(const OpenTrack &track) const
{
    summary::RowFacts facts;
    for (std::size_t row = 0; track.lane.kind == LaneKind::CoreSlices && row < track.waiting.rows();
         ++row)
        facts.idle[row] =
            !layout::isBusy(track.waiting.at(layout::slice::Other, row), track.lane, m_catalog);
    return facts;
}

/// The track gets the memory of an earlier parcel in exchange for its rows.
void StoreWriter::hand(OpenTrack &track, Parcel::Step step)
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

void StoreWriter::pause()
{
    m_batchQueue.send();
    m_batchQueue.drain();
}

/// Lets the disk work in the meantime, so that finish() has little to wait for.
void StoreWriter::syncAhead()
{
    if (m_syncing.valid()) {
        if (m_syncing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        m_syncing.get();
    }
    m_syncing =
        std::async(std::launch::async, [path = m_temporary.path()] { File::open(path).sync(); });
}

/// With thousands of tracks, a full chunk waiting in each would take too much.
void StoreWriter::limitMemory()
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
