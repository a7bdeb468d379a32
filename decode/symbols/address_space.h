#pragma once

#include "decode/symbols/symbols.h"

#include <map>

namespace cpt {

/// The programs and libraries of one process, or of a firmware, and where each was loaded.
class AddressSpace {
public:
    struct Mapping {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t linkedStart = 0; ///< the address that `start` has in `symbols`
        std::string module;
        const Symbols *symbols = nullptr; ///< may be null; must outlive this
    };

    AddressSpace() = default;

    /// A firmware's: all addresses are as they were linked.
    explicit AddressSpace(const Symbols &symbols);

    /// It takes the place of whatever it overlaps.
    void map(Mapping mapping);

    /// Where even the module is unknown, the function is the address in hexadecimal.
    CodePlace placeOf(std::uint64_t address) const;

    /// `chain` is a PC and then return addresses, innermost first. Use one `stacks` only.
    StackId stackOf(std::span<const std::uint64_t> chain, CallStacks &stacks);

    /// The module or address of the first sample whose function had no name, if there was one.
    const std::string &firstUnnamed() const { return m_firstUnnamed; }

private:
    std::map<std::uint64_t, Mapping> m_mappings; ///< by start
    std::unordered_map<std::uint64_t, PlaceId> m_known;
    std::string m_firstUnnamed;
};

} // namespace cpt
