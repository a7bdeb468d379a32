#pragma once

#include "decode/btf/row.h"
#include "decode/common/options.h"
#include "model/core/text.h"

namespace cpt::btf {

/// Holds what the '#' lines have said so far. They may stand anywhere, and more than once.
class Header {
public:
    /// Takes the text after '#'. Returns whether it is a parameter that only BTF has.
    bool read(std::string_view text);

    /// Replaces the numbers of numeric mode with their names.
    void resolve(Row &row) const;

    /// Returns the time unit that the file states, if any.
    std::optional<TickScale> scale() const;

    /// Returns whether the file exports a capture of unknown rate. Its unit is then meaningless.
    bool countsTicks() const { return m_countsTicks; }

    /// Returns whether the file says that a simulator or a generator wrote it.
    bool simulated() const { return m_simulated; }

private:
    StringMap<std::string> m_entities;
    StringMap<std::string> m_types;
    StringMap<std::string> *m_openTable = nullptr;
    std::optional<std::uint64_t> m_picoseconds;
    bool m_countsTicks = false;
    bool m_simulated = false;
};

} // namespace cpt::btf
