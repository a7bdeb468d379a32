#include "app/export/export.h"

#include "model/platform/destination.h"

namespace cpt {

void exportCapture(ConfiguredStore &store, TimeRange range, const Path &file, CsvRows rows,
                   const Progress &progress)
{
    progress.report(0);
    if (hasExtension(file, ".sqlite"))
        return writePlainCopy(store, range, file);

    writeStreamed(file, [&](std::ostream &out) {
        if (hasExtension(file, ".btf"))
            writeBtf(store, range, out, progress);
        else if (hasExtension(file, ".json"))
            writeTraceEvents(store, range, out, progress);
        else
            writeCsv(store, range, rows, out, progress);
    });
}

Slice clipped(Slice slice, TimeRange range)
{
    if (slice.span.clampedTo(range) == slice.span)
        return slice;
    Totals part;
    part.add(slice, true, range);
    forEachCounter(slice.counts.known, [&](std::size_t counter) {
        slice.counts.values[counter] = part.count(static_cast<CounterId>(counter))->value;
    });
    slice.counts.inferred = slice.counts.known;
    slice.span = slice.span.clampedTo(range);
    return slice;
}

} // namespace cpt
