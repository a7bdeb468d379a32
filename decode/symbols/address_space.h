#pragma once

#include "decode/symbols/symbols.h"

#include <map>

namespace cpt {

/// Maps the programs and libraries of one process, or of a firmware, to where each was loaded.
class AddressSpace {
public:
    struct Mapping {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t linkedStart = 0; ///< The address that `start` has in `symbols`.
        std::string module;
        const Symbols *symbols = nullptr; ///< May be null; must outlive the address space.
    };

    AddressSpace() = default;

    /// Makes a firmware's address space, in which all addresses are as they were linked.
    explicit AddressSpace(const Symbols &symbols);

    /// Adds a mapping, which replaces whatever it overlaps.
    void map(Mapping mapping);

    /// Returns null if nothing is mapped at `address`.
    const Mapping *mappingAt(std::uint64_t address) const;

    /// Where even the module is unknown, the function is the address in hexadecimal.
    CodePlace placeOf(std::uint64_t address) const;

    /// `chain` is a PC and then return addresses, innermost first. Always pass the same `stacks`.
    StackId stackOf(std::span<const std::uint64_t> chain, CallStacks &stacks);

    /// Returns the module or address of the first sample whose function had no name, if any.
    const std::string &firstUnnamed() const { return m_firstUnnamed; }

private:
    std::map<std::uint64_t, Mapping> m_mappings; ///< By start.
    std::unordered_map<std::uint64_t, PlaceId> m_known;
    std::string m_firstUnnamed;
};

} // namespace cpt
