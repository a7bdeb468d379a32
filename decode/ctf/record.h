#pragma once

#include "decode/common/options.h"

// What the library found, as plain data.
namespace cpt::ctf {

struct Stream {
    std::size_t number = 0; ///< among those that are read together
    Path file;              ///< the first, if there are several
    std::uint64_t classId = 0;
    std::uint64_t hz = 0; ///< 0 if it has no clock
    std::string domain;
    std::string host;
    std::string kernelRelease;
    std::vector<std::string> eventNames;

    bool declares(std::string_view event) const
    {
        return std::ranges::find(eventNames, event) != eventNames.end();
    }
};

/// A field's position in its event, if the event has it.
using Slot = std::optional<std::size_t>;

struct EventType {
    struct Field {
        std::string name;
        std::uint64_t bits = 0; ///< 0 for a text
    };

    std::size_t number = 0; ///< from 0, in order of appearance
    std::string name;
    std::vector<Field> fields; ///< the integers and texts of its payload, then of its contexts
    Slot ownTime;              ///< where the time is, in a stream with no clock

    /// The first field that has one of these names.
    Slot find(std::initializer_list<std::string_view> names) const
    {
        const auto found = std::ranges::find_first_of(fields, names, {}, &Field::name);
        return found == fields.end() ? Slot() : Slot(found - fields.begin());
    }
};

struct Record {
    struct Value {
        std::int64_t number = 0;
        std::string text;
    };

    const Stream *stream = nullptr;
    const EventType *type = nullptr; ///< null for a loss
    std::optional<std::uint64_t> ticks;
    std::uint64_t cpu = 0; ///< its packet's
    std::vector<Value> values;

    std::int64_t number(Slot slot) const { return slot ? values[*slot].number : 0; }
    std::uint64_t bits(Slot slot) const { return static_cast<std::uint64_t>(number(slot)); }
    std::string_view text(Slot slot) const
    {
        return slot ? values[*slot].text : std::string_view();
    }
};

/// What a dialect has worked out about each type of event, so that it looks for fields only once.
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
