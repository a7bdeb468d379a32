#include "model/analysis/listing/listing.h"

namespace cpt {

void Listing::writeTo(ConfiguredStore &store, TimeRange range, TableSink &sink) const
{
    constexpr std::size_t pageRows = 5000;
    sink.begin(columns());
    for (RowPosition from{range.start};;) {
        Page page = read(store, {from, Direction::Later, pageRows});
        for (ListedRow &row : page.rows) {
            if (row.place.time >= range.end)
                return;
            sink.addRow(std::move(row.figures));
        }
        if (!page.more)
            return;
        from = page.rows.back().place.following();
    }
}

} // namespace cpt
