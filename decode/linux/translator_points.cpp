// What the Translator makes of events that have no part in scheduling.
#include "decode/linux/translator.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

constexpr std::size_t kMaxOpenMarkers = 256;
constexpr std::size_t kMaxMarkLanes = 500;

std::string_view takeField(std::string_view &text)
{
    const std::string_view field = text.substr(0, text.find('|'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

} // namespace

void Translator::marker(Moment at, const Thread &writer, std::string_view text)
{
    text = trimmed(text);
    std::string_view rest = text;
    const std::string_view phase = takeField(rest);
    const std::optional<std::int64_t> process = parseInteger(takeField(rest));
    if (phase != "E" && (phase != "B" || !process)) {
        std::string name(takeField(rest));
        if (process) // each has counters of its own
            name += fmt::format(" ({})", *process);
        if (const auto value = parseInteger(trimmed(takeField(rest))); phase == "C" && value)
            return addPoint(at, name, ChannelKind::Value, *value);
        return addPoint(at, "trace_marker", ChannelKind::Log, m_context.texts.addText(text));
    }

    // The writer's name comes from a cache, and may be old or cut.
    Threads::Known &thread = m_threads.update({writer.id});
    if (thread.name.empty())
        m_threads.update(writer);
    EventHead event{
        .other = thread.entity, .entry = EntryKind::Start, .leave = LeaveReason::Finished};
    if (phase == "B") {
        if (thread.markers.size() == kMaxOpenMarkers)
            thread.markers.erase(thread.markers.begin()); // ingest reports it
        event.kind = EventKind::RunnableEnter;
        event.entity = thread.markers.emplace_back(m_context.names.entity(
            fmt::format("linux marker {}", rest), {std::string(rest), EntityKind::Runnable}));
        return emit(at, event);
    }
    if (thread.markers.empty())
        return pass(at); // tracing began inside it
    event.kind = EventKind::RunnableExit;
    event.entity = thread.markers.back();
    thread.markers.pop_back();
    emit(at, event);
}

void Translator::setFrequency(Moment at, std::int64_t cpu, std::int64_t kilohertz)
{
    addPoint(at, fmt::format("CPU {} frequency (kHz)", cpu), ChannelKind::Value, kilohertz);
}

void Translator::setIdleState(Moment at, std::int64_t cpu, std::int64_t state)
{
    // Waking is -1, which the kernel prints as unsigned.
    addPoint(at, fmt::format("CPU {} idle state", cpu), ChannelKind::Value,
             static_cast<std::int32_t>(state));
}

void Translator::mark(Moment at, std::string_view kind)
{
    auto lane = m_marks.find(kind);
    if (lane == m_marks.end() && m_marks.size() >= kMaxMarkLanes)
        lane = m_marks.find(kind = "other events");
    if (lane == m_marks.end()) {
        std::string name(kind);
        std::ranges::transform(name, name.begin(), toLower);
        lane = m_marks.emplace(kind, m_context.names.channel({name, ChannelKind::Mark})).first;
    }
    emit(at, {.value = 0, .channel = lane->second, .kind = EventKind::Point});
}

void Translator::addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value)
{
    emit(at,
         {.value = value,
          .channel = m_context.names.channel({std::string(name), kind}),
          .kind = EventKind::Point,
          .point = {.bits = 64}});
}

} // namespace cpt::kernel
