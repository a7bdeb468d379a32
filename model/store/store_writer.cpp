#include "model/store/store_writer.h"

#include "model/store/schema.h"
#include "model/store/text_spool.h"
#include "model/store/track_writer.h"

#include <future>

namespace cpt {
namespace {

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

    void add(AnyRow row)
    {
        m_tracks.add(row);
        if (++m_added % kRowsBetweenSyncs == 0)
            syncAhead();
    }

    void finish(const StoredCapture &capture, const DescribeProblem &describe);

private:
    friend StoreWriter;

    void syncAhead();

    Path m_destination;
    TemporaryPath m_temporary;
    sqlite::Database m_database;
    TextSpool m_texts;
    CallStacks m_stacks;
    CallPaths m_paths;
    std::size_t m_added = 0;
    std::future<void> m_syncing;
    TrackWriter m_tracks; ///< Declared last, so that its thread stops first.
};

StoreWriter::Private::Private(const Path &destination, const Catalog &catalog, Threading threads)
    : m_destination(destination),
      m_temporary(destination.parent_path()),
      m_database(createDatabase(m_temporary.path(), destination)),
      m_texts(destination.parent_path()),
      m_tracks(m_database, catalog, threads)
{
}

void StoreWriter::Private::finish(const StoredCapture &capture, const DescribeProblem &describe)
{
    m_tracks.finish();
    m_texts.writeTo(m_database);
    schema::writeCalls(m_database, m_stacks, m_paths);
    schema::write(m_database, capture, describe);
    m_database.execute("COMMIT");
    if (m_syncing.valid())
        m_syncing.get();
    m_temporary.keepAs(m_destination);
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

StoreWriter::StoreWriter(const Path &destination, const Catalog &catalog, Threading threads)
    : d(std::make_unique<Private>(destination, catalog, threads))
{
}

StoreWriter::~StoreWriter() = default;

void StoreWriter::addAny(AnyRow row)
{
    d->add(row);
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
    d->m_tracks.pause();
}

std::map<Lane, std::vector<Cell>> StoreWriter::overview()
{
    return d->m_tracks.overview(ImportOverview::kMostLanes);
}

void StoreWriter::finish(const StoredCapture &capture, const DescribeProblem &describe)
{
    d->finish(capture, describe);
}

} // namespace cpt
