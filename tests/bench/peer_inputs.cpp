#include "tests/bench/peer_inputs.h"

#include "decode/common/line_reader.h"
#include "tests/bench/replay.h"
#include "tests/support/ctf_writer.h"
#include "tests/support/trace_dat_writer.h"

namespace cpt {
namespace {

using test::CtfWriter;
using test::TraceDatWriter;
using Kind = SchedulingEvent::Kind;

std::int32_t numberOf(EntityId entity)
{
    return static_cast<std::int32_t>(indexOf(entity)) + 1;
}

/// Linux gives the id 0 to every core's idle task.
template <typename Thread>
Thread threadOf(const Capture &capture, EntityId task)
{
    if (task == EntityId::None || capture.isIdle(task))
        return {.id = 0, .name = "swapper"};
    return {.id = numberOf(task), .name = capture.entities[task].name};
}

std::uint64_t nsOf(const SchedulingEvent &event)
{
    return static_cast<std::uint64_t>(toNs(event.time));
}

void write(CtfWriter &writer, const Capture &capture, const SchedulingEvent &event)
{
    const CtfWriter::Moment at{nsOf(event), indexOf(event.core), event.totals};
    const auto thread = threadOf<CtfWriter::Thread>(capture, event.entity);
    constexpr std::int32_t tasklet = 6;
    switch (event.kind) {
    case Kind::Switch:
        return writer.switchThreads(
            at, threadOf<CtfWriter::Thread>(capture, event.previous),
            event.previousSleeps ? CtfWriter::kSleeping : CtfWriter::kPreempted, thread);
    case Kind::Wake:
        return writer.wake(at, thread);
    case Kind::IsrEnter:
        return writer.enterIrq(at, thread.id, thread.name);
    case Kind::IsrExit:
        return writer.exitIrq(at, thread.id);
    case Kind::RunnableEnter:
        return writer.enterSoftirq(at, tasklet);
    case Kind::RunnableExit:
        return writer.exitSoftirq(at, tasklet);
    }
}

void write(TraceDatWriter &writer, const Capture &capture, const SchedulingEvent &event)
{
    const std::uint64_t ns = nsOf(event);
    const auto cpu = static_cast<unsigned>(indexOf(event.core));
    const auto task = threadOf<TraceDatWriter::Task>(capture, event.entity);
    switch (event.kind) {
    case Kind::Switch:
        return writer.switchTasks(
            ns, cpu, threadOf<TraceDatWriter::Task>(capture, event.previous),
            event.previousSleeps ? TraceDatWriter::kSleeping : TraceDatWriter::kRunnable, task);
    case Kind::Wake:
        return writer.wake(ns, cpu, task);
    case Kind::IsrEnter:
        return writer.enterIrq(ns, cpu, static_cast<unsigned>(task.id), task.name);
    case Kind::IsrExit:
        return writer.exitIrq(ns, cpu, static_cast<unsigned>(task.id));
    case Kind::RunnableEnter:
    case Kind::RunnableExit:
        return writer.marker(ns, cpu, task.name);
    }
}

template <typename Writer>
WrittenEvents writeAll(ConfiguredStore &store, Writer &writer)
{
    WrittenEvents written;
    replayScheduling(store, [&](const SchedulingEvent &event) {
        write(writer, store.capture(), event);
        ++written.events;
        written.switches += event.kind == Kind::Switch ? 1 : 0;
    });
    writer.finish();
    return written;
}

test::TraceDatTarget targetOf(const Capture &capture)
{
    return {.cpus = static_cast<unsigned>(capture.cores.size())};
}

} // namespace

WrittenEvents writeCtf(ConfiguredStore &store, const Path &folder)
{
    CtfWriter::Options options{.cpus = store.capture().cores.size()};
    for (const Counter &counter : store.capture().counters)
        options.counters.push_back("perf_cpu_" + counter.name);
    CtfWriter writer(folder, std::move(options));
    return writeAll(store, writer);
}

WrittenEvents writeTraceDat(ConfiguredStore &store, const Path &file)
{
    TraceDatWriter writer(file, targetOf(store.capture()));
    return writeAll(store, writer);
}

WrittenEvents writeTraceDatOfSwitches(ConfiguredStore &store, const Path &file, std::uint64_t count)
{
    const Capture &capture = store.capture();
    TraceDatWriter writer(file, targetOf(capture));
    std::vector<EntityId> running(capture.cores.size(), EntityId::None);
    std::uint64_t written = 0;
    for (Duration shift{}; written < count; shift += capture.span.length()) {
        replayScheduling(store, [&](SchedulingEvent event) {
            EntityId &task = running[indexOf(event.core)];
            if (event.kind != Kind::Switch || event.entity == task || written == count)
                return;
            event.time += shift;
            event.previous = std::exchange(task, event.entity); // This carries over between rounds.
            write(writer, capture, event);
            ++written;
        });
        if (written == 0)
            throw std::runtime_error("the capture has no switches");
    }
    writer.finish();
    return {written, written};
}

std::uint64_t writeRowsAsCsv(const Path &btf, const Path &csv)
{
    constexpr std::ptrdiff_t commasWithNote = 7;
    const File file = File::open(btf);
    LineReader lines(file);
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(csv);
    std::uint64_t rows = 0;
    while (const auto line = lines.next()) {
        if (line->starts_with('#'))
            continue;
        out << *line << (std::ranges::count(*line, ',') < commasWithNote ? ",\n" : "\n");
        ++rows;
    }
    out.close();
    return rows;
}

} // namespace cpt
