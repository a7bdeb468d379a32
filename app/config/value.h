#pragma once

#include "model/platform/files.h"

#include <string>
#include <variant>
#include <vector>

namespace cpt::config {

struct Member;

/// Holds a TOML value, and where it lies in the text that it was parsed from.
struct Value {
    using List = std::vector<Value>;
    using Members = std::vector<Member>; ///< A table's members, in the order of the text.

    /// Dates and times, which no setting takes, are a monostate.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Members> content;
    std::size_t line = 0;
    std::size_t begin = 0; ///< For a table with a header, the start of the header.
    std::size_t end = 0;

    template <typename Type>
    const Type *as() const
    {
        return std::get_if<Type>(&content);
    }

    /// Returns null unless this is a table that has `key`.
    const Member *find(std::string_view key) const;

    /// Returns the value as TOML on one line.
    std::string spelling() const;
};

struct Member {
    std::string key;
    Value value;
    std::size_t begin = 0; ///< The start of the key.
};

/// Compares keys, ignoring letter case and treating a hyphen as an underscore.
bool isSameKey(std::string_view left, std::string_view right);

/// Returns the top-level table of UTF-8 `text`. Throws Failure, naming `file`, if it is not TOML.
Value parseToml(std::string_view text, const Path &file);

} // namespace cpt::config
