#include "decode/linux/tracers.h"

#include "decode/linux/system_calls.h"
#include "decode/linux/translator.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {
namespace {

/// Gives one way in which an event is printed. `{name}` stands for a field, and a blank for any
/// number of blanks. The names are those of the binary event.
struct TracerPrint {
    std::string_view event;
    std::string_view pattern;
    bool isNameless = false; ///< The kernel prints it without the event's name.
};

constexpr std::array<TracerPrint, 15> kTracerPrints{{
    {"timerlat", "#{seqnum} context {context} timer_latency {timer_latency} ns", true},
    {"timerlat", "seq:{seqnum} context:{context} timer_latency:{timer_latency}"},
    {"hwlat", "#{seqnum} inner/outer(us): {duration}/{outer_duration} ts:{text}", true},
    {"hwlat", "cnt:{seqnum} ts:{ts} inner:{duration} outer:{outer_duration} {text}"},
    {"osnoise",
     "noise:{noise} max_sample:{max_sample} hw:{hw_count} nmi:{nmi_count} "
     "irq:{irq_count} softirq:{softirq_count} thread:{thread_count}"},
    {"osnoise",
     "{runtime} {noise} {available} {max_sample} {hw_count} {nmi_count} {irq_count} "
     "{softirq_count} {thread_count}",
     true},
    {"irq_noise", "{desc}:{vector} start {start} duration {duration} ns"},
    {"softirq_noise", "{desc}:{vector} start {start} duration {duration} ns"},
    {"thread_noise", "{comm}:{pid} start {start} duration {duration} ns"},
    {"nmi_noise", "start {start} duration {duration} ns"},
    {"sample_threshold", "start {start} duration {duration} ns interference {interference}"},
    {"wakeup",
     "{prev_pid}:{prev_prio}:{prev_state} + [{next_cpu}] "
     "{next_pid}:{next_prio}:{next_state} {next_comm}",
     true},
    {"wakeup",
     "{prev_pid}:{prev_prio}:{prev_state} ==+ "
     "{next_pid}:{next_prio}:{next_state} [{next_cpu}]"},
    {"context_switch",
     "{prev_pid}:{prev_prio}:{prev_state} ==> [{next_cpu}] "
     "{next_pid}:{next_prio}:{next_state} {next_comm}",
     true},
    {"context_switch",
     "{prev_pid}:{prev_prio}:{prev_state} ==> "
     "{next_pid}:{next_prio}:{next_state} [{next_cpu}]"},
}};

/// Says which field of an event is the value of which lane. The units are the kernel's.
struct TracerLane {
    std::string_view event;
    std::string_view field;
    std::string_view title;
};

constexpr std::array<TracerLane, 9> kTracerLanes{{
    {"osnoise", "noise", "osnoise noise per period (us)"},
    {"osnoise", "max_sample", "osnoise longest noise (us)"},
    {"hwlat", "duration", "hwlat inner latency (us)"},
    {"hwlat", "outer_duration", "hwlat outer latency (us)"},
    {"irq_noise", "duration", "IRQ noise (ns)"},
    {"softirq_noise", "duration", "softirq noise (ns)"},
    {"thread_noise", "duration", "thread noise (ns)"},
    {"nmi_noise", "duration", "NMI noise (ns)"},
    {"sample_threshold", "duration", "noise sample (ns)"},
}};

bool isFreeText(std::string_view field)
{
    return field == "text" || field == "desc" || field.ends_with("comm");
}

/// Returns nothing if the field must be a number, and `text` is none.
std::optional<FieldView> printedField(std::string_view name, std::string_view text)
{
    const bool mayBeWord = name == "context" || name.ends_with("state");
    if (const auto number = isFreeText(name) ? std::nullopt : parseDigits(text))
        return FieldView{name, static_cast<std::int64_t>(*number)};
    if (isFreeText(name) || mayBeWord)
        return FieldView{name, text};
    if (text.starts_with('-') && parseInteger(text))
        return FieldView{name, parseInteger(text).value_or(0)};

    const std::size_t point = text.find('.');
    const auto whole = parseDigits(text.substr(0, point));
    const auto fraction = whole ? parseDigits(text.substr(point + 1)) : std::nullopt;
    if (!whole || !fraction)
        return std::nullopt;
    if (name == "start") // The binary event has nanoseconds.
        return FieldView{name, static_cast<std::int64_t>(*whole * kNsPerSecond + *fraction)};
    return FieldView{name, text};
}

/// Reads `text` as a TracerPrint's pattern says.
bool parsePrint(std::string_view pattern, std::string_view text, std::vector<FieldView> &fields)
{
    fields.clear();
    while (!pattern.empty()) {
        const char sign = pattern.front();
        pattern.remove_prefix(1);
        if (sign == ' ') {
            text = trimmed(text);
        } else if (sign != '{') {
            if (!text.starts_with(sign))
                return false;
            text.remove_prefix(1);
        } else {
            const std::string_view name = takeField(pattern, "}");
            text = trimmed(text);
            // A name may hold anything, but no other colon comes after it.
            const std::size_t end = pattern.empty() && isFreeText(name) ? text.size()
                : isFreeText(name)                                      ? text.rfind(':')
                                   : text.find_first_of(" \t:/]");
            const std::optional<FieldView> field = printedField(name, text.substr(0, end));
            if (!field)
                return false;
            fields.push_back(*field);
            text.remove_prefix(std::min(end, text.size()));
        }
    }
    return text.empty();
}

std::string_view timerlatContext(std::span<const FieldView> fields)
{
    constexpr std::array<std::string_view, 3> printed{"irq", "thread", "user-ret"};
    constexpr std::array<std::string_view, 3> titles{"IRQ", "thread", "user"};
    const auto index =
        bitsIn(fields, "context")
            .value_or(static_cast<std::uint64_t>(
                std::ranges::find(printed, textIn(fields, "context")) - printed.begin()));
    return index < titles.size() ? titles[index] : "other";
}

} // namespace

