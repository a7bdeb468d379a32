#include "app/export/export.h"

#include "model/core/destination.h"
#include "model/core/error_codes.h"
#include "model/store/plain_copy.h"

#include <fstream>

namespace cpt {

void exportCapture(Store &store, TimeRange range, const Path &file, CsvRows rows,
                   const Progress &progress)
{
    progress.report(0);
    const auto is = [extension = file.extension().string()](std::string_view wanted) {
        return equalsIgnoringCase(extension, wanted);
    };
    if (is(".sqlite"))
        return writePlainCopy(store, range, file);

    writeStreamed(file, [&](std::ostream &out) {
        if (is(".btf"))
            writeBtf(store, range, out, progress);
        else if (is(".json"))
            writeTraceEvents(store, range, out, progress);
        else
            writeCsv(store, range, rows, out, progress);
    });
}

void writeStreamed(const Path &file, const std::function<void(std::ostream &)> &write)
{
    writeOutput(file, [&](const Path &draft) {
        std::ofstream out;
        out.exceptions(std::ios::failbit | std::ios::badbit);
        try {
            out.open(draft, std::ios::binary);
            write(out);
            out.close();
        } catch (const std::ios::failure &) {
            throw Failure(ErrorCode::CannotWrite,
                          {file.string(), std::generic_category().message(errno)});
        }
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
