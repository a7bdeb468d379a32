#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "model/core/progress.h"
#include "model/core/result_table.h"
#include "model/store/cell.h"
#include "model/store/derived_rows.h"
#include "model/store/scan.h"
#include "model/store/totals.h"

namespace cpt {

enum class Direction : std::uint8_t { Earlier, Later };

/// Reads a store, on one thread at a time. It throws Failure if the file is damaged.
///
/// A row belongs to a range if it overlaps it. Rows come in the order of their starts.
class StoreReader {
public:
    explicit StoreReader(const Path &path);
    ~StoreReader();
    StoreReader(const StoreReader &) = delete;
    StoreReader &operator=(const StoreReader &) = delete;

    /// Returns whether the file starts as a store does.
    static bool isStore(const Path &path);

    const Path &path() const;

    /// The capture never changes, so any thread may read it.
    const StoredCapture &storedCapture() const;

    /// From here on, reads these tasks' jobs and waits from derived rows, also in SQL. Null brings
    /// back the stored ones. No scan may be under way.
    void setDerived(std::shared_ptr<const DerivedLanes> lanes);

    /// Later calls throw Failure soon after the cancellation is requested.
    void setCancellation(Cancellation cancellation);
    const Cancellation &cancellation() const;

    /// Reads the rows of a lane, as in `for (const Job &job : store.scan<Job>(task, range))`. The
    /// lane must hold rows of that type; any lane can be scanned for its TimeRanges.
    template <typename Row>
    Scan<Row> scan(LaneOrOwner lane, TimeRange range = TimeRange::all(),
                   ScanColumns columns = ScanColumns::All)
    {
        return Scan<Row>(openTracks(kRowType<Row>, lane, range, columns));
    }

    /// Returns the first row that starts at or after `time`, or the last that starts before it.
    template <typename Row>
    std::optional<Row> find(LaneOrOwner lane, Time time, Direction direction)
    {
        Row row;
        return findRow(kRowType<Row>, lane, time, direction, &row) ? std::optional(row)
                                                                   : std::nullopt;
    }

    /// Returns the span of the first row that ends after `time`.
    std::optional<TimeRange> spanAfter(Lane lane, Time time);

    /// These return the stacks of samples and the paths of slices. Both are read on first use.
    const CallStacks &callStacks();
    const CallPaths &callPaths();

    /// Returns the text that a log's point stands for.
    std::string text(std::int64_t id);
    /// Returns the ids of the texts that hold `part`, in rising order. ASCII case is ignored.
    std::vector<std::int64_t> textsWith(std::string_view part);

    /// Returns all that an event carries: a log's line as `text` or a point's `value`, and then the
    /// fields that it was reported with.
    std::vector<EventField> fields(const Point &point);

    std::int64_t rowCount(Lane lane);
    bool hasRows(Lane lane, TimeRange range);

    /// Returns exact sums over a lane of slices. The cost does not grow with the range.
    Totals totals(Lane lane, TimeRange range);

    /// Returns what to draw for `range`. Rows closer together than `resolution` are merged, and a
    /// dense run may be up to three times as long. The nearest cell beyond each end is included,
    /// since it may reach into view.
    std::vector<Cell> cells(Lane lane, TimeRange range, Duration resolution,
                            CellCounter counter = {});

    /// Runs one read-only statement on the public tables, which show only rows of `range`.
    void query(const std::string &sql, TimeRange range, TableSink &sink);

    /// Returns the public tables' names: first the tables of rows, then those that name things.
    static std::vector<std::string> tableNames();

private:
    std::vector<TrackCursor> openTracks(std::size_t rowType, LaneOrOwner where, TimeRange range,
                                        ScanColumns columns);
    bool findRow(std::size_t rowType, LaneOrOwner where, Time time, Direction direction, void *row);

    struct Private;
    std::unique_ptr<Private> d;
};

/// Writes all public tables as ordinary ones of a new database, with the rows that overlap `range`.
/// The file appears only when it is whole.
void writePlainCopy(StoreReader &store, TimeRange range, const Path &destination);

} // namespace cpt
