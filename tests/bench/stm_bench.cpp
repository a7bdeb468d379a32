// Imports STM captures, and has OpenCSD alone decode them, to show the cost as a ratio.
#include "app/import/importer.h"
#include "model/analysis/query/configured_store.h"
#include "tests/simulator/simulator.h"
#include "tests/support/frame_formatter.h"

#include <benchmark/benchmark.h>
#include <opencsd/c_api/opencsd_c_api.h>

#include <random>

namespace {

using namespace cpt;
using Clock = std::chrono::steady_clock;

constexpr std::uint8_t kTraceId = 0x20;
constexpr std::uint64_t kEvents = 3'000'000;

/// Stores the agent's records of 4 cores, 64 tasks and four counters.
void storeAgentRecords(sim::StmModel &stm)
{
    const TemporaryPath ring(std::filesystem::temp_directory_path());
    sim::simulateToFile(ring.path(), sim::steadyWorkload(kEvents), {.stm = &stm});
}

/// Stores timestamped 32-bit words from 4 masters on 8 channels each. Each packet is an event.
void storePlainPackets(sim::StmModel &stm)
{
    std::mt19937 random(1);
    std::uint64_t ticks = 0;
    for (std::uint64_t packet = 0; packet < kEvents; ++packet) {
        stm.setTime(ticks += random() % 1000);
        const auto master = static_cast<std::uint8_t>(sim::firstStmMaster + random() % 4);
        const auto channel = static_cast<std::uint16_t>(random() % 8);
        stm.store(master, sim::stmOffset(channel, sim::StmAccess::DataTimestamped), 32, random());
    }
}

ocsd_datapath_resp_t countPacket(const void *packets, ocsd_datapath_op_t, ocsd_trc_index_t,
                                 const void *)
{
    ++*static_cast<std::uint64_t *>(const_cast<void *>(packets));
    return OCSD_RESP_CONT;
}

/// Does the least that OpenCSD can do with a buffer: deframes it, and splits it into packets.
std::uint64_t countPackets(const Path &path)
{
    const std::unique_ptr<void, decltype(&ocsd_destroy_dcd_tree)> tree(
        ocsd_create_dcd_tree(OCSD_TRC_SRC_FRAME_FORMATTED, OCSD_DFRMTR_FRAME_MEM_ALIGN),
        ocsd_destroy_dcd_tree);
    constexpr unsigned traceIdShift = 16;
    const ocsd_stm_cfg config{
        .reg_tcsr = kTraceId << traceIdShift, .reg_feat3r = 0xFF, .reg_devid = 0xFFFF};
    unsigned char id = 0;
    std::uint64_t packets = 0;
    ocsd_dt_create_decoder(tree.get(), OCSD_BUILTIN_DCD_STM, OCSD_CREATE_FLG_PACKET_PROC, &config,
                           &id);
    ocsd_dt_attach_packet_callback(tree.get(), id, OCSD_C_API_CB_PKT_SINK,
                                   reinterpret_cast<void *>(&countPacket), &packets);

    const File file = File::open(path);
    std::vector<std::uint8_t> piece(std::size_t{1} << 16);
    std::uint32_t used = 1;
    for (std::uint32_t at = 0; at < file.size() && used > 0; at += used) {
        const auto size = static_cast<std::uint32_t>(file.read(at, piece));
        ocsd_dt_process_data(tree.get(), OCSD_OP_DATA, at, size, piece.data(), &used);
    }
    return packets;
}

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Runs OpenCSD and the import in turn, and judges each by its best time.
void stmImport(benchmark::State &state, void (*fill)(sim::StmModel &))
{
    const TemporaryPath capture(std::filesystem::temp_directory_path());
    sim::StmModel stm;
    fill(stm);
    File::create(capture.path()).append(sim::formatFrames(kTraceId, stm.takeBytes()));

    double decoding = std::numeric_limits<double>::infinity();
    double importing = decoding;
    for ([[maybe_unused]] const auto iteration : state) {
        Clock::time_point start = Clock::now();
        const std::uint64_t packets = countPackets(capture.path());
        decoding = std::min(decoding, secondsSince(start));

        const TemporaryPath store(std::filesystem::temp_directory_path());
        start = Clock::now();
        importCapture({{capture.path()}}, store.path(), {},
                      [](const Problem &) { return std::string(); });
        const double seconds = secondsSince(start);
        importing = std::min(importing, seconds);
        state.SetIterationTime(seconds);

        state.counters["packets"] = static_cast<double>(packets);
        state.counters["events"] =
            static_cast<double>(ConfiguredStore(store.path()).capture().events);
    }
    state.counters["opencsd_s"] = decoding;
    state.counters["import_s"] = importing;
    state.counters["ratio"] = importing / decoding;
}

void turns(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(stmImport, agent, storeAgentRecords)->Apply(turns);
BENCHMARK_CAPTURE(stmImport, plain, storePlainPackets)->Apply(turns);

} // namespace
