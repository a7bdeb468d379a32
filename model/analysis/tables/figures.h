#pragma once

#include "model/core/result_table.h"

// Making a table's cells out of the model's types.
namespace cpt {

inline Figure figure(Figure made)
{
    return made;
}
inline Figure figure(std::string_view text)
{
    return {std::string(text)};
}
inline Figure figure(const std::string &text)
{
    return {text};
}
inline Figure figure(std::int64_t number)
{
    return {number};
}
inline Figure figure(double number)
{
    return {number};
}
inline Figure figure(Duration duration)
{
    return {toNs(duration)};
}
inline Figure figure(Time time)
{
    return {toNs(time)};
}
inline Figure figure(Count count)
{
    return {static_cast<std::int64_t>(count.value), count.quality};
}

template <typename Value>
Figure figure(const std::optional<Value> &value)
{
    return value ? figure(*value) : Figure{};
}

/// An unknown figure leads nowhere.
template <typename Value>
Figure linked(const Value &value, Link link)
{
    Figure made = figure(value);
    if (made.known())
        made.link = link;
    return made;
}

template <typename... Values>
void append(std::vector<Figure> &row, const Values &...values)
{
    (row.push_back(figure(values)), ...);
}

} // namespace cpt
