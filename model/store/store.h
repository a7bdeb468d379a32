#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "model/core/progress.h"
#include "model/core/result_table.h"
#include "model/store/cell.h"
#include "model/store/lane.h"
#include "model/store/totals.h"

namespace cpt {

class PackedChunk;
class RowCursor;

enum class Direction : std::uint8_t { Earlier, Later };

/// A store opened for reading, by one thread at a time. Damage in it is a Failure.
///
/// A row belongs to a range if it overlaps it. Rows come in the order of their starts.
class Store {
public:
    explicit Store(const Path &path);
    ~Store();
    Store(const Store &) = delete;
    Store &operator=(const Store &) = delete;

    /// Whether the file starts as a store does.
    static bool isStore(const Path &path);

    /// A second connection with the same settings and cancellation, for another thread. Null
    /// if the file has since gone, or been replaced.
    std::unique_ptr<Store> reopened() const;
    /// The same, but kept with its cache for the next call. It is for work that comes often.
    Store *twin();

    /// Never changes, so other threads may share it.
    const std::shared_ptr<const Capture> &sharedCapture() const;
    const Capture &capture() const { return *sharedCapture(); }

    /// As it is in the file, which is also how SQL shows it.
    const Capture &storedCapture() const;
    /// Has capture() give one with the user's settings applied. It must come from storedCapture().
    void setCapture(std::shared_ptr<const Capture> capture);

    /// Calls made after this throw soon after it is requested.
    void setCancellation(Cancellation cancellation);

    void forEachSlice(Lane lane, TimeRange range, const std::function<void(const Slice &)> &visit);
    void forEachJob(EntityId entity, TimeRange range,
                    const std::function<void(const Job &)> &visit);

    /// `visit` returns whether to go on.
    void forEachPoint(ChannelId channel, TimeRange range,
                      const std::function<bool(const Point &)> &visit);

    void forEachSample(ChannelId channel, TimeRange range,
                       const std::function<void(const StackSample &)> &visit);

    /// What the stacks of samples and the paths of slices refer to. Both are read on first use.
    const CallStacks &callStacks();
    const CallPaths &callPaths();

    /// The first slice that starts at or after `time`, or the last that starts before it.
    std::optional<Slice> sliceFrom(Lane lane, Time time, Direction direction);
    std::optional<Job> jobFrom(EntityId entity, Time time, Direction direction);
    std::optional<Point> pointFrom(ChannelId channel, Time time, Direction direction);

    /// The spans of a lane of waits or losses.
    void forEachSpan(Lane lane, TimeRange range, const std::function<void(TimeRange)> &visit);

    /// The first of them that ends after `time`.
    std::optional<TimeRange> spanAfter(Lane lane, Time time);

    void forEachWait(EntityId entity, TimeRange range,
                     const std::function<void(const Wait &)> &visit);

    /// For walking several lanes side by side, as Cursor does.
    using Chunk = std::shared_ptr<const Columns>;
    std::size_t trackCount(Lane lane);

    /// The first chunk of one of a lane's tracks that ends after `time`, or null. It is cached.
    Chunk chunkAfter(Lane lane, std::size_t track, Time time);

    /// For scans in any order: each chunk of a lane that may have rows in `range`.
    void forEachChunk(Lane lane, TimeRange range,
                      const std::function<void(const PackedChunk &)> &visit);

    /// For reading several lanes side by side. It must not outlive the store.
    RowCursor cursor(Lane lane, TimeRange range);

    /// Each call replaces `spans` with the next of a core's tasks and ISRs, until it returns false.
    std::function<bool(std::vector<TimeRange> &spans)> busySpansOn(CoreId core, TimeRange range);

    /// The text that a log's point stands for.
    std::string text(std::int64_t id);
    /// The ids of the texts that hold `part`, in rising order. ASCII letters match in either case.
    std::vector<std::int64_t> textsWith(std::string_view part);

    std::int64_t rowCount(Lane lane);
    bool hasRows(Lane lane, TimeRange range);

    /// Exact sums over a lane of slices. The cost does not grow with the range.
    Totals totals(Lane lane, TimeRange range);

    /// What to draw for `range`: rows closer together than `resolution` are merged, and a dense run
    /// may be up to three times as long. The nearest cell beyond each end comes too, since it may
    /// reach into view.
    std::vector<Cell> cells(Lane lane, TimeRange range, Duration resolution, CounterId counter);

    /// Runs one read-only statement on the public tables, which show only rows of `range`.
    void query(const std::string &sql, TimeRange range, TableSink &sink);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace cpt
