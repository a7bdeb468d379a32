#pragma once

#include "model/core/files.h"

namespace cpt::fuzz {

/// One change to a store. Mutating the file's bytes would only test SQLite, so an input is a list
/// of these. Each number is taken modulo how many there are to choose from.
struct Damage {
    enum Kind : std::uint8_t {
        SetField, ///< of any table
        ClearField,
        CopyField, ///< from the row that `value` gives
        DeleteRow,
        PatchBlob, ///< `value` replaces the word at `item`
        SetCell,   ///< of a chunk, which stays well formed; `item` is the row in it
        Kinds
    };

    std::uint8_t kind;
    std::uint8_t table;
    std::uint8_t column;
    std::uint8_t row;
    std::uint32_t item;
    std::int64_t value;
};

void damage(const Path &store, std::span<const Damage> changes);

} // namespace cpt::fuzz
