#include "decode/linux/tracepoints.h"

#include "decode/linux/payload.h"

namespace cpt::kernel {
namespace {

constexpr auto kNowhere = std::string_view::npos;

constexpr std::array<std::string_view, 11> kVectors{
    "local_timer",  "reschedule",       "call_function",      "call_function_single",
    "irq_work",     "x86_platform_ipi", "spurious_apic",      "error_apic",
    "thermal_apic", "threshold_apic",   "deferred_error_apic"};

constexpr std::array<std::pair<std::string_view, Tracepoint>, 13> kTracepoints{
    {{"sched_switch", Tracepoint::Switch},
     {"sched_waking", Tracepoint::Waking},
     {"sched_wakeup", Tracepoint::Wake},
     {"sched_wakeup_new", Tracepoint::WakeNew},
     {"irq_handler_entry", Tracepoint::Irq},
     {"softirq_entry", Tracepoint::Softirq},
     {"ipi_entry", Tracepoint::Vector},
     {"irq_handler_exit", Tracepoint::InterruptExit},
     {"softirq_exit", Tracepoint::InterruptExit},
     {"ipi_exit", Tracepoint::InterruptExit},
     {"print", Tracepoint::Marker},
     {"cpu_frequency", Tracepoint::Frequency},
     {"cpu_idle", Tracepoint::IdleState}}};

std::string_view firstWord(std::string_view text)
{
    return text.substr(0, text.find_first_of(" \t"));
}

/// Takes `key=value` fields in their order. A value may hold blanks, so only the next key ends it.
class Fields {
public:
    explicit Fields(std::string_view text) : m_rest(text) {}

    /// Moves past `key`, which includes its "=", and returns what lay before it.
    std::optional<std::string_view> upTo(std::string_view key)
    {
        for (std::size_t sign = m_rest.find('=', key.size() - 1); sign != kNowhere;
             sign = m_rest.find('=', sign + 1)) {
            const std::size_t start = sign + 1 - key.size();
            if ((start == 0 || m_rest[start - 1] == ' ' || m_rest[start - 1] == '\t')
                && startsWithIgnoringCase(m_rest.substr(start), key)) {
                const std::string_view before = m_rest.substr(0, start);
                m_rest.remove_prefix(sign + 1);
                return trimmed(before);
            }
        }
        return std::nullopt;
    }

    std::optional<std::int64_t> number(std::string_view key)
    {
        return upTo(key) ? parseInteger(firstWord(m_rest)) : std::nullopt;
    }

