#include "decode/symbols/address_space.h"

#include <fmt/format.h>

namespace cpt {
namespace {

constexpr std::uint64_t kLastAddress = ~std::uint64_t{0};

} // namespace

AddressSpace::AddressSpace(const Symbols &symbols)
{
    map({.size = kLastAddress, .symbols = &symbols});
}

void AddressSpace::map(Mapping mapping)
{
    mapping.size = std::min(mapping.size, kLastAddress - mapping.start);
    const std::uint64_t end = mapping.start + mapping.size;
    // An earlier mapping keeps what it has beyond the new one's end.
    if (auto last = m_mappings.lower_bound(end); last != m_mappings.begin()) {
        Mapping rest = (--last)->second;
        if (const std::uint64_t covered = end - rest.start; covered < rest.size) {
            rest.start = end;
            rest.size -= covered;
            rest.linkedStart += covered;
            m_mappings.emplace(end, std::move(rest));
        }
    }
    m_mappings.erase(m_mappings.lower_bound(mapping.start), m_mappings.lower_bound(end));
    if (mapping.size > 0)
        m_mappings.emplace(mapping.start, std::move(mapping));
    m_known.clear();
}

const AddressSpace::Mapping *AddressSpace::mappingAt(std::uint64_t address) const
{
    const auto after = m_mappings.upper_bound(address);
    const Mapping *mapping = after == m_mappings.begin() ? nullptr : &std::prev(after)->second;
    return mapping && address - mapping->start < mapping->size ? mapping : nullptr;
}

CodePlace AddressSpace::placeOf(std::uint64_t address) const
{
    CodePlace place;
    if (const Mapping *mapping = mappingAt(address)) {
        if (mapping->symbols)
            place = mapping->symbols->placeOf(mapping->linkedStart + address - mapping->start);
        if (!mapping->module.empty())
            place.module = mapping->module;
    }
    if (place.function.empty() && place.module.empty())
        place.function = fmt::format("{:#x}", address);
    return place;
}

StackId AddressSpace::stackOf(std::span<const std::uint64_t> chain, CallStacks &stacks)
{
    if (m_known.size() > CallStacks::kMaxPlaces)
        m_known.clear();
    StackId stack = StackId::None;
    for (std::size_t depth = chain.size(); depth-- > 0;) {
        // The byte before a return address is part of the call, which may be its function's last.
        const std::uint64_t address = chain[depth] - (depth > 0 ? 1 : 0);
        const auto [known, isNew] = m_known.try_emplace(address);
        if (isNew) {
            const CodePlace place = placeOf(address);
            known->second = stacks.place(place);
            if (m_firstUnnamed.empty() && depth == 0
                && (place.function.empty() || place.module.empty()))
                m_firstUnnamed = place.function + place.module;
        }
        stack = stacks.push(stack, known->second);
    }
    return stack;
}

} // namespace cpt