std::string_view tracerEventOf(std::string_view payload)
{
    if (payload.empty() || (payload.front() != '#' && !isDigit(payload.front())))
        return {};
    std::vector<FieldView> fields;
    for (const TracerPrint &print : kTracerPrints) {
        if (print.isNameless && parsePrint(print.pattern, payload, fields))
            return print.event;
    }
    return {};
}

bool Tracers::read(Moment at, const Thread &writer, std::string_view name,
                   std::span<const FieldView> fields)
{
    // Since Linux 6.15, these samples are ordinary events as well.
    if (name == "timerlat_sample" || name == "osnoise_sample")
        name = name.substr(0, name.find('_'));
    if (name == kLatencyHeader)
        return addValue(at, writer, fmt::format("{} latency (us)", textIn(fields, "tracer")),
                        "latency", fields);

    bool isOwn = false;
    for (const TracerPrint &print : kTracerPrints) {
        isOwn |= print.event == name;
        if (print.event == name && fields.size() == 1
            && parsePrint(print.pattern, textIn(fields, "text"), m_parsed)) {
            fields = m_parsed;
            break;
        }
    }
    if (!isOwn)
        return false;
    if (name == "timerlat")
        return addValue(at, writer,
                        fmt::format("timerlat {} latency (ns)", timerlatContext(fields)),
                        "timer_latency", fields);
    if (name == "context_switch")
        return readSwitch(at, fields);
    if (const auto thread = name == "wakeup" ? bitsIn(fields, "next_pid") : std::nullopt) {
        m_woken = {static_cast<std::int32_t>(*thread), at.time,
                   at.context == Context::Unknown ? EntityId::None : m_kernel.writerOf(at, writer)};
        return false;
    }

    bool hasValue = false;
    for (const TracerLane &lane : kTracerLanes)
        hasValue |= lane.event == name && addValue(at, writer, lane.title, lane.field, fields);
    return hasValue;
}

bool Tracers::addValue(Moment at, const Thread &writer, std::string_view lane,
                       std::string_view field, std::span<const FieldView> fields)
{
    const std::optional<std::uint64_t> value = bitsIn(fields, field);
    if (value)
        m_kernel.addPoint(at, fmt::format("CPU {} {}", at.cpu, lane), ChannelKind::Value,
                          static_cast<std::int64_t>(*value), m_kernel.writerOf(at, writer), fields);
    return value.has_value();
}

bool Tracers::readSwitch(Moment at, std::span<const FieldView> fields)
{
    const std::optional<Woken> woken = std::exchange(m_woken, std::nullopt);
    if (!woken || woken->thread <= 0 || woken->time > at.time
        || bitsIn(fields, "next_pid") != static_cast<std::uint64_t>(woken->thread))
        return false;
    // The priority is a byte here, and SCHED_DEADLINE's is -1.
    constexpr std::uint64_t deadline = 255;
    Thread thread{woken->thread, textIn(fields, "next_comm")};
    if (const std::optional<std::uint64_t> priority = bitsIn(fields, "next_prio"))
        thread.priority = *priority == deadline ? -1 : static_cast<std::int32_t>(*priority);
    const EntityId entity = m_kernel.entityOf(thread);
    m_kernel.addPoint(at, fmt::format("CPU {} wake-up to switch (ns)", at.cpu), ChannelKind::Value,
                      toNs(at.time - woken->time), entity, fields);
    if (m_wakeups.seesScheduler())
        return true;

    // The tracer shows a job up to its start, and nothing of what runs before or after.
    m_kernel.context().events.add(
        {.time = woken->time, .entity = entity, .other = woken->waker, .kind = EventKind::Wake});
    m_kernel.emit(at, {.entity = entity, .kind = EventKind::Switch});
    m_kernel.emit(at, {.kind = EventKind::Switch, .leave = LeaveReason::Preempted});
    m_kernel.emit(at,
                  {.value = static_cast<std::int64_t>(JobNote::Cut),
                   .entity = entity,
                   .kind = EventKind::Note});
    return true;
}

} // namespace cpt::kernel
