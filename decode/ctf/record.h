#pragma once

#include "decode/common/options.h"
#include "decode/ctf/protocol.h"
#include "model/core/fields.h"

// This file holds what libbabeltrace2 found, as plain data.
namespace cpt::ctf {

struct Stream {
    std::size_t number = 0; ///< The number among the streams that are read together.
    Path file;              ///< The first file, if there are several.
    std::uint64_t classId = 0;
    std::uint64_t hz = 0; ///< 0 if it has no clock.
    std::string domain;
    std::string host;
    std::string kernelRelease;
    std::vector<std::string> eventNames;

    bool declares(std::string_view event) const
    {
        return std::ranges::find(eventNames, event) != eventNames.end();
    }
};

/// Holds a field's position in its event, if the event has it.
using Slot = std::optional<std::size_t>;

struct EventType {
    struct Field {
        std::string name;
        std::uint64_t bits = 0; ///< 0 for a text.
        Form form = Form::Unsigned;
        bool inContext = false;
    };

    std::size_t number = 0; ///< Counted from 0, in order of appearance.
    std::string name;
    std::vector<Field> fields; ///< Those of its payload, then those of its contexts.
    Slot ownTime;              ///< The field with the time, in a stream with no clock.

    /// Returns the first field that has one of these names.
    Slot find(std::initializer_list<std::string_view> names) const
    {
        const auto found = std::ranges::find_first_of(fields, names, {}, &Field::name);
        return found == fields.end() ? Slot() : Slot(found - fields.begin());
    }

    Slot findInContext(std::string_view wanted) const
    {
        const auto found = std::ranges::find_if(
            fields, [&](const Field &field) { return field.inContext && field.name == wanted; });
        return found == fields.end() ? Slot() : Slot(found - fields.begin());
    }
};

struct Record {
    struct Value {
        std::int64_t number = 0;
        std::string text;
    };

    const Stream *stream = nullptr;
    const EventType *type = nullptr; ///< Null for a loss.
    std::optional<std::uint64_t> ticks;
    std::uint64_t cpu = 0; ///< The CPU of the event's packet.
    bool hasCpu = false;
    std::vector<Value> values;

    std::int64_t number(Slot slot) const { return slot ? values[*slot].number : 0; }
    std::uint64_t bits(Slot slot) const { return static_cast<std::uint64_t>(number(slot)); }
    std::string_view text(Slot slot) const
    {
        return slot ? values[*slot].text : std::string_view();
    }
};

/// Replaces `views` with all of an event's fields but its time, and returns them.
std::span<const FieldView> fieldsOf(const Record &event, std::vector<FieldView> &views);

/// Caches what a dialect has worked out about each type of event, so that fields are sought once.
template <typename Plan>
class Plans {
public:
    template <typename Make>
    Plan &of(const EventType &type, const Make &make)
    {
        if (type.number >= m_plans.size())
            m_plans.resize(type.number + 1);
        std::optional<Plan> &plan = m_plans[type.number];
        return plan ? *plan : plan.emplace(make());
    }

private:
    std::vector<std::optional<Plan>> m_plans;
};

} // namespace cpt::ctf
