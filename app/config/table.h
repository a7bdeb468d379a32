#pragma once

#include "app/config/value.h"
#include "model/core/failure.h"
#include "model/core/time.h"

#include <functional>
#include <optional>

// The tools for reading settings. Whatever is wrong throws a Failure with the file, line and key.
namespace cpt::config {

/// The value of one key, or one item of its list. A getter gives nothing if the key is absent. An
/// `example` is a good value as TOML, for the message.
class Field {
public:
    Field(const Path &file, std::string key, const Value *value);

    explicit operator bool() const { return m_value != nullptr; }
    bool isText() const { return m_value && m_value->as<std::string>(); }
    std::size_t line() const { return m_value ? m_value->line : 0; }

    /// Never empty. An integer counts as its digits.
    std::optional<std::string> text(std::string_view example = "\"Name\"") const;
    std::optional<double> real(std::string_view example = "1.5") const;
    std::optional<bool> boolean() const;

    /// Such as "1.5ms". It is above zero, and must have a unit.
    std::optional<Duration> duration() const;

    /// In hertz, from 100e6 or "100 MHz".
    std::optional<std::uint64_t> rate() const;

    /// Relative to the config's folder.
    std::optional<Path> path(std::string_view example) const;

    /// Also if written as 100e6 or "0x20".
    template <typename Integer>
    std::optional<Integer> integer(std::int64_t least, std::int64_t most) const
    {
        return m_value ? std::optional(static_cast<Integer>(whole(least, most))) : std::nullopt;
    }

    /// The index of one of `names`, whatever its letter case.
    template <typename Index = std::size_t>
    std::optional<Index> choice(std::span<const std::string_view> names) const
    {
        return m_value ? std::optional(static_cast<Index>(indexIn(names))) : std::nullopt;
    }

    /// What `parse` makes of the text. It returns an optional, which is empty for bad text.
    template <typename Parse>
    auto parsed(Parse parse, std::string_view example) const
    {
        decltype(parse(std::string())) result;
        if (m_value && !(result = parse(*text(example))))
            reject(example);
        return result;
    }

    /// The items of a list. A lone value is a list of one, and an absent one a list of none.
    std::vector<Field> items() const;

    /// Where the value is an ambiguous number, the message says that instead.
    [[noreturn]] void reject(std::string_view example) const;

    /// The failure's arguments are the file, the line, the key and then `details`.
    [[noreturn]] void fail(ErrorCode code, std::vector<std::string> details) const;

private:
    friend class Table;

    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    std::size_t indexIn(std::span<const std::string_view> names) const;

    const Path *m_file;
    std::string m_key;
    const Value *m_value;
};

/// One table. Once its reader has returned, any key that was not asked for is an error, so a reader
/// asks for every key that it knows, whatever the others hold.
class Table {
public:
    using Reader = std::function<void(Table &)>;

    /// Reads `top`, which was parsed from `file`.
    static void read(const Path &file, const Value &top, const Reader &reader);

    Field operator[](std::string_view key);

    /// If it is absent, that is an error once the reader has returned; a misspelt key comes first.
    Field required(std::string_view key);

    /// Throws if both are there.
    void exclude(std::string_view key, std::string_view other) const;

    /// Reads each [[key]].
    void entries(std::string_view key, const Reader &reader);

    std::size_t line() const { return m_value.line; }

private:
    Table(const Path &file, const Value &value, std::string prefix);

    void readWith(const Reader &reader);

    const Path &m_file;
    const Value &m_value;
    std::string m_prefix; ///< of its keys in messages, such as "channel."
    std::vector<std::string> m_known;
    std::string m_missing;
};

} // namespace cpt::config
