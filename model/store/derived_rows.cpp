#include "model/store/derived_rows.h"

#include "model/store/schema.h"
#include "model/store/track_reader.h"
#include "model/store/track_writer.h"

#include <atomic>

namespace cpt {
namespace {

/// A reader tells chunks apart by their ids alone, so each set of rows gets a range of its own.
std::int64_t nextIdRange()
{
    constexpr std::int64_t ranges = 0x7FFF;
    static std::atomic<std::int64_t> made = 0;
    return (made++ % ranges + 1) << 32U;
}

} // namespace

struct DerivedRowWriter::Private {
    static sqlite::Database emptyDatabase()
    {
        sqlite::Database database = sqlite::Database::temporary();
        database.execute("PRAGMA journal_mode = OFF; PRAGMA cache_size = -8000; BEGIN");
        schema::createTracks(database);
        return database;
    }

    explicit Private(const Catalog &names)
        : catalog(names), tracks(rows->database, names, Threading::One, nextIdRange())
    {
    }

    const Catalog &catalog;
    std::shared_ptr<DerivedRows> rows = std::make_shared<DerivedRows>(emptyDatabase());
    TrackWriter tracks;
};

DerivedRowWriter::DerivedRowWriter(const Catalog &catalog) : d(std::make_unique<Private>(catalog))
{
}

DerivedRowWriter::~DerivedRowWriter() = default;

void DerivedRowWriter::add(const Job &job)
{
    d->tracks.add(&job);
}

void DerivedRowWriter::add(const Wait &wait)
{
    d->tracks.add(&wait);
}

std::shared_ptr<const DerivedRows> DerivedRowWriter::finish()
{
    d->tracks.finish();
    const std::shared_ptr<DerivedRows> rows = d->rows;
    const Catalog &catalog = d->catalog;
    d.reset(); // The writer's statements must go before other threads use the connection.
    rows->database.execute("COMMIT");
    rows->tracks = listTracks(rows->database, catalog);
    for (Track &track : rows->tracks)
        track.source = rows.get();
    return rows;
}

} // namespace cpt
