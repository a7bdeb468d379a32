#include "app/config/table.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"
#include "model/core/typed.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace cpt::config {
namespace {

Failure failureAt(ErrorCode code, const Path &file, std::size_t line, const std::string &key,
                  const std::string &detail = {})
{
    return Failure(code, {file.string(), std::to_string(line), key, detail});
}

std::optional<double> realIn(const Value &value)
{
    double number = NAN;
    if (const auto *real = value.as<double>()) {
        number = *real;
    } else if (const auto *integer = value.as<std::int64_t>()) {
        number = static_cast<double>(*integer);
    } else if (const auto *text = value.as<std::string>()) {
        if (const auto typed = parseNumber(*text); typed && typed->unit.empty())
            number = typed->value.real();
    }
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> integerIn(const Value &value)
{
    if (const auto *integer = value.as<std::int64_t>())
        return *integer;
    if (const auto *text = value.as<std::string>(); text && parseInteger(trimmed(*text)))
        return parseInteger(trimmed(*text));
    const std::optional<double> real = realIn(value);
    if (!real || std::abs(*real) > 0x1p53 || *real != std::floor(*real))
        return std::nullopt;
    return static_cast<std::int64_t>(*real);
}

} // namespace

Field::Field(const Path &file, std::string key, const Value *value)
    : m_file(&file), m_key(std::move(key)), m_value(value)
{
}

std::optional<std::string> Field::text(std::string_view example) const
{
    if (!m_value)
        return std::nullopt;
    if (m_value->as<std::int64_t>())
        return m_value->spelling();
    if (!isText() || trimmed(*m_value->as<std::string>()).empty())
        reject(example);
    return std::string(trimmed(*m_value->as<std::string>()));
}

std::optional<double> Field::real(std::string_view example) const
{
    if (m_value && !realIn(*m_value))
        reject(example);
    return m_value ? realIn(*m_value) : std::nullopt;
}

std::optional<bool> Field::boolean() const
{
    if (m_value && m_value->as<bool>())
        return *m_value->as<bool>();
    return parsed(
        [](std::string_view word) -> std::optional<bool> {
            if (equalsIgnoringCase(word, "true") || equalsIgnoringCase(word, "false"))
                return equalsIgnoringCase(word, "true");
            return std::nullopt;
        },
        "true | false");
}

std::optional<Duration> Field::duration() const
{
    return parsed(
        [](std::string_view words) {
            const std::optional<Duration> time = parseDuration(words);
            return hasUnit(words) && time > Duration() ? time : std::nullopt;
        },
        "\"1.5ms\"");
}

std::optional<std::uint64_t> Field::rate() const
{
    if (isText() && !integerIn(*m_value))
        return parsed(parseRate, R"(100e6 | "100 MHz")");
    return integer<std::uint64_t>(1, kMostClockHz);
}

std::optional<Path> Field::path(std::string_view example) const
{
    std::optional<std::string> name = text(example);
    if (!name)
        return std::nullopt;
    // TOML has turned "build\fw.elf" into a name with a form feed.
    if (m_value->as<std::string>()
        && m_value->as<std::string>()->find_first_of("\b\t\n\f\r") != std::string::npos)
        fail(ErrorCode::ConfigBackslash, {});
    if (std::error_code ignored; !std::filesystem::exists(m_file->parent_path() / *name, ignored))
        std::ranges::replace(*name, '\\', '/');
    return m_file->parent_path() / *name;
}

std::vector<Field> Field::items() const
{
    if (!m_value)
        return {};
    if (!m_value->as<Value::List>())
        return {*this};
    std::vector<Field> fields;
    for (const Value &item : *m_value->as<Value::List>())
        fields.emplace_back(*m_file, m_key, &item);
    return fields;
}

void Field::reject(std::string_view example) const
{
    if (const std::string *typed = m_value ? m_value->as<std::string>() : nullptr) {
        if (const auto meanings = interpretationsOf(*typed))
            fail(ErrorCode::ConfigAmbiguous, {*typed, meanings->first, meanings->second});
    }
    fail(ErrorCode::ConfigBadValue, {std::string(example)});
}

void Field::fail(ErrorCode code, std::vector<std::string> details) const
{
    details.insert(details.begin(), {m_file->string(), std::to_string(line()), m_key});
    throw Failure(code, std::move(details));
}

std::int64_t Field::whole(std::int64_t least, std::int64_t most) const
{
    const std::optional<std::int64_t> number = integerIn(*m_value);
    if (!number || *number < least || *number > most)
        reject(std::to_string(least) + " … " + std::to_string(most));
    return *number;
}

std::size_t Field::indexIn(std::span<const std::string_view> names) const
{
    const std::string all = fmt::format("\"{}\"", fmt::join(names, "\" | \""));
    const std::string word = *text(all);
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return isSameKey(name, word); });
    if (found == names.end())
        reject(all);
    return static_cast<std::size_t>(found - names.begin());
}

Table::Table(const Path &file, const Value &value, std::string prefix)
    : m_file(file), m_value(value), m_prefix(std::move(prefix))
{
}

void Table::read(const Path &file, const Value &top, const Reader &reader)
{
    assert(top.as<Value::Members>());
    Table(file, top, {}).readWith(reader);
}

Field Table::operator[](std::string_view key)
{
    m_known.emplace_back(key);
    const Member *member = m_value.find(key);
    return {m_file, m_prefix + std::string(key), member ? &member->value : nullptr};
}

Field Table::required(std::string_view key)
{
    if (!m_value.find(key) && m_missing.empty())
        m_missing = key;
    return (*this)[key];
}

void Table::exclude(std::string_view key, std::string_view other) const
{
    const Member *first = m_value.find(key);
    const Member *second = m_value.find(other);
    if (first && second)
        throw failureAt(ErrorCode::ConfigConflict, m_file,
                        std::max(first->value.line, second->value.line), first->key, second->key);
}

void Table::entries(std::string_view key, const Reader &reader)
{
    for (const Field &child : (*this)[key].items()) {
        if (!child.m_value->as<Value::Members>())
            child.reject("[[" + child.m_key + "]]");
        Table(m_file, *child.m_value, child.m_key + '.').readWith(reader);
    }
}

void Table::readWith(const Reader &reader)
{
    reader(*this);
    for (const Member &member : *m_value.as<Value::Members>()) {
        if (std::ranges::none_of(
                m_known, [&](const std::string &key) { return isSameKey(key, member.key); }))
            throw failureAt(ErrorCode::ConfigUnknownKey, m_file, member.value.line,
                            m_prefix + member.key, m_prefix + nearestName(member.key, m_known));
        if (const Member *first = m_value.find(member.key); first != &member)
            throw failureAt(ErrorCode::ConfigConflict, m_file, member.value.line, member.key,
                            first->key);
    }
    if (!m_missing.empty())
        throw failureAt(ErrorCode::ConfigMissingKey, m_file, line(), m_missing);
}

} // namespace cpt::config
