#pragma once

#include "model/core/result_table.h"

#include <concepts>
#include <ostream>

namespace cpt {

/// Writes one JSON document as it is made, so that memory does not grow with it. Each object or
/// array is closed by end(), and the last end() finishes the document with a line break.
class JsonWriter {
public:
    /// Says what stands between the items of an object or array.
    enum class Layout : std::uint8_t { Compact, Spaced, Lines, IndentedLines };

    /// `usual` is the layout of each object and array that is given none of its own.
    JsonWriter(std::ostream &out, Layout usual) : m_out(out), m_usual(usual) {}

    JsonWriter &beginObject(std::optional<Layout> layout = {}) { return begin('{', '}', layout); }
    JsonWriter &beginArray(std::optional<Layout> layout = {}) { return begin('[', ']', layout); }
    JsonWriter &end();

    /// Starts a member of an object. Its value comes next.
    JsonWriter &key(std::string_view name);
    JsonWriter &member(std::string_view name, const auto &content)
    {
        return key(name).value(content);
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    JsonWriter &value(std::string_view text);
    JsonWriter &value(double number) { return literal(spell(number)); }
    JsonWriter &value(Duration duration) { return value(toNs(duration)); }
    JsonWriter &value(Time time) { return value(toNs(time)); }
    JsonWriter &value(const TableValue &cell);
    JsonWriter &null() { return literal("null"); }

    template <std::integral Integer>
    JsonWriter &value(Integer number)
    {
        if constexpr (std::same_as<Integer, bool>)
            return literal(number ? "true" : "false");
        else
            return literal(std::to_string(number));
    }

    template <typename Value>
    JsonWriter &value(const std::optional<Value> &content)
    {
        return content ? value(*content) : null();
    }

    /// Writes a value that is already spelt as JSON.
    JsonWriter &literal(std::string_view json);

    /// Returns digits that read back as `number` in any locale, or "null" if it is not finite.
    static std::string spell(double number);

private:
    struct Container {
        Layout layout;
        char closing;
        bool isEmpty = true;
    };

    JsonWriter &begin(char opening, char closing, std::optional<Layout> layout);
    void beginItem();
    void breakLine();

    std::ostream &m_out;
    Layout m_usual;
    std::vector<Container> m_open;
    std::string m_line; ///< The text to write at the next line break.
    bool m_followsKey = false;
};

} // namespace cpt
