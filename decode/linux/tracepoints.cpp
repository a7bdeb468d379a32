#include "decode/linux/tracepoints.h"

namespace cpt::kernel {
namespace {

constexpr auto kNowhere = std::string_view::npos;

constexpr std::array<std::string_view, 11> kVectors{
    "local_timer",  "reschedule",       "call_function",      "call_function_single",
    "irq_work",     "x86_platform_ipi", "spurious_apic",      "error_apic",
    "thermal_apic", "threshold_apic",   "deferred_error_apic"};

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

    /// The three fields that describe a thread. Its name may look like the other two.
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
            m_rest = after;
            if (fromName.size() - after.size() + prio.size() > kMaxCommBytes)
                break; // no name can hold these fields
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

/// trace-cmd puts the function that wrote it first, or its address.
std::string_view printedText(std::string_view payload)
{
    if (Fields fields(payload); startsWithIgnoringCase(payload, "ip=") && fields.upTo("buf="))
        return fields.rest();
    const std::string_view writer = firstWord(payload);
    return writer.ends_with(':') ? payload.substr(writer.size()) : payload;
}

} // namespace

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

Tracepoints::Outcome Tracepoints::read(Moment at, const Thread &current, std::string_view event,
                                       std::string_view payload)
{
    const auto is = [event](std::string_view name) { return equalsIgnoringCase(event, name); };
    payload = trimmed(payload);
    bool readable = true;
    if (is("sched_switch"))
        readable = readSwitch(at, payload);
    else if (is("sched_waking") || is("sched_wakeup") || is("sched_wakeup_new"))
        readable = readWakeup(at, payload, is("sched_wakeup_new"));
    else if (is("irq_handler_entry"))
        readable = readIrq(at, payload);
    else if (is("softirq_entry"))
        readable = readSoftirq(at, payload);
    else if (is("ipi_entry"))
        m_translator.enterVector(at, ipiName(payload));
    else if (const auto vector = vectorOf(event, "_entry"))
        m_translator.enterVector(at, *vector);
    else if (is("irq_handler_exit") || is("softirq_exit") || is("ipi_exit")
             || vectorOf(event, "_exit"))
        m_translator.exitInterrupt(at);
    else if (is("tracing_mark_write") || is("0")) // older kernels give no function's name
        m_translator.marker(at, current, payload);
    else if (is("print"))
        m_translator.marker(at, current, printedText(payload));
    else if (is("cpu_frequency") || is("cpu_idle"))
        readable = readPower(at, payload, is("cpu_frequency"));
    else
        return Outcome::Other;
    return readable ? Outcome::Understood : Outcome::Unreadable;
}

bool Tracepoints::foresee(std::string_view payload)
{
    const std::optional<Switch> parsed = parseSwitch(trimmed(payload));
    return parsed && parsed->previous.id == 0;
}

bool Tracepoints::readSwitch(Moment at, std::string_view payload)
{
    const std::optional<Switch> parsed = parseSwitch(payload);
    if (parsed)
        m_translator.switchThreads(at, parsed->previous, parsed->state, parsed->next);
    return parsed.has_value();
}

std::optional<Tracepoints::Switch> Tracepoints::parseSwitch(std::string_view payload)
{
    std::optional<Thread> previous;
    std::optional<Thread> next;
    std::string_view stateText;
    if (startsWithIgnoringCase(payload, "prev_comm=")) {
        Fields fields(payload);
        previous = fields.thread("prev_comm=", "prev_pid=", "prev_prio=");
        if (fields.upTo("prev_state="))
            stateText = firstWord(fields.rest());
        next = fields.thread("next_comm=", "next_pid=", "next_prio=");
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
    return Switch{*previous, m_states.stateOf(*state, previous->id, next->id), *next};
}

bool Tracepoints::readWakeup(Moment at, std::string_view payload, bool isNew)
{
    Fields fields(payload);
    std::optional<Thread> thread = fields.thread("comm=", "pid=", "prio=");
    if (!thread) {
        thread = takeCompactThread(payload);
        fields = Fields(payload);
    }
    if (!thread)
        return false;
    if (fields.number("success=") == 0) {
        m_translator.pass(at);
        return true;
    }
    if (isNew)
        m_translator.create(at, *thread);
    m_translator.wake(at, *thread);
    return true;
}

bool Tracepoints::readIrq(Moment at, std::string_view payload)
{
    Fields fields(payload);
    const auto number = fields.number("irq=");
    if (number)
        m_translator.enterIrq(at, *number, fields.upTo("name=") ? fields.rest() : "");
    return number.has_value();
}

bool Tracepoints::readSoftirq(Moment at, std::string_view payload)
{
    const auto vector = Fields(payload).number("vec=");
    if (vector)
        m_translator.enterSoftirq(at, *vector);
    return vector.has_value();
}

bool Tracepoints::readPower(Moment at, std::string_view payload, bool isFrequency)
{
    Fields fields(payload);
    const auto state = fields.number("state=");
    const auto cpu = fields.number("cpu_id=");
    if (!state || !cpu)
        return false;
    if (isFrequency)
        m_translator.setFrequency(at, *cpu, *state);
    else
        m_translator.setIdleState(at, *cpu, *state);
    return true;
}

} // namespace cpt::kernel
