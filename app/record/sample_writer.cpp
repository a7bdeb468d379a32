#include "app/record/sample_writer.h"

#include "model/core/text.h"

#include <fmt/format.h>

namespace cpt::record {
namespace {

constexpr std::size_t kLongestName = 4096;

std::string shown(std::string_view name)
{
    return name.empty() ? "[unknown]" : printable(name.substr(0, kLongestName));
}

} // namespace

void SampleWriter::map(const Record &record)
{
    m_namer.map(record.pid, {record.values[0], record.values[1], record.values[2], record.text});
}

void SampleWriter::writeCallChain(const Record &record, std::string &text)
{
    for (std::size_t index = 1; index < record.values.size(); ++index) {
        // The byte before a return address is part of the call.
        const std::uint64_t address = record.values[index];
        const CodePlace place = m_namer.placeOf(record.pid, address - (index > 1 ? 1 : 0));
        if (index > 1 && place.module.empty())
            break; // No code lies there, so a function without a frame has misled the kernel.
        text +=
            fmt::format("\t{:x} {} ({})\n", address, shown(place.function), shown(place.module));
        if (place.line > 0)
            text += fmt::format("  {}:{}\n", shown(trimmed(place.file)), place.line);
    }
    text += '\n';
}

} // namespace cpt::record
