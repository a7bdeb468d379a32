#include "model/store/store_writer.h"

#include "model/core/batch_queue.h"
#include "model/store/pyramid_writer.h"
#include "model/store/row_descriptions.h"
#include "model/store/schema.h"
#include "model/store/text_spool.h"

#include <cassert>
#include <deque>
#include <future>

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

class StoreWriter::Private {
public:
    Private(const Path &destination, const Catalog &catalog, Threading threads);

    /// Appends a row to a lane of each kind that takes it.
    template <typename Row>
    void add(const Row &row)
    {
        layout::forEachDescription([&]<typename Kind>(Kind) {
            if constexpr (std::is_same_v<typename Kind::Row, Row>) {
                if (Kind::takes(row, m_catalog))
                    append<Kind>(row);
            }
        });
    }

    void pause();
    std::map<Lane, std::vector<Cell>> overview();
    void finish(const StoredCapture &capture, const DescribeProblem &describe);

private:
    friend StoreWriter;

    struct OpenTrack {
        Time end = Time::min();
        OpenTrack *next = nullptr; ///< The next track of the same lane.
        RowQueue waiting;
        Lane lane{};
        std::unique_ptr<PyramidWriter> pyramid; ///< Used by the writing thread.
    };

    struct Parcel {
        using Step = void (PyramidWriter::*)(RowQueue &, const summary::RowFacts &);

        PyramidWriter *pyramid = nullptr;
        Step step = nullptr;
        RowQueue rows;
        summary::RowFacts facts;
    };

    struct Batch {
        std::array<Parcel, 8> parcels;
        std::size_t count = 0;
    };

    template <typename Kind>
    void append(const typename Kind::Row &row);
    OpenTrack &openTrack(Lane lane);
    summary::RowFacts factsOf(const OpenTrack &track) const;
    void hand(OpenTrack &track, Parcel::Step step);
    void limitMemory();
    void syncAhead();

    Path m_destination;
    const Catalog &m_catalog;
    TemporaryPath m_temporary;
    sqlite::Database m_database;
    ChunkWriter m_chunks;
    TextSpool m_texts;
    CallStacks m_stacks;
    CallPaths m_paths;
    std::deque<OpenTrack> m_tracks;
    /// Each lane's first track, by kind and then by owner.
    std::array<IdVector<std::uint32_t, OpenTrack *>, std::tuple_size_v<layout::Descriptions>>
        m_lanes;
    std::size_t m_appended = 0;
    std::future<void> m_syncing;
    BatchQueue<Batch> m_batchQueue; ///< Declared last, so that its thread stops first.
};

StoreWriter::Private::Private(const Path &destination, const Catalog &catalog, Threading threads)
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

template <typename Kind>
void StoreWriter::Private::append(const typename Kind::Row &row)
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
    if (m_appended % kRowsBetweenSyncs == 0)
        syncAhead();
}

std::map<Lane, std::vector<Cell>> StoreWriter::Private::overview()
{
    assert(m_batchQueue.current().count == 0);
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
                track->pyramid->overview(track->waiting, factsOf(*track), cells[lane]);
        }
    }
    return cells;
}

void StoreWriter::Private::finish(const StoredCapture &capture, const DescribeProblem &describe)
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

StoreWriter::Private::OpenTrack &StoreWriter::Private::openTrack(Lane lane)
{
    auto pyramid = std::make_unique<PyramidWriter>(std::ssize(m_tracks), lane, m_chunks);
    m_tracks.push_back({.lane = lane, .pyramid = std::move(pyramid)});
    OpenTrack **place = &m_lanes[indexOf(lane.kind)][lane.owner];
    while (*place)
        place = &(*place)->next;
    return *(*place = &m_tracks.back());
}

summary::RowFacts StoreWriter::Private::factsOf(const OpenTrack &track) const
{
    summary::RowFacts facts;
    for (std::size_t row = 0; track.lane.kind == LaneKind::CoreSlices && row < track.waiting.rows();
         ++row)
        facts.idle[row] =
            m_catalog.isIdle(static_cast<EntityId>(track.waiting.at(layout::slice::Entity, row)));
    return facts;
}

/// Queues a track's rows for the writing thread, in exchange for an earlier parcel's memory.
void StoreWriter::Private::hand(OpenTrack &track, Parcel::Step step)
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

void StoreWriter::Private::pause()
{
    m_batchQueue.send();
    m_batchQueue.drain();
}

/// Lets the disk work in the meantime, so that finish() has little to wait for.
void StoreWriter::Private::syncAhead()
{
    if (m_syncing.valid()) {
        if (m_syncing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        m_syncing.get();
    }
    m_syncing =
        std::async(std::launch::async, [path = m_temporary.path()] { File::open(path).sync(); });
}

/// Spills the larger queues, since a full chunk in each of thousands of tracks is too much.
void StoreWriter::Private::limitMemory()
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

StoreWriter::StoreWriter(const Path &destination, const Catalog &catalog, Threading threads)
    : d(std::make_unique<Private>(destination, catalog, threads))
{
}

StoreWriter::~StoreWriter() = default;

void StoreWriter::addAny(AnyRow row)
{
    std::visit([&](const auto *each) { d->add(*each); }, row);
}

StackId StoreWriter::addCall(StackId caller, EntityId callee)
{
    return d->m_paths.push(caller, callee);
}

TextSink &StoreWriter::texts()
{
    return d->m_texts;
}

CallStacks &StoreWriter::stacks()
{
    return d->m_stacks;
}

bool StoreWriter::ranOutOfCalls() const
{
    return d->m_stacks.isFull() || d->m_paths.isFull();
}

void StoreWriter::pause()
{
    d->pause();
}

std::map<Lane, std::vector<Cell>> StoreWriter::overview()
{
    return d->overview();
}

void StoreWriter::finish(const StoredCapture &capture, const DescribeProblem &describe)
{
    d->finish(capture, describe);
}

} // namespace cpt
