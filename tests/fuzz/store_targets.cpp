#include "app/import/importer.h"
#include "model/core/error_codes.h"
#include "model/store/chunks/cell_reader.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/readings.h"
#include "tests/fuzz/targets.h"

#include <fmt/core.h>

namespace cpt::fuzz {
namespace {

constexpr std::string_view kSamples = "a 1 [000] 0.000000001: PERF_RECORD_SWITCH IN\n"
                                      "a 1 [000] 0.000000005: 50 cycles: \n\t10 f (/a)\n  f.c:3\n"
                                      "\t20 main (/a)\n\n"
                                      "a 1 [000] 0.000000007: 30 cycles: \n\t20 main (/a)\n\n"
                                      "a 1 [000] 0.000000008: PERF_RECORD_LOST lost 4\n"
                                      "a 1 [000] 0.000000009: PERF_RECORD_SWITCH OUT\n";

/// These are a sync, two lines of text on port 0 with their timestamps, and an overflow.
constexpr std::string_view kPackets{"\0\0\0\0\0\x80\x03one\n\x10\x03two\n\x20\x70\x10", 20};

/// T1 waits for a mutex that T2 holds, and calls a runnable.
std::string schedule(int jobs)
{
    std::string text = "#version 2.2.0\n#timescale ns\n";
    int now = 0;
    for (int job = 0; job < jobs; ++job) {
        for (const char *row :
             {"C,0,T,T2,{},start", "T2,{},SEM,M,0,assigned", "C,0,T,T1,{},activate",
              "C,0,T,T2,{},preempt", "C,0,T,T1,{},start", "T1,{},SEM,M,0,waiting",
              "C,0,T,T1,{},wait", "C,0,T,T2,{},resume", "T2,{},SEM,M,0,released",
              "C,0,T,T1,{},release", "C,0,T,T2,{},terminate", "C,0,T,T1,{},resume",
              "T1,{},R,R,0,start", "T1,{},R,R,0,terminate", "C,0,T,T1,{},terminate",
              "C,0,I,I,{},start", "C,0,I,I,{},terminate"}) {
            now += 1 + job % 3;
            text += fmt::format("{0},C,0,SIG,cycles,0,write,{1}\n"
                                "{0},C,0,SIG,instructions,0,write,{0}\n{0},{2}\n",
                                now, 2 * now, fmt::format(fmt::runtime(row), job));
        }
    }
    return text;
}

Path importInto(const Folder &folder, std::initializer_list<Bytes> captures, DecodeOptions options)
{
    ImportRequest request{.options = std::move(options), .threads = Threading::One};
    for (const Bytes capture : captures)
        request.inputs.push_back(folder.write(std::to_string(request.inputs.size()), capture));
    Path store = folder.path() / "store.cptdb";
    importCapture(request, store, {}, [](const Problem &) { return std::string(); });
    return store;
}

std::vector<std::uint8_t> storeWith(int jobs)
{
    const Folder folder;
    const File file = File::open(importInto(
        folder, {bytesOf(schedule(jobs)), bytesOf(kSamples), bytesOf(kPackets)}, optionsFor({})));
    std::vector<std::uint8_t> bytes(file.size());
    file.read(0, bytes);
    return bytes;
}

TimeRange middleOf(const ConfiguredStore &store)
{
    const TimeRange span = store.capture().span;
    return {span.start + span.length() / 7, span.end - span.length() / 9};
}

Catalog smallCatalog()
{
    Catalog catalog;
    catalog.cores.ensure(CoreId{1});
    catalog.entities.ensure(EntityId{2}).kind = EntityKind::Idle;
    catalog.counters.ensure(CounterId{2});
    catalog.channels.ensure(ChannelId{0});
    catalog.objects.ensure(ObjectId{0});
    return catalog;
}

void readRows(const PackedChunk &chunk, const Columns &rows, Lane lane, CellCounter counter)
{
    static const Catalog catalog = smallCatalog();
    if (!layout::isSound(chunk, lane.kind, catalog))
        return;
    std::vector<layout::SqlValue> values;
    const layout::FieldsOf noFields = [](const Point &) { return std::vector<EventField>(); };
    // Rows are read independently, so a few stand for all.
    for (const std::size_t row : {std::size_t{0}, rows.rows() / 2, rows.rows() - 1}) {
        if (lane.holdsSlices())
            SliceCells(chunk, lane, catalog, counter)(row);
        else if (lane.kind == LaneKind::Jobs)
            JobCells(chunk, true)(row);
        else
            PlainCells(chunk, layout::kindOf(lane.kind).valueColumn)(row);
        for (const layout::TableSpec &table : layout::tableSpecs()) {
            if (table.kind == lane.kind)
                table.expand({chunk, lane, row}, {catalog, noFields}, values);
        }
    }
}

} // namespace

void readChunk(Bytes input)
{
    const std::optional<PackedChunk> chunk = PackedChunk::parse(input);
    if (!chunk)
        throw Failure(ErrorCode::DamagedStore);
    Columns rows;
    chunk->unpackTo(rows);

    std::vector<std::uint8_t> blob;
    PackedChunk::pack(rows, blob);
    const std::optional<PackedChunk> again = PackedChunk::parse(blob);
    require(again && again->span(rows.rows() - 1) == rows.span(rows.rows() - 1),
            "packing keeps the spans");
    for (std::size_t column = Columns::kEnd + 1; column < rows.width(); ++column)
        require(again->column(column)[rows.rows() - 1] == rows.at(column, rows.rows() - 1),
                "packing keeps the cells");

    const Formula formula = Formula::of(CounterId{1});
    for (const CellCounter counter : {CellCounter{}, CellCounter{CounterId{0}},
                                      CellCounter{CounterId{kMaxCounters}, &formula}}) {
        for (const layout::RowKind &kind : layout::rowKinds()) {
            const Lane lane{kind.lane, 0};
            SummaryCells(*chunk, lane.kind, counter, false)(rows.rows() - 1);
            readRows(*chunk, rows, lane, counter);
        }
    }
}

void importAndAnalyse(Bytes input)
{
    const Folder folder;
    const Path path = importInto(folder, {input}, optionsFor(input));
    try {
        ConfiguredStore store(path);
        configure(store, input.size() % 2 != 0);
        for (const Reading read : readings())
            read(store, input.size() % 3 != 0 ? TimeRange::all() : middleOf(store));
    } catch (const Failure &) {
        require(false, "what was imported can be read");
    }
}

void analyseDamagedStore(Bytes input)
{
    struct Choices {
        bool isDense : 1; ///< Whether the store has a pyramid, which makes it slow.
        bool net : 1;
        bool wholeRange : 1;
        std::uint8_t reading : 5;
    } choices{};
    static const std::array stores{storeWith(3), storeWith(70)};

    if (!input.empty())
        std::memcpy(&choices, input.data(), sizeof choices);
    std::vector<Damage> changes(input.empty() ? 0 : (input.size() - 1) / sizeof(Damage));
    for (std::size_t at = 0; at < changes.size(); ++at)
        std::memcpy(&changes[at], &input[1 + at * sizeof(Damage)], sizeof(Damage));

    const Folder folder;
    const Path path = folder.write("store.cptdb", stores[choices.isDense ? 1 : 0]);
    damage(path, changes);
    ConfiguredStore store(path);
    configure(store, choices.net);
    readings()[choices.reading % readings().size()](
        store, choices.wholeRange ? TimeRange::all() : middleOf(store));
}

} // namespace cpt::fuzz
