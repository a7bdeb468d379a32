#pragma once

#include "model/platform/files.h"

namespace cpt::fuzz {

/// Describes one change to a store. Mutating the file's bytes would only test SQLite, so an input
/// is a list of these. Each number is taken modulo the number of choices.
struct Damage {
    enum Kind : std::uint8_t {
        SetField, ///< Sets a field of any table.
        ClearField,
        CopyField, ///< Copies the field from the row that `value` gives.
        DeleteRow,
        PatchBlob, ///< Replaces the word at `item` with `value`.
        SetCell,   ///< Sets a cell in row `item` of a chunk, which stays well formed.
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
