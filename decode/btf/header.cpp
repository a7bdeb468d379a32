#include "decode/btf/header.h"

#include "decode/btf/dialect.h"
#include "model/core/catalog.h"

namespace cpt::btf {
namespace {

/// Splits off the first word.
std::pair<std::string_view, std::string_view> splitWord(std::string_view text)
{
    constexpr std::string_view gaps = " \t,;:=\"";
    const std::size_t end = std::min(text.find_first_of(gaps), text.size());
    const std::size_t next = std::min(text.find_first_not_of(gaps, end), text.size());
    return {text.substr(0, end), trimmed(text.substr(next))};
}

void addMapping(StringMap<std::string> &map, std::string_view text)
{
    const auto [number, name] = splitWord(text);
    if (parseDigits(number) && !name.empty() && map.size() < kMaxEntities)
        map.insert_or_assign(std::string(number), std::string(name));
}

void lookUp(const StringMap<std::string> &map, std::string_view &field)
{
    if (map.empty() || field.empty() || !isDigit(field.front()))
        return;
    if (const auto found = map.find(field); found != map.end())
        field = found->second;
}

bool mentions(std::string_view text, std::string_view word)
{
    for (; !text.empty(); text.remove_prefix(1)) {
        if (startsWithIgnoringCase(text, word))
            return true;
    }
    return false;
}

} // namespace

bool Header::read(std::string_view text)
{
    if (text.starts_with('-')) { // This is an entry in a table of version 1.0.
        if (m_openTable)
            addMapping(*m_openTable, text.substr(1));
        return false;
    }

    const auto [word, value] = splitWord(text);
    const auto is = [&word = word](std::string_view name) {
        return equalsIgnoringCase(word, name);
    };
    m_openTable = is("entityTable") ? &m_entities : nullptr;
    m_openTable = is("entityType") ? &m_types : m_openTable;

    if (is("timescale"))
        m_picoseconds = picosecondsIn(splitWord(value).first);
    else if (is("entityMapping"))
        addMapping(m_entities, value);
    else if (is("typeMapping"))
        addMapping(m_types, value);
    else if (is(dialect::kParameter) && splitWord(value).first == "clock")
        m_countsTicks =
            splitWord(splitWord(value).second).first == kTimeBaseNames[indexOf(TimeBase::Ticks)];
    else if (is("creator") || is("producer"))
        m_simulated |= mentions(value, "simulat") || mentions(value, "synthetic");
    return is("timescale") || is("entityMapping") || is("creationDate") || m_openTable;
}

std::optional<TickScale> Header::scale() const
{
    if (!m_picoseconds || m_countsTicks)
        return std::nullopt;
    return TickScale::ofUnit(*m_picoseconds);
}

void Header::resolve(Row &row) const
{
    lookUp(m_entities, row.source);
    lookUp(m_entities, row.target);
    lookUp(m_types, row.type);
}

} // namespace cpt::btf
