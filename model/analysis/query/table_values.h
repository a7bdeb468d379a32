#pragma once

#include "model/analysis/query/display_order.h"
#include "model/core/result_table.h"

// These make a table's cells out of the model's types.
namespace cpt {

inline TableValue tableValue(TableValue made)
{
    return made;
}
inline TableValue tableValue(std::string_view text)
{
    return {std::string(text)};
}
inline TableValue tableValue(const std::string &text)
{
    return {text};
}
inline TableValue tableValue(std::int64_t number)
{
    return {number};
}
inline TableValue tableValue(double number)
{
    return {number};
}
inline TableValue tableValue(Duration duration)
{
    return {toNs(duration)};
}
inline TableValue tableValue(Time time)
{
    return {toNs(time)};
}
inline TableValue tableValue(Count count)
{
    return {static_cast<std::int64_t>(count.value), count.quality};
}

template <typename Value>
TableValue tableValue(const std::optional<Value> &value)
{
    return value ? tableValue(*value) : TableValue{};
}

inline TableValue unlessEmpty(std::string_view text)
{
    return text.empty() ? TableValue{} : tableValue(text);
}

/// Returns a value with a link, unless the value is unknown.
template <typename Value>
TableValue linked(const Value &value, Link link)
{
    TableValue made = tableValue(value);
    if (made.known())
        made.link = link;
    return made;
}

/// Returns an entity's label with a link to it, or "(unknown)" for None.
inline TableValue linkedName(EntityId entity, const IdVector<EntityId, std::string> &labels)
{
    return entity == EntityId::None ? tableValue(kUnknownEntity) : linked(labels[entity], {entity});
}

template <typename... Values>
void append(std::vector<TableValue> &row, const Values &...values)
{
    (row.push_back(tableValue(values)), ...);
}

} // namespace cpt
