#include "decode/common/format.h"
#include "decode/symbols/symbols.h"
#include "model/core/error_codes.h"
#include "model/ingest/event_batcher.h"
#include "tests/fuzz/checked_rows.h"
#include "tests/fuzz/targets.h"

#include <counterpoint/wire.h>

namespace cpt::fuzz {
namespace {

void decodeOnce(const Format &format, const Input &input, const DecodeOptions &options,
                const IngestPlan &plan)
{
    Catalog catalog;
    CheckedRows rows(catalog);
    Ingest ingest(catalog, rows, plan, std::filesystem::temp_directory_path());
    CatalogBuilder names;
    EventBatcher batcher(names.catalog(), ingest, Threading::One, options.idleTasks);
    ProblemLog problems;
    const Progress progress;
    DecodeContext context{options, names,         problems, batcher,
                          rows,    rows.stacks(), progress, input.name()};
    format.decode(input, context);
    batcher.drain();
    if (ingest.events() == 0)
        throw Failure(ErrorCode::NoEvents);
    CheckedRows::check(ingest.finish(std::move(problems), progress));
}

/// Decodes a capture as an import does, but into CheckedRows.
void decode(std::string_view formatName, const Path &path, const DecodeOptions &options)
{
    const Input input(path, std::filesystem::temp_directory_path(), {});
    const Format &format = findFormat(input, formatName, {});
    format.confidenceIn(input, {});
    for (IngestPlan plan;;) {
        try {
            return decodeOnce(format, input, options, plan);
        } catch (const ImportRestart &restart) {
            plan = restart.plan();
        }
    }
}

/// Recomputes the frames' sums, or no mutation would pass. It works backwards, as frames nest.
void mendSums(std::span<std::uint8_t> bytes)
{
    constexpr std::array<std::uint8_t, 3> magic{CPT_TAG_FRAME, CPT_WIRE_FRAME_MAGIC_1,
                                                CPT_WIRE_FRAME_MAGIC_2};
    for (std::size_t size = CPT_WIRE_FRAME_HEAD_BYTES; size <= bytes.size(); ++size) {
        const std::span frame = bytes.last(size);
        if (frame[0] != magic[0] || frame[1] != magic[1] || frame[2] != magic[2])
            continue;
        const std::size_t sums = CPT_WIRE_FRAME_HEAD_BYTES + frame[CPT_WIRE_FRAME_HEAD_BYTES - 1];
        if (sums + CPT_WIRE_FRAME_SUM_BYTES > size)
            continue;
        frame[sums] = frame[sums + 1] = 0;
        for (std::size_t at = magic.size(); at < sums; ++at)
            frame[sums + 1] += frame[sums] += frame[at];
    }
}

} // namespace

void decodeFile(std::string_view format, Bytes input)
{
    const Folder folder;
    decode(format, folder.write("capture", input), optionsFor(input));
}

void decodeFolder(std::string_view format, Bytes input)
{
    const Folder folder;
    folder.unbundle(input);
    decode(format, folder.path(), optionsFor(input));
}

void decodeAgent(std::string_view format, Bytes input)
{
    std::vector<std::uint8_t> mended(input.begin(), input.end());
    mendSums(mended);
    decodeFile(format, mended);
}

void listSymbols(Bytes input)
{
    const Folder folder;
    const Symbols symbols({folder.write("System.map", input)});
    for (unsigned shift = 0; shift < 64; shift += 4) {
        const std::uint64_t address = ~std::uint64_t{0} >> shift;
        const Symbols::Function *function = symbols.functionAt(address);
        require(!function || function->start <= address, "a function starts before its addresses");
        require(!symbols.describe(address).empty(), "every address has a description");
        symbols.placeOf(address);
    }
}

} // namespace cpt::fuzz
