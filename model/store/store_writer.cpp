#include "model/store/store_writer.h"

#include "model/store/call_tables.h"

namespace cpt {
namespace {

constexpr std::size_t kBufferBudgetBytes = std::size_t{96} << 20;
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

StoreWriter::StoreWriter(const Path &destination, const Catalog &catalog)
    : m_destination(destination),
      m_catalog(catalog),
      m_temporary(destination.parent_path()),
      m_database(createDatabase(m_temporary.path(), destination)),
      m_chunks(m_database),
      m_texts(destination.parent_path())
{
}

void StoreWriter::addSlice(const Slice &slice)
{
    append(Lane::slicesOf(slice.entity), layout::encode(m_row, slice, LaneKind::EntitySlices));
    if (m_catalog.entities[slice.entity].kind != EntityKind::Runnable)
        append(Lane::slicesOn(slice.core), layout::encode(m_row, slice, LaneKind::CoreSlices));
}

void StoreWriter::addJob(const Job &job)
{
    append(Lane::jobsOf(job.entity), layout::encode(m_row, job));
}

void StoreWriter::addWait(const Wait &wait)
{
    append(Lane::waitsOf(wait.entity), layout::encode(m_row, wait));
}

void StoreWriter::addMutexHold(const MutexUse &hold)
{
    append(Lane::holdsOf(hold.mutex), layout::encode(m_row, hold, LaneKind::MutexHolds));
}

void StoreWriter::addMutexWait(const MutexUse &wait)
{
    append(Lane::mutexWaitsOf(wait.entity), layout::encode(m_row, wait, LaneKind::MutexWaits));
}

void StoreWriter::addLoss(CoreId core, TimeRange span)
{
    append(Lane::lossesOn(core), layout::encode(m_row, span));
}

void StoreWriter::addPoint(const Point &point)
{
    append(Lane::pointsOf(point.channel), layout::encode(m_row, point));
}

void StoreWriter::addChannelLoss(ChannelId channel, TimeRange span)
{
    append(Lane::lossesOf(channel), layout::encode(m_row, span));
}

void StoreWriter::addSample(const StackSample &sample)
{
    append(Lane::pointsOf(sample.channel), layout::encode(m_row, sample));
}

StackId StoreWriter::addCall(StackId caller, EntityId callee)
{
    return m_paths.push(caller, callee);
}

void StoreWriter::finish(const Capture &capture, const schema::Describe &describe)
{
    sqlite::Statement insert(m_database, "INSERT INTO track VALUES(?, ?, ?, ?)");
    for (std::unique_ptr<TrackWriter> &track : m_tracks) {
        const std::size_t levels = track->finish();
        const Lane lane = track->lane();
        insert.with(track->id(), kLaneKindNames[indexOf(lane.kind)], lane.owner, levels).step();
        track.reset();
    }
    m_texts.writeTo(m_database);
    schema::writeCalls(m_database, m_stacks, m_paths);
    schema::write(m_database, capture, describe);
    m_database.execute("COMMIT");
    if (m_syncing.valid())
        m_syncing.get();
    m_temporary.keepAs(m_destination);
}

void StoreWriter::append(Lane lane, layout::Row row)
{
    // Rows come in the order of their ends, so the tightest fit needs the fewest tracks.
    std::vector<TrackWriter *> &tracks = m_lanes[indexOf(lane.kind)].ensure(lane.owner);
    TrackWriter *best = nullptr;
    for (TrackWriter *track : tracks) {
        if (track->end() <= timeAt(row[Columns::kStart]) && (!best || track->end() > best->end()))
            best = track;
    }
    if (!best) {
        m_tracks.push_back(
            std::make_unique<TrackWriter>(std::ssize(m_tracks), lane, m_catalog, m_chunks));
        best = tracks.emplace_back(m_tracks.back().get());
    }
    best->append(row);

    if (++m_appended % kRowsBetweenChecks == 0)
        limitMemory();
    if (m_appended % kRowsBetweenSyncs == 0)
        syncAhead();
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
    for (const auto &track : m_tracks)
        total += track->bufferedBytes();
    if (total <= kBufferBudgetBytes)
        return;
    for (const auto &track : m_tracks) {
        if (track->bufferedBytes() * m_tracks.size() >= total)
            track->spill();
    }
}

} // namespace cpt
