#include "model/core/call_stacks.h"

#include "model/core/catalog.h"
#include "model/core/kernel_code.h"
#include "model/platform/local_paths.h"

#include <algorithm>
#include <array>

namespace cpt {
namespace {

/// Instances of a template may differ only near the ends of very long names, so a name that must
/// be cut ends in a digest of the whole.
std::string cleanFunctionName(std::string_view name)
{
    constexpr std::size_t longest = 4096;
    constexpr std::size_t digestBytes = 32;
    std::string clean = printable(name);
    if (clean.size() <= longest)
        return clean;
    std::uint64_t digest = 0xCBF29CE484222325U; // FNV-1a is the same on every machine.
    for (const char byte : clean)
        digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    std::size_t end = longest - digestBytes;
    while ((static_cast<unsigned char>(clean[end]) & 0xC0U) == 0x80U) // Inside a character.
        --end;
    return clean.substr(0, end) + "… #" + std::to_string(digest);
}

} // namespace

bool isKernelModule(std::string_view module)
{
    if (module.starts_with("[kernel.") || module.starts_with("[guest.kernel") || module == "vmlinux"
        || module.starts_with("vmlinux-") || module.starts_with("vmlinux.")
        || module.ends_with(".ko") || module.find(".ko.") != std::string_view::npos)
        return true;
    if (module.size() < 3 || !module.starts_with('[') || !module.ends_with(']'))
        return false;

    // perf puts a kernel module's name in brackets, as Linux does a process's special mappings.
    constexpr std::array ofProcess{"anon", "heap",   "sigpage", "stack",   "unknown",  "uprobes",
                                   "vdso", "vdso32", "vdsox32", "vectors", "vsyscall", "vvar"};
    const std::string_view name = module.substr(1, module.size() - 2);
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos
        && std::ranges::count(ofProcess, name) == 0;
}

PlaceId CallStacks::place(const CodePlace &place)
{
    std::string key = std::to_string(place.line);
    if (place.function.size() > kMaxNameBytes)
        key.append(1, ' ').append(std::to_string(StringHash()(place.function)));
    for (const std::string *part : {&place.function, &place.module, &place.file})
        key.append(1, '\n').append(*part, 0, kMaxNameBytes);
    if (const auto known = m_placeIds.find(key); known != m_placeIds.end())
        return known->second;
    return m_places.size() < kMaxPlaces ? m_placeIds[std::move(key)] = addPlace(place)
                                        : addPlace(place);
}

PlaceId CallStacks::addPlace(const CodePlace &place)
{
    if (m_places.size() < kMaxPlaces)
        return m_places.add({cleanFunctionName(place.function),
                             cleanName(withoutFolder(place.module)),
                             cleanName(withoutFolder(place.file)), place.line});
    const auto unknown = static_cast<PlaceId>(kMaxPlaces);
    m_places.ensure(unknown);
    return unknown;
}

} // namespace cpt
