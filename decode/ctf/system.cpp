#include "decode/ctf/system.h"

#include "decode/ctf/protocol.h"
#include "decode/ctf/reader.h"
#include "decode/ctf/tail_filter.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::ctf {
namespace {

constexpr const char *kNoEvent = "what follows is no event";

using MakeDialect = decltype(&makeGeneric);

MakeDialect dialectOf(const Stream &stream)
{
    if (stream.domain == "kernel" || (stream.domain.empty() && stream.declares("sched_switch")))
        return makeLttngKernel;
    if (stream.declares("thread_switched_in") || stream.declares("func_entry_with_context"))
        return makeZephyr;
    return makeGeneric;
}

class SystemDecoder {
public:
    SystemDecoder(const System &system, const Input &input, DecodeContext &context)
        : m_system(system), m_input(input), m_context(context)
    {
    }

    Findings run(double start, double share)
    {
        std::vector<Path> folders;
        folders.reserve(m_system.stages.size());
        for (const auto &stage : m_system.stages)
            folders.push_back(stage->folder());
        Reader reader(folders, m_input.name(), m_context.progress.cancellation);

        for (std::uint64_t steps = 0; take(reader.next(), reader); ++steps) {
            if (steps % kStepsBetweenReports == 0)
                m_context.progress.report(start + share * reader.fractionRead());
        }
        // Streams that had not begun are missing too.
        if (!reader.error().empty() && m_system.hasPackets)
            m_context.problems.report({ProblemKind::BadTail, {m_input.name(), reader.error()}});
        for (auto &[number, source] : m_sources)
            end(source, reader.error().empty() ? kNoEvent : reader.error());
        for (const auto &[make, dialect] : m_dialects)
            dialect->finish();
        m_context.progress.report(start + share);
        return m_found;
    }

private:
    static constexpr std::uint64_t kStepsBetweenReports = 8192;

    struct Source {
        std::string name;
        Path file;
        Dialect *dialect = nullptr;
        TickScale scale;
        std::optional<TailFilter> filter;
        std::optional<Unwrapper> clock;
        std::optional<Time> latest;
        std::uint64_t cpu = 0;
        bool isCut = false;
        bool ended = false;
    };

    /// Returns whether to go on.
    bool take(Reader::Step step, const Reader &reader)
    {
        if (step == Reader::Step::Done)
            return false;
        const Record &record = reader.record();
        Source &source = sourceOf(*record.stream);
        if (step == Reader::Step::StreamEnds)
            end(source, reader.error());
        if (step != Reader::Step::Event && step != Reader::Step::Loss)
            return true;

        m_found.undatedEvents |= !record.ticks;
        if (!record.ticks || source.ended)
            return true;
        if (source.filter && record.type)
            return source.filter->add(record, source.dialect->credit(record));
        add(source, record);
        return true;
    }

    Source &sourceOf(const Stream &stream)
    {
        const auto [entry, isNew] = m_sources.try_emplace(stream.number);
        Source &source = entry->second;
        if (!isNew)
            return source;

        source.name = m_input.name();
        for (const auto &stage : m_system.stages) {
            if (stream.file.parent_path().parent_path().filename()
                != stage->folder().parent_path().filename())
                continue;
            source.file = stage->original(stream.file);
            source.name = fileName(source.file, m_input);
            source.isCut =
                std::ranges::count(stage->cuts(), source.file, &StagingFolder::Cut::stream) > 0;
        }
        if (stream.file.empty())
            return source; // The stream failed before it began.
        const MakeDialect make = dialectOf(stream);
        std::unique_ptr<Dialect> &dialect = m_dialects[make];
        if (!dialect)
            dialect = make(m_context);
        source.dialect = dialect.get();
        m_hasSwitches |= make == makeLttngKernel && stream.declares("sched_switch");
        for (const auto &[maker, each] : m_dialects) {
            if (m_hasSwitches)
                each->expectSwitches();
        }
        source.scale = scaleOf(stream, make == makeZephyr);
        if (!m_system.hasPackets)
            source.filter.emplace([this, &source](const Record &event) { add(source, event); },
                                  m_system.mayBeForeign);
        return source;
    }

    TickScale scaleOf(const Stream &stream, bool isZephyr)
    {
        std::optional<TickScale> stated;
        if (stream.hz != 0 || isZephyr) // Zephyr writes nanoseconds, and declares no clock.
            stated = stream.hz != 0 ? TickScale::ofRate(stream.hz) : TickScale{};
        return m_context.scaleOrTicks(stated);
    }

    void add(Source &source, const Record &record)
    {
        Unwrapper::Result clock{record.ticks.value_or(0)};
        if (source.filter && !source.clock && source.clock.emplace(record).isNarrow()) {
            const Time wrap = source.scale.timeOf(Unwrapper::kWrap).value_or(TimeRange::all().end);
            source.dialect->expectWraps(wrap - Time());
        }
        if (source.clock && source.scale.timeOf(clock.ticks)) // A wild time must not shift others.
            clock = source.clock->unwrap(clock.ticks);
        const std::optional<Time> time = source.scale.timeOf(clock.ticks);
        if (!time || record.cpu >= kMaxCores)
            return reportRest(source, "a time or a CPU is out of range");
        if (const TimeRange step{source.latest.value_or(*time), *time};
            clock.restarted && !source.dialect->takeFall(step))
            m_context.problems.report({ProblemKind::TimeBackwards, {source.name}, time, 1, {step}});

        source.latest = time;
        source.cpu = record.cpu;
        m_found.events = true;
        if (record.type)
            source.dialect->add(record, *time);
        else
            source.dialect->lose(record.cpu, *time);
    }

    void end(Source &source, const std::string &error)
    {
        if (std::exchange(source.ended, true))
            return;
        const bool isBad = source.filter ? source.filter->finish(error.empty(), m_context.progress)
                                         : !error.empty();
        if (isBad && source.filter && !source.dialect->mayGoOn(source.file, m_context.progress))
            m_context.problems.report(
                {error == kEndsInEvent ? ProblemKind::EndsInRecord : ProblemKind::StrayTail,
                 {source.name},
                 source.latest});
        else if (isBad)
            reportRest(source, error.empty() ? kNoEvent : error);
        if (source.isCut && source.latest)
            m_found.cutAt[source.file] = *source.latest;
        if ((isBad || source.isCut) && !source.filter && source.latest)
            source.dialect->breakOff(source.cpu, *source.latest);
    }

    void reportRest(const Source &source, const std::string &reason)
    {
        m_context.problems.report(
            Problem::lasting(ProblemKind::BadTail, {source.name, reason}, source.latest));
    }

    const System &m_system;
    const Input &m_input;
    DecodeContext &m_context;
    std::map<MakeDialect, std::unique_ptr<Dialect>> m_dialects;
    std::map<std::size_t, Source> m_sources;
    Findings m_found;
    bool m_hasSwitches = false;
};

} // namespace

Findings decodeSystem(const System &system, const Input &input, DecodeContext &context,
                      double start, double share)
{
    return SystemDecoder(system, input, context).run(start, share);
}

std::string fileName(const Path &file, const Input &input)
{
    if (!input.isFolder())
        return file.string();
    return (Path(input.name()) / file.lexically_relative(input.path())).string();
}

} // namespace cpt::ctf
