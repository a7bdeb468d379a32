#pragma once

#include "app/config/value.h"
#include "model/core/failure.h"
#include "model/core/time.h"

#include <functional>
#include <optional>

// These classes read settings. Any mistake throws a Failure with the file, line and key.
namespace cpt::config {

/// Holds the value of one key, or one item of its list. A getter returns nothing if the key is
/// absent. An `example` is a valid value as TOML, which the error message shows.
class Field {
public:
    Field(const Path &file, std::string key, const Value *value);

    explicit operator bool() const { return m_value != nullptr; }
    bool isText() const { return m_value && m_value->as<std::string>(); }
    std::size_t line() const { return m_value ? m_value->line : 0; }

    /// Returns text that is never empty. An integer counts as its digits.
    std::optional<std::string> text(std::string_view example = "\"Name\"") const;
    std::optional<double> real(std::string_view example = "1.5") const;
    std::optional<bool> boolean() const;

    /// Reads a duration such as "1.5ms", which must be above zero and have a unit.
    std::optional<Duration> duration() const;

    /// Returns a rate in hertz, written as 100e6 or "100 MHz".
    std::optional<std::uint64_t> rate() const;

    /// Returns the path, resolved against the config's folder.
    std::optional<Path> path(std::string_view example) const;

    /// Reads an integer, which may also be written as 100e6 or "0x20".
    template <typename Integer>
    std::optional<Integer> integer(std::int64_t least, std::int64_t most) const
    {
        return m_value ? std::optional(static_cast<Integer>(whole(least, most))) : std::nullopt;
    }

    /// Returns the value's index in `names`, ignoring letter case.
    template <typename Index = std::size_t>
    std::optional<Index> choice(std::span<const std::string_view> names) const
    {
        return m_value ? std::optional(static_cast<Index>(indexIn(names))) : std::nullopt;
    }

    /// Returns what `parse` makes of the text. `parse` must return an empty optional for bad text.
    template <typename Parse>
    auto parsed(Parse parse, std::string_view example) const
    {
        decltype(parse(std::string())) result;
        if (m_value && !(result = parse(*text(example))))
            reject(example);
        return result;
    }

    /// Returns a list's items. A lone value counts as one item, and an absent key as none.
    std::vector<Field> items() const;

    /// Throws Failure, showing `example`, or saying that the value is an ambiguous number.
    [[noreturn]] void reject(std::string_view example) const;

    /// Throws a Failure whose arguments are the file, the line, the key and then `details`.
    [[noreturn]] void fail(ErrorCode code, std::vector<std::string> details) const;

private:
    friend class Table;

    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    std::size_t indexIn(std::span<const std::string_view> names) const;

    const Path *m_file;
    std::string m_key;
    const Value *m_value;
};

/// Reads one table. Once the reader has returned, any key that it did not ask for is an error. A
/// reader must therefore ask for every key that it knows, whatever the other keys hold.
class Table {
public:
    using Reader = std::function<void(Table &)>;

    /// Reads `top`, which was parsed from `file`.
    static void read(const Path &file, const Value &top, const Reader &reader);

    Field operator[](std::string_view key);

    /// An absent key is an error once the reader has returned. A misspelt key is reported first.
    Field required(std::string_view key);

    /// Throws Failure if both keys are present.
    void exclude(std::string_view key, std::string_view other) const;

    /// Reads each [[key]].
    void entries(std::string_view key, const Reader &reader);

    std::size_t line() const { return m_value.line; }

private:
    Table(const Path &file, const Value &value, std::string prefix);

    void readWith(const Reader &reader);

    const Path &m_file;
    const Value &m_value;
    std::string m_prefix; ///< What precedes its keys in messages, such as "channel."
    std::vector<std::string> m_known;
    std::string m_missing;
};

} // namespace cpt::config
