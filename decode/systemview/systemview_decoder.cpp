#include "decode/systemview/systemview_decoder.h"

#include "decode/systemview/stream.h"
#include "decode/systemview/translator.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <list>
#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kProbeBytes = 262'144;
constexpr std::uint32_t kLongestTrustedDelta = 0x8000'0000;

/// What must be known before the first event, but may be said anywhere.
struct Survey {
    bool hasPackets = false;
    bool reportsBlocking = false;
    std::optional<Packet> init; ///< only its numbers are valid
};

Survey surveyOf(const File &file, const Region &region, bool coreInId, const Progress &progress)
{
    Survey survey;
    Stream stream(file, region, coreInId, [&](std::size_t) { progress.report(0); });
    while (!(survey.init && survey.reportsBlocking) && stream.advance()) {
        const Packet &packet = stream.packet();
        survey.hasPackets = true;
        survey.reportsBlocking |= packet.id == Id::TaskBlock;
        if (!survey.init && packet.id == Id::Init && packet.numbers[0] > 0)
            survey.init = packet;
    }
    return survey;
}

/// Sums deltas in ticks, so that no rounding builds up. The first packet is at 0, since its delta
/// reaches back to whenever the recorder last ran.
class Clock {
public:
    Clock(TickScale scale, bool followsInit) : m_scale(scale), m_followsInit(followsInit) {}

    /// Nothing if that lies beyond the limit on times.
    std::optional<Time> timeOf(const Packet &packet)
    {
        m_ticks = m_ticks ? *m_ticks + packet.delta : 0;
        std::optional<Time> time = m_scale.timeOf(*m_ticks);
        if (!time || toNs(*time += m_base) >= kTimeLimitNs)
            return std::nullopt;
        if (m_followsInit && packet.id == Id::Init && packet.numbers[0] > 0)
            changeScale(TickScale::ofRate(packet.numbers[0]), *time);
        return time;
    }

private:
    void changeScale(TickScale scale, Time now)
    {
        if (scale.ns == m_scale.ns && scale.ticks == m_scale.ticks)
            return;
        m_scale = scale;
        m_base = now.time_since_epoch();
        m_ticks = 0;
    }

    TickScale m_scale;
    bool m_followsInit;
    Duration m_base{};
    std::optional<std::uint64_t> m_ticks;
};

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_input(input), m_context(context), m_header(input.file())
    {
    }

    void run()
    {
        const bool reportsBlocking = openSources();
        if (m_header.lacksRegion)
            m_context.problems.report({ProblemKind::CutShort, {m_input.name()}});

        Translator translator(m_input.name(), {reportsBlocking, m_header.byEspressif}, m_context);
        m_sources.remove_if([&](Source &source) { return !advance(source); });
        while (!m_sources.empty()) {
            const auto source = std::ranges::min_element(m_sources, {}, &Source::time);
            const Packet &packet = source->stream.packet();
            if (source->stream.damage()) {
                for (std::size_t core = 0; core < (m_header.coreInId ? 2U : 1U); ++core)
                    translator.lose(source->core + core, source->time);
            }
            translator.translate(packet, source->core + packet.core, source->time);
            if (!advance(*source))
                m_sources.erase(source);
        }
        translator.finish();
    }

