#pragma once

#include "decode/hwpmc/record.h"
#include "decode/symbols/address_space.h"

#include <set>

namespace cpt::hwpmc {

/// Matches the user's symbol files to images by name. No path in a log is ever opened.
class SymbolFiles {
public:
    explicit SymbolFiles(const std::vector<Path> &files);

    /// Returns the image's symbols, or null. The file may have a suffix, as "kernel.debug" has.
    const Symbols *of(const std::string &image) const;

private:
    std::map<std::string, Symbols> m_byName;
};

/// Tracks where the code of a process or the kernel lies. A log gives only where each image starts.
class Images {
public:
    void exec(const Record &record, const SymbolFiles &files);
    void mapIn(const Record &record, const SymbolFiles &files);
    void mapOut(const Record &record);

    AddressSpace &space() { return m_space; }
    std::size_t count() const { return m_starts.size(); }

private:
    /// `linkedStart` is the address that `start` has in `symbols`.
    void place(const std::string &name, std::uint64_t start, std::uint64_t linkedStart,
               const Symbols *symbols);

    AddressSpace m_space;
    std::set<std::uint64_t> m_starts;
};

} // namespace cpt::hwpmc