    /// Takes the three fields that describe a thread. The name may look like the other two.
    std::optional<Thread> thread(std::string_view comm, std::string_view pid, std::string_view prio)
    {
        if (!upTo(comm))
            return std::nullopt;
        const std::string_view fromName = m_rest;
        std::optional<Thread> found;
        for (Fields ahead = *this; ahead.upTo(pid);) {
            const std::size_t nameBytes = fromName.size() - ahead.m_rest.size() - pid.size();
            const std::string_view word = firstWord(ahead.m_rest);
            const std::string_view after = trimmed(ahead.m_rest.substr(word.size()));
            if (!startsWithIgnoringCase(after, prio))
                continue;
            const auto id = parseInteger(word);
            const auto priority = parseInteger(firstWord(after.substr(prio.size())));
            if (!id || !priority)
                continue;
            found = Thread{*id, trimmed(fromName.substr(0, nameBytes)), priority};
            m_rest = after.substr(firstWord(after).size());
            if (fromName.size() - after.size() + prio.size() > kMaxCommBytes)
                break; // No name can hold these fields.
        }
        return found;
    }

    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
};

/// Takes "comm:pid [prio]" from the start of `text`. The name may hold colons and brackets.
std::optional<Thread> takeCompactThread(std::string_view &text)
{
    const std::size_t close = text.rfind(']');
    const std::size_t open = text.substr(0, close).rfind('[');
    const std::size_t colon = text.substr(0, open).rfind(':');
    if (close == kNowhere || open == kNowhere || colon == kNowhere)
        return std::nullopt;
    const auto id = parseInteger(trimmed(text.substr(colon + 1, open - colon - 1)));
    const auto priority = parseInteger(text.substr(open + 1, close - open - 1));
    if (!id || !priority)
        return std::nullopt;
    const Thread thread{*id, trimmed(text.substr(0, colon)), priority};
    text = trimmed(text.substr(close + 1));
    return thread;
}

/// Returns the text without the writing function's name or address, which trace-cmd puts first.
std::string_view printedText(std::string_view payload)
{
    if (Fields fields(payload); startsWithIgnoringCase(payload, "ip=") && fields.upTo("buf="))
        return fields.rest();
    const std::string_view writer = firstWord(payload);
    return writer.ends_with(':') ? payload.substr(writer.size()) : payload;
}

} // namespace

Tracepoint tracepointNamed(std::string_view event)
{
    for (const auto &[name, kind] : kTracepoints) {
        if (equalsIgnoringCase(event, name))
            return kind;
    }
    if (vectorOf(event, "_entry"))
        return Tracepoint::Vector;
    return vectorOf(event, "_exit") ? Tracepoint::InterruptExit : Tracepoint::Other;
}

std::string_view nameOf(Tracepoint kind)
{
    const auto *found = std::find_if(kTracepoints.begin(), kTracepoints.end(),
                                     [&](const auto &each) { return each.second == kind; });
    return found == kTracepoints.end() ? "other events" : found->first;
}

std::optional<std::string_view> vectorOf(std::string_view event, std::string_view suffix)
{
    for (const std::string_view name : kVectors) {
        if (event.size() == name.size() + suffix.size() && startsWithIgnoringCase(event, name)
            && equalsIgnoringCase(event.substr(name.size()), suffix))
            return name;
    }
    return std::nullopt;
}

std::string_view ipiName(std::string_view payload)
{
    if (payload.starts_with('(') && payload.ends_with(')'))
        return payload.substr(1, payload.size() - 2);
    Fields fields(payload);
    return fields.upTo("reason=") ? fields.rest() : payload;
}

std::optional<Event> Tracepoints::parse(const Thread &current, std::string_view event,
                                        std::string_view payload)
{
    payload = trimmed(payload);
    Fields fields(payload);
    switch (const Tracepoint kind = tracepointNamed(event)) {
    case Tracepoint::Switch:
        return parseSwitch(payload);
    case Tracepoint::Wake:
    case Tracepoint::Waking:
    case Tracepoint::WakeNew:
        return parseWakeup({.kind = kind, .next = current, .text = event}, payload);
    case Tracepoint::InterruptExit:
        m_extra.clear();
        if (payload.ends_with("ret=unhandled"))
            keepExtraFields(payload);
        return Event{.kind = kind, .fields = m_extra};
    case Tracepoint::Irq:
    case Tracepoint::Softirq:
        if (const auto number = fields.number(kind == Tracepoint::Irq ? "irq=" : "vec="))
            return Event{
                .kind = kind, .number = *number, .text = fields.upTo("name=") ? fields.rest() : ""};
        return std::nullopt;
    case Tracepoint::Vector:
        return Event{.kind = kind, .text = vectorOf(event, "_entry").value_or(ipiName(payload))};
    case Tracepoint::Marker:
        return Event{.kind = kind, .thread = current, .text = printedText(payload)};
    case Tracepoint::Frequency:
    case Tracepoint::IdleState:
        if (const auto state = fields.number("state="), cpu = fields.number("cpu_id=");
            state && cpu)
            return Event{.kind = kind, .thread = {*cpu}, .number = *state};
        return std::nullopt;
    default:
        // The kernel names a marker after its function, and older kernels give no name.
        if (equalsIgnoringCase(event, "tracing_mark_write") || event == "0")
            return Event{.kind = Tracepoint::Marker, .thread = current, .text = payload};
        return Event{.kind = kind, .text = event};
    }
}

std::optional<Event> Tracepoints::parseWakeup(Event event, std::string_view payload)
{
    Fields fields(payload);
    std::optional<Thread> thread = fields.thread("comm=", "pid=", "prio=");
    if (thread)
        payload = fields.rest();
    else
        thread = takeCompactThread(payload);
    if (!thread)
        return std::nullopt;

    m_extra.clear();
    event.thread = *thread;
    for (std::string_view word; !(word = takeWord(payload)).empty();) {
        if (startsWithIgnoringCase(word, "target_cpu=") || startsWithIgnoringCase(word, "CPU:"))
            event.number = parseInteger(word.substr(word.find_first_of("=:") + 1)).value_or(0);
        else if (equalsIgnoringCase(word, "success=0"))
            return Event{.kind = Tracepoint::Other, .text = event.text}; // It changed nothing.
        else if (word.starts_with("common_flags="))
            event.context = contextOfFlags(static_cast<std::uint64_t>(
                parseInteger(word.substr(word.find('=') + 1)).value_or(0)));
        else if (!equalsIgnoringCase(word, "success=1"))
            keepExtraFields(word);
    }
    event.fields = m_extra;
    return event;
}

void Tracepoints::keepExtraFields(std::string_view text)
{
    for (std::string_view word; !(word = takeWord(text)).empty();) {
        if (word.find('=') == kNowhere || word == "==>")
            continue;
        std::vector<FieldView> fields;
        parsePayload({}, word, fields);
        m_extra.insert(m_extra.end(), fields.begin(), fields.end());
    }
}

std::optional<Event> Tracepoints::parseSwitch(std::string_view payload)
{
    m_extra.clear();
    payload = trimmed(payload);
    std::optional<Thread> previous;
    std::optional<Thread> next;
    std::string_view stateText;
    if (startsWithIgnoringCase(payload, "prev_comm=")) {
        Fields fields(payload);
        previous = fields.thread("prev_comm=", "prev_pid=", "prev_prio=");
        if (fields.upTo("prev_state="))
            stateText = firstWord(fields.rest());
        if (const auto between = Fields(fields).upTo("next_comm="))
            keepExtraFields(*between);
        next = fields.thread("next_comm=", "next_pid=", "next_prio=");
        keepExtraFields(fields.rest());
    }
    // Either name may hold an arrow of its own.
    for (std::size_t arrow = previous ? kNowhere : payload.find("==>");
         !previous && arrow != kNowhere; arrow = payload.find("==>", arrow + 1)) {
        stateText = payload.substr(0, arrow);
        previous = takeCompactThread(stateText);
        std::string_view rest = payload.substr(arrow + 3);
        next = takeCompactThread(rest);
    }
    const auto state = m_states.parse(stateText);
    if (!previous || !next || !state)
        return std::nullopt;
    return Event{.kind = Tracepoint::Switch,
                 .thread = *previous,
                 .next = *next,
                 .state = m_states.stateOf(*state, *previous, next->id),
                 .fields = m_extra};
}

} // namespace cpt::kernel
