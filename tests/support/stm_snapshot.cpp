#include "tests/support/stm_snapshot.h"

#include <fmt/core.h>

#include <fstream>
#include <stdexcept>
#include <string_view>

namespace cpt::sim {
namespace {

constexpr std::string_view bufferName = "etf.bin";

constexpr std::string_view snapshotIni = R"([snapshot]
version=1.0

[device_list]
device0=stm.ini

[trace]
metadata=trace.ini
)";

constexpr std::string_view deviceIni = R"([device]
name=STM_0
class=trace_source
type=STM

[regs]
STMTCSR(0x3A0)=0x{:08X}
)";

constexpr std::string_view traceIni = R"([trace_buffers]
buffers=buffer0

[buffer0]
name=ETF_0
file={}
format=coresight

[source_buffers]
STM_0=ETF_0
)";

std::uint32_t controlRegister(std::uint32_t traceId)
{
    constexpr std::uint32_t enabledWithTimestampsAndSync = 0x7;
    return traceId << 16 | enabledWithTimestampsAndSync;
}

void writeFile(const std::filesystem::path &path, std::string_view content)
{
    std::ofstream file(path, std::ios::binary);
    if (!(file << content << std::flush))
        throw std::runtime_error("Cannot write " + path.string());
}

} // namespace

std::filesystem::path writeStmSnapshot(const std::filesystem::path &folder, std::uint8_t traceId,
                                       std::span<const std::uint8_t> frames)
{
    std::filesystem::create_directories(folder);
    writeFile(folder / "snapshot.ini", snapshotIni);
    writeFile(folder / "stm.ini", fmt::format(deviceIni, controlRegister(traceId)));
    writeFile(folder / "trace.ini", fmt::format(traceIni, bufferName));
    writeFile(folder / bufferName, {reinterpret_cast<const char *>(frames.data()), frames.size()});
    return folder / bufferName;
}

} // namespace cpt::sim
