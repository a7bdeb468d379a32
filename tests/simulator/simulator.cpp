#include "tests/simulator/simulator.h"

#include "tests/simulator/machine.h"
#include "tests/simulator/mapped_file.h"

#include <counterpoint/wire.h>

#include <algorithm>
#include <stdexcept>

namespace cpt::sim {
namespace {

constexpr std::size_t blockBytes = CPT_BLOCK_BYTES;

constexpr std::size_t bytesOfCore(std::size_t blocks)
{
    return CPT_CATALOG_BYTES + blocks * blockBytes;
}

constexpr std::size_t bytesOfImage(std::size_t blocksPerCore)
{
    return CPT_WIRE_RING_HEADER_BYTES + CPT_CORES * bytesOfCore(blocksPerCore);
}

std::size_t takeVarint(const std::uint8_t *&at)
{
    std::size_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        value |= std::size_t{*at & 0x7FU} << shift;
        if (*at++ < 0x80)
            return value;
    }
}

std::size_t sequenceNumber(const std::uint8_t *block)
{
    const std::uint8_t *field = block + CPT_WIRE_FRAME_HEAD_BYTES;
    takeVarint(field); // version
    takeVarint(field); // core
    return takeVarint(field);
}

/// Rehearses the run with rings of one block, whose last sequence numbers say how many were filled.
/// That doubles the time, but a safe estimate would make the file several times too large.
std::size_t blocksNeeded(const Workload &workload, Options options)
{
    options.keepSlices = false;
    std::vector<std::uint8_t> image(bytesOfImage(1));
    Machine(workload, options).run(image, nullptr);

    std::size_t blocks = 0;
    for (unsigned core = 0; core < workload.cores; ++core) {
        const std::size_t ring =
            CPT_WIRE_RING_HEADER_BYTES + core * bytesOfCore(1) + CPT_CATALOG_BYTES;
        blocks = std::max(blocks, sequenceNumber(&image[ring]) + 1);
    }
    return blocks;
}

std::size_t imageBytes(const Workload &workload, const Options &options)
{
    if (!options.ringBytes)
        return bytesOfImage(blocksNeeded(workload, options));
    if (*options.ringBytes < blockBytes)
        throw std::invalid_argument("A ring needs at least 1,024 bytes");
    return bytesOfImage(*options.ringBytes / blockBytes);
}

} // namespace

Capture simulate(const Workload &workload, const Options &options)
{
    Capture capture;
    capture.image.resize(imageBytes(workload, options));
    capture.truth = Machine(workload, options).run(capture.image, options.stm);
    return capture;
}

Truth simulateToFile(const std::filesystem::path &path, const Workload &workload,
                     const Options &options)
{
    const MappedFile file(path, imageBytes(workload, options));
    return Machine(workload, options).run(file.bytes(), options.stm);
}

} // namespace cpt::sim
