#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

// The named values that an event carries.
namespace cpt {

/// Holds an integer that reads best in hexadecimal, such as an address or a mask.
struct Hex {
    std::uint64_t bits = 0;

    bool operator==(const Hex &) const = default;
};

/// Stores keep the order of the value's types.
template <typename Text>
struct BasicField {
    Text name;
    std::variant<std::int64_t, Hex, double, Text> value;

    bool operator==(const BasicField &) const = default;
};

/// A decoder reports fields that borrow their text, and a store returns fields that own it.
using FieldView = BasicField<std::string_view>;
using EventField = BasicField<std::string>;

/// Numbers the lists of fields on one channel, from 1.
enum class FieldsId : std::uint32_t { None = 0 };

/// Past this many, an event's last field counts those that were left out.
constexpr std::size_t kMaxFields = 250;

} // namespace cpt