private:
    struct Source {
        Stream stream;
        Clock clock;
        std::size_t core = 0;
        Time time{}; ///< of the stream's packet
        bool hasBegun = false;
    };

    /// Returns whether any of them says when tasks block.
    bool openSources()
    {
        const File &file = m_input.file();
        const auto onRead = [this](std::size_t bytes) {
            m_bytesRead += bytes;
            m_context.progress.report(static_cast<double>(m_bytesRead)
                                      / static_cast<double>(m_input.file().size()));
        };
        // ESP-IDF writes a file for each core, and none says which.
        const bool isOneOfSeveral =
            m_header.byEspressif && !m_header.listsCores && !m_header.coreInId;
        const std::size_t firstCore = isOneOfSeveral ? m_context.inputIndex : 0;

        bool reportsBlocking = false;
        for (const Region &region : m_header.regions) {
            const Survey survey = surveyOf(file, region, m_header.coreInId, m_context.progress);
            reportsBlocking |= survey.reportsBlocking;
            if (!survey.hasPackets && !m_header.namesSystemView)
                throw Failure(ErrorCode::WrongFormat, {m_input.name(), "systemview"});
            m_sources.push_back({Stream(file, region, m_header.coreInId, onRead), clockFor(survey),
                                 firstCore + region.core});
        }
        return reportsBlocking;
    }

    Clock clockFor(const Survey &survey)
    {
        Catalog &catalog = m_context.names.catalog();
        if (survey.init && survey.init->numbers[1] > 0)
            catalog.cpuHz = survey.init->numbers[1];
        const std::optional<TickScale> stated =
            survey.init ? std::optional(TickScale::ofRate(survey.init->numbers[0])) : std::nullopt;
        if (const std::optional<TickScale> scale = m_context.scaleOf(stated))
            return {*scale, !m_context.clock.tookGivenRate};
        if (survey.hasPackets) {
            catalog.timeBase = TimeBase::Ticks;
            m_context.problems.report({ProblemKind::ClockRateUnknown, {}});
        }
        return {TickScale{}, false};
    }

    bool advance(Source &source)
    {
        Stream &stream = source.stream;
        const bool more = stream.advance();
        const std::optional<Time> time = more ? source.clock.timeOf(stream.packet()) : std::nullopt;
        // The time in lost packets is lost too, so from there on the cores are out of step.
        const bool isAlone =
            m_header.regions.size() == 1 && (!m_header.byEspressif || m_header.coreInId);
        const TimeRange rest{source.time, TimeRange::all().end};
        if (const auto damage = stream.damage())
            reportBad(*damage, {rest.start, isAlone ? time.value_or(rest.end) : rest.end});
        if (time) {
            // Nothing ticks on a target that can be silent for so long, and a delta has 32 bits.
            if (std::exchange(source.hasBegun, true) && stream.packet().delta > kLongestTrustedDelta
                && stream.packet().id != Id::TraceStart)
                m_context.problems.report({ProblemKind::ClockMayWrap,
                                           {m_input.name()},
                                           source.time,
                                           1,
                                           {{source.time, *time}}});
            source.time = *time;
            return true;
        }
        if (more)
            reportBad(stream.packetOffset(), rest);
        if (stream.skippedAtStart() > 0)
            m_context.problems.report({ProblemKind::SkippedToSync,
                                       {m_input.name(), std::to_string(stream.skippedAtStart())},
                                       Time()});
        // The cores that a header lists were recorded to the same end.
        if (stream.endsInsidePacket())
            m_context.problems.report({m_header.regions.size() > 1 || m_header.lacksRegion
                                           ? ProblemKind::CutShort
                                           : ProblemKind::EndsInRecord,
                                       {m_input.name()},
                                       source.time,
                                       1,
                                       {rest}});
        return false;
    }

    void reportBad(std::uint64_t byte, TimeRange stretch)
    {
        m_context.problems.report({ProblemKind::BadRecords,
                                   {m_input.name(), std::to_string(byte)},
                                   stretch.start,
                                   1,
                                   {stretch}});
    }

    const Input &m_input;
    DecodeContext &m_context;
    Header m_header;
    std::list<Source> m_sources;
    std::uint64_t m_bytesRead = 0;
};

} // namespace

bool isRecording(const Input &input, const Progress &)
{
    if (input.isFolder())
        return false;
    if (Header(input.file()).namesSystemView)
        return true;

    const std::vector<std::uint8_t> head = input.head(kProbeBytes);
    std::size_t zeros = 0;
    for (Bytes rest = head; !rest.empty(); rest = rest.subspan(1)) {
        Packet start;
        if (zeros >= kSyncZeros && static_cast<Id>(rest.front()) == Id::TraceStart
            && parsePacket(rest, false, start) == Fields::State::Good
            && (startsRecording(rest, false) || startsRun(rest.subspan(start.size), false)))
            return true;
        zeros = rest.front() == 0 ? zeros + 1 : 0;
    }
    return false;
}

void decodeRecording(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace cpt::systemview
