#pragma once

#include "model/core/files.h"

#include <string>
#include <variant>
#include <vector>

namespace cpt::config {

struct Member;

/// A TOML value, and where it lies in the text that it was parsed from.
struct Value {
    using List = std::vector<Value>;
    using Members = std::vector<Member>; ///< of a table, in the order of the text

    /// Dates and times, which no setting takes, are a monostate.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Members> content;
    std::size_t line = 0;
    std::size_t begin = 0; ///< for a table with a header, the header's
    std::size_t end = 0;

    template <typename Type>
    const Type *as() const
    {
        return std::get_if<Type>(&content);
    }

    /// Null unless this is a table that has `key`.
    const Member *find(std::string_view key) const;

    /// As TOML on one line.
    std::string spelling() const;
};

struct Member {
    std::string key;
    Value value;
    std::size_t begin = 0; ///< of the key
};

/// Keys are the same whatever their letter case, and with a hyphen for an underscore.
bool isSameKey(std::string_view left, std::string_view right);

/// The top-level table of `text`, which is UTF-8. Throws Failure, naming `file`, if it is not TOML.
Value parseToml(std::string_view text, const Path &file);

} // namespace cpt::config
