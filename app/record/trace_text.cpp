#include "app/record/trace_text.h"

#include "model/core/text.h"

#include <fmt/format.h>

#include <array>

namespace cpt::record {
namespace {

std::int64_t signedAt(const Record &record, std::size_t index)
{
    return static_cast<std::int64_t>(record.values[index]);
}

std::string callEntryText(const Record &record)
{
    if (record.text.empty())
        return fmt::format("raw_syscalls:sys_enter: NR {} ({:x})", signedAt(record, 0),
                           fmt::join(record.values.begin() + 1, record.values.end(), ", "));
    std::string text = fmt::format("syscalls:sys_enter_{}:", record.firstText());
    std::string_view names = record.secondText();
    for (std::size_t index = 1; !names.empty() && index < record.values.size(); ++index)
        fmt::format_to(std::back_inserter(text), "{} {}: 0x{:08x}", index > 1 ? "," : "",
                       takeWord(names), record.values[index]);
    return text;
}

std::string callReturnText(const Record &record)
{
    if (record.text.empty())
        return fmt::format("raw_syscalls:sys_exit: NR {} = {}", signedAt(record, 0),
                           signedAt(record, 1));
    return fmt::format("syscalls:sys_exit_{}: 0x{:x}", record.text, record.values[1]);
}

std::string interruptPayload(const Record &record, std::string_view event)
{
    constexpr std::array softirqs{"HI",       "TIMER",   "NET_TX", "NET_RX",  "BLOCK",
                                  "IRQ_POLL", "TASKLET", "SCHED",  "HRTIMER", "RCU"};
    const std::uint32_t number = record.idAt(0);
    if (event.starts_with("irq:softirq"))
        return fmt::format("vec={} [action={}]", number,
                           number < softirqs.size() ? softirqs[number] : "?");
    if (event == "irq:irq_handler_entry")
        return fmt::format("irq={} name={}", number, printable(record.text));
    if (event == "irq:irq_handler_exit")
        return fmt::format("irq={} ret={}", number,
                           record.values[1] != 0 ? "handled" : "unhandled");
    return fmt::format("vector={}", number);
}

std::string timerPayload(const Record &record)
{
    const std::vector<std::uint64_t> &values = record.values;
    std::string text = fmt::format("hrtimer=0x{:x} function={} expires={} softexpires={}",
                                   values[Address], record.text.empty() ? "unknown" : record.text,
                                   values[Expires], values[SoftExpires]);
    if (values.size() > Mode)
        text += fmt::format(" mode=0x{:x}", values[Mode]);
    return text + fmt::format(" common_flags=0x{:x}", values[TimerFlags]);
}

/// Replaces what an event's name cannot hold.
std::string eventWord(std::string_view name)
{
    constexpr std::size_t longest = 64;
    std::string word;
    for (const char letter : name.substr(0, longest)) {
        if (isDigit(letter) || (toLower(letter) >= 'a' && toLower(letter) <= 'z'))
            word += letter;
        else if (!word.ends_with('_')) // So no name ends like that of a return.
            word += '_';
    }
    return word;
}

} // namespace

std::string traceText(const Record &record, const WatchResult &watched)
{
    const std::string &event = watched.tracepoints[record.detail];
    switch (record.kind) {
    case RecordKind::Switch:
        return fmt::format("{}: prev_comm={} prev_pid={} prev_prio={} prev_state={} ==> "
                           "next_comm={} next_pid={} next_prio={}",
                           event, printable(record.firstText()), record.values[PrevTid],
                           signedAt(record, PrevPriority), stateText(record, watched),
                           printable(record.secondText()), record.values[NextTid],
                           signedAt(record, NextPriority));
    case RecordKind::Wake:
        return fmt::format("{}: comm={} pid={} prio={} target_cpu={:03} common_flags=0x{:x}", event,
                           printable(record.text), record.values[0], signedAt(record, 1),
                           signedAt(record, 2), record.values[3]);
    case RecordKind::Boost:
        return fmt::format("{}: comm={} pid={} oldprio={} newprio={}", event,
                           printable(record.text), record.values[0], signedAt(record, 1),
                           signedAt(record, 2));
    case RecordKind::Timer:
        return fmt::format("{}: {}", event, timerPayload(record));
    case RecordKind::CallEntry:
        return callEntryText(record);
    case RecordKind::CallReturn:
        return callReturnText(record);
    default:
        return fmt::format("{}: {}", event, interruptPayload(record, event));
    }
}

std::string stateText(const Record &record, const WatchResult &watched)
{
    std::uint64_t bits = record.values[PrevState];
    std::string text;
    for (const auto &[bit, letter] : watched.stateLetters) {
        if ((bits & bit) != 0)
            text.append(text.empty() ? "" : "|").append(letter);
        bits &= ~bit;
    }
    return (text.empty() ? "R" : text) + (bits != 0 ? "+" : "");
}

std::vector<std::string> probeEvents(const std::vector<ProbedFunction> &functions)
{
    std::vector<std::string> events;
    for (const ProbedFunction &function : functions) {
        const std::string &file = function.module;
        const std::string wanted =
            fmt::format("probe_{}:{}", eventWord(file.substr(0, file.find('.'))),
                        eventWord(function.name.substr(0, function.name.find('('))));
        std::string event = wanted;
        for (int number = 1; std::ranges::count(events, event) > 0; ++number)
            event = fmt::format("{}_{}", wanted, number);
        events.push_back(event);
    }
    return events;
}

} // namespace cpt::record
