#include "decode/linux/markers.h"

#include "decode/linux/translator.h"

#include <fmt/format.h>

namespace cpt::kernel {

void Markers::write(Moment at, const Thread &writer, std::string_view text)
{
    text = trimmed(text);
    std::string_view rest = text;
    const std::string_view phase = takeField(rest, "|");
    const std::optional<std::int64_t> process = parseInteger(takeField(rest, "|"));
    if (phase == "E")
        return end(at, m_kernel.threads().writer(writer));
    if (phase == "B" && process) {
        Threads::Known &thread = m_kernel.threads().writer(writer);
        m_kernel.threads().processes().claim(thread.entity, *process);
        return begin(at, thread, rest);
    }

    std::string name(takeField(rest, "|"));
    if (process) // Each process has counters of its own.
        name += fmt::format(" ({})", *process);
    if (const auto value = parseInteger(trimmed(takeField(rest, "|"))); phase == "C" && value)
        m_kernel.addPoint(at, name, ChannelKind::Value, *value, m_kernel.writerOf(at, writer));
    else
        log(at, writer, text);
}

void Markers::log(Moment at, const Thread &writer, std::string_view text)
{
    m_kernel.addPoint(at, "trace_marker", ChannelKind::Log, m_kernel.context().texts.addText(text),
                      m_kernel.writerOf(at, writer));
}

void Markers::begin(Moment at, Threads::Known &thread, std::string_view name)
{
    constexpr std::size_t mostOpen = 256;
    if (thread.markers.size() == mostOpen)
        thread.markers.erase(thread.markers.begin()); // Ingest reports the missing exit.
    thread.markers.push_back(m_kernel.context().names.entity(
        fmt::format("linux marker {}", name), {std::string(name), EntityKind::Runnable}));
    m_kernel.emit(at,
                  {.entity = thread.markers.back(),
                   .other = thread.entity,
                   .kind = EventKind::RunnableEnter,
                   .entry = EntryKind::Start});
}

void Markers::end(Moment at, Threads::Known &thread)
{
    if (thread.markers.empty())
        return m_kernel.pass(at); // Tracing began inside the runnable.
    m_kernel.emit(at,
                  {.entity = thread.markers.back(),
                   .other = thread.entity,
                   .kind = EventKind::RunnableExit,
                   .leave = LeaveReason::Finished});
    thread.markers.pop_back();
}

} // namespace cpt::kernel
