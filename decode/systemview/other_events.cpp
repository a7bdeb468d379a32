#include "decode/systemview/other_events.h"

#include <fmt/format.h>

namespace cpt::systemview {
namespace {

constexpr std::array<std::string_view, std::tuple_size_v<decltype(Arguments::values)>>
    kArgumentNames{"arg0", "arg1", "arg2",  "arg3",  "arg4",  "arg5",  "arg6",  "arg7",
                   "arg8", "arg9", "arg10", "arg11", "arg12", "arg13", "arg14", "arg15"};

std::string nameOfCall(Os os, std::uint32_t id)
{
    const std::string_view name = callName(os, id);
    return name.empty() ? fmt::format("Event {}", id) : std::string(name);
}

/// A large number is most likely an address.
FieldView numberField(std::string_view name, std::uint32_t number)
{
    constexpr std::uint32_t leastAddress = 0x10'0000;
    return number < leastAddress ? FieldView{name, std::int64_t{number}}
                                 : FieldView{name, Hex{number}};
}

void addArguments(const Arguments &arguments, std::vector<FieldView> &fields)
{
    for (std::size_t index = 0; index < arguments.count; ++index)
        fields.push_back(numberField(kArgumentNames[index], arguments[index]));
}

} // namespace

EventHead callEvent(const Packet &packet, Os os, DecodeContext &context)
{
    const std::string name = nameOfCall(os, static_cast<std::uint32_t>(packet.id));
    std::vector<FieldView> fields;
    Fields rest = packet.rest;
    if (name == "syscall" || name == "named_event")
        fields.push_back({"name", rest.text()});

    std::string bytes;
    if (const std::optional<Arguments> arguments = Arguments::of(rest)) {
        addArguments(*arguments, fields);
    } else {
        rest = packet.rest;
        for (const std::uint8_t byte : rest.take(rest.left()))
            bytes += fmt::format("{:02x}", byte);
        fields = {{"bytes", std::string_view(bytes)}};
    }
    return context.otherEvent(name, fields);
}

EventHead returnEvent(std::uint32_t id, const Arguments &arguments,
                      std::optional<std::uint32_t> value, Os os, DecodeContext &context)
{
    std::vector<FieldView> fields;
    addArguments(arguments, fields);
    if (value)
        fields.push_back(numberField("result", *value));
    return context.otherEvent(nameOfCall(os, id) + " return", fields);
}

} // namespace cpt::systemview
