#include "tests/fuzz/seeds.h"

#include "model/store/chunks/packed_chunk.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/harness.h"
#include "tests/simulator/simulator.h"
#include "tests/support/ctf_writer.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/itm_model.h"
#include "tests/support/stm_snapshot.h"
#include "tests/support/trace_dat_writer.h"
#include "tests/support/wire_vector.h"
#include "tests/support/zephyr_ctf.h"

#include <map>
#include <numeric>

namespace cpt::fuzz {
namespace {

namespace fs = std::filesystem;

/// Holds the seeds' contents, keyed by "TARGET/seed-NAME".
using Seeds = std::map<std::string, std::string>;

std::string contentOf(const Path &path)
{
    const File file = File::open(path);
    std::vector<std::uint8_t> bytes(file.size());
    file.read(0, bytes);
    return std::string(textOf(bytes));
}

std::string bundled(const std::string &name, const std::string &content)
{
    return std::string(kFileMark) + name + '\n' + content;
}

std::string bundled(const Folder &folder)
{
    std::string bundle;
    for (const fs::directory_entry &file : fs::directory_iterator(folder.path()))
        bundle += bundled(file.path().filename(), contentOf(file));
    return bundle;
}

void addAgent(Seeds &seeds)
{
    namespace wire = test::wire;
    // The fuzz target fills in the frames' sums.
    const QByteArray catalog = QByteArray(wire::kCatalog) + "ff4350 0a 05  00 64 00 01 63  0000"
        + "ff4350 08 04  00 08 10 20  0000";
    const QByteArray block = QByteArray(wire::kBlock).chopped(8) + "51 01 01 02  52 01 01 02"
        + "53 01 01 02  4d 01 01 01  8e 01 01 01 05  94 01 01 03 02  0f 01 01  10 01 01"
        + "d6 01 01 04 00 8020 00 09  15 01 01";
    const QByteArray records = QByteArray::fromHex(block);
    const QByteArray piece = QByteArray::fromHex("ff4350 09")
        + static_cast<char>(2 + records.size()) + QByteArray(2, '\0') + records + "??";
    seeds["agent/seed-spelled"] = wire::image(block).toStdString();
    seeds["agent-stream/seed-core"] = (QByteArray::fromHex(catalog) + records).toStdString();
    seeds["agent-stream/seed-drained"] = (QByteArray::fromHex(catalog) + piece).toStdString();
    seeds["import/seed-agent"] = seeds["detection/seed-agent"] = wire::image().toStdString();

    sim::Workload workload = sim::demoWorkload();
    workload.events = 60;
    sim::StmModel stm;
    seeds["agent/seed-simulated"] =
        textOf(sim::simulate(workload, {.counters = 2, .ringBytes = 2048, .stm = &stm}).image);
    const std::vector<std::uint8_t> stream = stm.takeBytes();
    seeds["stp/seed-simulated"] = textOf(stream);
    seeds["coresight/seed-simulated"] = textOf(sim::formatFrames(0x20, stream));

    sim::Workload loops = sim::randomLoops(1);
    loops.events = 300;
    for (const sim::Recording recording : {sim::Recording::Facts, sim::Recording::Wakeups}) {
        const std::string name = "/seed-loops-" + std::to_string(static_cast<int>(recording));
        seeds["agent" + name] = seeds["import" + name] = textOf(
            sim::simulate(loops, {.counters = 0, .ringBytes = 4096, .recording = recording}).image);
    }
}

std::vector<std::uint8_t> itmPackets()
{
    sim::ItmModel itm;
    itm.synchronise();
    for (unsigned port = 0; port < 16; ++port) {
        itm.exception(15 + port % 2, sim::ExceptionAction::Entered);
        itm.store(port, 8U << port % 3, 0x0A'65'6E'6F);
        itm.timestamp(100 + port);
        itm.exception(15 + port % 2, sim::ExceptionAction::Exited);
        itm.exception(0, sim::ExceptionAction::Returned);
        itm.timestamp(3);
    }
    itm.overflow();
    return itm.bytes();
}

void addHardware(Seeds &seeds)
{
    sim::StmModel stm({.syncBytes = 64});
    for (std::uint16_t store = 0; store < 32; ++store) {
        stm.setTime(std::uint64_t{100} * store);
        stm.store(0x41, sim::stmOffset(store % 16, sim::StmAccess::DataMarkedTimestamped),
                  8U << store % 4, 0x0A'65'6E'6F);
    }
    stm.injectMasterError(0x41);
    stm.injectGlobalError();
    const std::vector<std::uint8_t> stream = stm.takeBytes();
    sim::FrameFormatter formatter;
    formatter.write(0x20, stream);
    formatter.write(1, itmPackets());
    const std::vector<std::uint8_t> frames = formatter.takeFrames();

    seeds["stp/seed-ports"] = seeds["import/seed-stp"] = textOf(stream);
    seeds["itm/seed-ports"] = seeds["detection/seed-itm"] = textOf(itmPackets());
    seeds["coresight/seed-etf"] = seeds["detection/seed-etf"] = textOf(frames);
    seeds["coresight/seed-tpiu"] = textOf(sim::sendThroughPort(frames));
    const Folder snapshot;
    sim::writeStmSnapshot(snapshot.path(), 0x20, sim::formatFrames(0x20, stream));
    seeds["snapshot/seed-stm"] = bundled(snapshot);
}

std::string traceDat(const test::TraceDatTarget &target)
{
    const Folder folder;
    test::TraceDatWriter writer(folder.path() / "trace.dat", target);
    const test::TraceDatWriter::Task task{7, "app"};
    writer.wake(10, 0, task);
    writer.switchTasks(20, 0, {}, writer.kRunnable, task);
    writer.enterIrq(30, 0, 9, "acpi");
    writer.exitIrq(40, 0, 9);
    writer.marker(50, 0, "B|7|work");
    writer.switchTasks(60, 0, task, writer.kSleeping, {});
    writer.finish();
    return contentOf(folder.path() / "trace.dat");
}

std::string lttng()
{
    const Folder folder;
    test::CtfWriter writer(folder.path(), {.counters = {"perf_cpu_cycles"}, .packetBytes = 512});
    const std::array<std::uint64_t, 1> total{100};
    const test::CtfWriter::Thread thread{7, "app"};
    writer.fork({5, 0, total}, thread);
    writer.wake({10, 0, total}, thread);
    writer.switchThreads({20, 0, total}, {0, "swapper"}, 0, thread);
    writer.enterIrq({30, 0, total}, 9, "acpi");
    writer.exitIrq({40, 0, total}, 9);
    writer.discardEvents({50, 0, total});
    writer.switchThreads({60, 0, total}, thread, writer.kSleeping, {0, "swapper"});
    writer.finish();
    return bundled(folder);
}

std::string zephyr(bool isWide)
{
    using enum test::ZephyrCtf::Id;
    test::ZephyrCtf trace(isWide);
    trace.add(1, Create, 64, "main").add(2, Ready, 64, "main").add(3, In, 64, "main");
    trace.add(4, IsrEnter).add(5, IsrExit).add(6, MutexLocked).put(9).put(0, 1);
    trace.add(7, MutexUnlocks).put(9).add(8, Pend, 64, "main").add(9, Out, 64, "main");
    return bundled("metadata", trace.metadata().toStdString())
        + bundled("stream", trace.add(10, Idle).bytes().toStdString());
}

void addStores(Seeds &seeds)
{
    Columns rows(16, 3);
    std::iota(rows.column(Columns::kStart).begin(), rows.column(Columns::kStart).end(), 10);
    std::iota(rows.column(Columns::kEnd).begin(), rows.column(Columns::kEnd).end(), 11);
    for (std::size_t column = Columns::kEnd + 1; column < rows.width(); ++column)
        rows.column(column)[column % 3] = 1;
    std::vector<std::uint8_t> blob;
    PackedChunk::pack(rows, blob);
    seeds["chunk/seed-rows"] = textOf(blob);

    // Copying a field onto itself changes nothing, and gives mutations something to work on.
    const Damage harmless{Damage::CopyField};
    for (char choices = 0; choices < 48; choices += 3)
        seeds["store/seed-" + std::to_string(choices)] =
            choices + std::string(reinterpret_cast<const char *>(&harmless), sizeof harmless);
}

} // namespace

void writeSeeds(const Path &folder)
{
    Seeds seeds{{"trace-dat/seed-64-bit", traceDat({})},
                {"trace-dat/seed-32-bit", traceDat({.longBytes = 4, .bigEndian = true})},
                {"ctf/seed-lttng", lttng()},
                {"ctf/seed-zephyr", zephyr(false)},
                {"ctf/seed-zephyr-wide", zephyr(true)}};
    addAgent(seeds);
    addHardware(seeds);
    addStores(seeds);
    for (const auto &[name, content] : seeds) {
        fs::create_directories((folder / name).parent_path());
        File::create(folder / name).append(bytesOf(content));
    }
}

} // namespace cpt::fuzz
