#include "app/record/sample_writer.h"

#include "decode/perf/notes.h"
#include "model/core/kernel_code.h"
#include "model/core/problem_kinds.h"
#include "model/platform/local_paths.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::record {
namespace {

// These are the PERF_CONTEXT_ values that divide a call chain.
constexpr auto kLowestMarker = static_cast<std::uint64_t>(-4095);
constexpr auto kUserMarker = static_cast<std::uint64_t>(-512);

std::string shown(std::string_view name)
{
    return name.empty() ? "[unknown]" : printable(name);
}

/// The byte before a return address is part of the call. On Arm, bit 0 only says that it is Thumb.
std::uint64_t callBefore(std::uint64_t returnAddress)
{
    return (returnAddress & ~std::uint64_t{1}) - 1;
}

} // namespace

std::vector<Problem> SampleWriter::map(const Record &record, std::string &text)
{
    const CodeNamer::Module *module = m_namer.map(
        record.pid, {record.values[0], record.values[1], record.values[2], record.text, record.ns});
    if (!module)
        return {};
    text += fmt::format("{}{}\t{}\n", perf::kModuleNote, module->key, module->build.spelling());
    std::vector<Problem> problems;
    problems.reserve(module->refusedDebugFiles.size());
    for (const Path &file : module->refusedDebugFiles)
        problems.push_back({ProblemKind::DebugFileMismatch,
                            {file.filename().string(), module->path.filename().string()}});
    return problems;
}

void SampleWriter::writeCallChain(const Record &record, std::string &text)
{
    bool inKernel = false;
    bool isInnermost = true;
    for (const std::uint64_t value : std::span(record.values).subspan(1)) {
        if (value >= kLowestMarker) {
            inKernel = value != kUserMarker;
            isInnermost = true;
            continue;
        }
        const bool isCaller = !std::exchange(isInnermost, false);
        const std::uint64_t address = isCaller ? callBefore(value) : value;
        if (inKernel) {
            // The address would tell any reader of the recording where the kernel lies.
            text += fmt::format("\t0 {} ({})\n", shown(m_namer.kernelFunctionAt(address)),
                                kKernelModule);
            continue;
        }
        const auto [place, linked] = m_namer.codeAt(record.pid, address);
        if (isCaller && place.module.empty())
            break; // No code lies there, so a function without a frame has misled the kernel.
        text += fmt::format("\t{:x} {} ({})\n", linked != 0 ? linked : address,
                            shown(place.function), shown(place.module));
        if (place.line > 0)
            text += fmt::format("  {}:{}\n", shown(trimmed(withoutFolder(place.file))), place.line);
    }
    text += '\n';
}

} // namespace cpt::record
