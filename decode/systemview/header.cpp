#include "decode/systemview/header.h"

#include "decode/common/bytes.h"
#include "model/core/text.h"

#include <algorithm>
#include <map>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMaxHeaderBytes = 65'536;
constexpr std::uint64_t kMaxListedCores = 64;

using CoresByOffset = std::map<std::uint64_t, std::size_t>;

/// Reads a line such as "Offset Core1 12262", which counts from the end of the header.
void readOffset(std::string_view line, CoresByOffset &cores)
{
    constexpr std::string_view prefix = "Offset Core";
    if (!startsWithIgnoringCase(line, prefix))
        return;
    line.remove_prefix(prefix.size());
    const std::string_view number = line.substr(0, line.find_first_of(" \t"));
    const auto core = parseDigits(number);
    const auto offset = parseDigits(trimmed(line.substr(number.size())));
    if (!core || !offset || *core >= kMaxListedCores)
        return;
    std::erase_if(cores, [&](const auto &each) { return each.second == *core; });
    cores[*offset] = static_cast<std::size_t>(*core);
}

} // namespace

Header Header::of(const File &file)
{
    Header header{.regions = {}};
    std::vector<std::uint8_t> bytes(kMaxHeaderBytes);
    const std::string_view text = asText(bytes).substr(0, file.read(0, bytes));
    CoresByOffset cores;
    std::size_t size = 0;
    while (text.substr(size).starts_with(';')) {
        const std::size_t end = text.find('\n', size);
        if (end == std::string_view::npos)
            break;
        const std::string_view line = trimmed(text.substr(size + 1, end - size - 1));
        header.namesSystemView |= line.find("SEGGER SystemView") != std::string_view::npos;
        header.byEspressif |=
            line.starts_with("Author") && line.find("Espressif") != std::string_view::npos;
        header.coreInId |= line == "ESP_Extension";
        readOffset(line, cores);
        size = end + 1;
    }

    header.listsCores = !cores.empty();
    if (std::ranges::none_of(cores, [](const auto &each) { return each.second == 0; }))
        cores.try_emplace(0, 0);
    for (const auto &[offset, core] : cores) {
        const std::uint64_t start = size + std::min(offset, file.size() - size);
        header.lacksRegion |= offset > file.size() - size;
        if (!header.regions.empty())
            header.regions.back().end = start;
        header.regions.push_back({core, start, file.size()});
    }
    return header;
}

} // namespace cpt::systemview
