#pragma once

#include "model/store/store_reader.h"

namespace cpt {

template <typename Row>
struct RowSample {
    std::vector<Row> rows; ///< These are in order.
    bool isAll = true;
};

/// Returns a lane's rows in `range`. If there are more than `most`, it returns short runs of rows
/// at even steps of time. A run keeps a pattern such as "every fourth job" from going unseen.
template <typename Row>
RowSample<Row> sampleRows(StoreReader &store, Lane lane, TimeRange range, std::size_t most)
{
    constexpr std::size_t runLength = 16;
    RowSample<Row> sample;
    Scan<Row> scan = store.scan<Row>(lane, range);
    for (const Row &row : scan) {
        sample.isAll = sample.rows.size() < most;
        if (!sample.isAll)
            break;
        sample.rows.push_back(row);
    }
    if (sample.isAll)
        return sample;

    const Time first = spanOf(sample.rows.front()).start;
    const Row last =
        store.find<Row>(lane, range.end, Direction::Earlier).value_or(sample.rows.back());
    const auto runs = static_cast<std::int64_t>(most / runLength);
    const Duration step = (spanOf(last).start - first) / runs + Duration(1);
    sample.rows.clear();
    for (std::int64_t run = 0; run < runs; ++run) {
        const TimeRange starts{first + run * step, first + (run + 1) * step};
        std::size_t taken = 0;
        for (const Row &row : scan.seek(starts)) {
            if (!starts.contains(spanOf(row).start))
                continue;
            sample.rows.push_back(row);
            if (++taken == runLength)
                break;
        }
    }
    return sample;
}

} // namespace cpt
