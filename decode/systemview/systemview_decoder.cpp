#include "decode/systemview/systemview_decoder.h"

#include "decode/systemview/translator.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <cassert>
#include <list>
#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kProbeBytes = 262'144;
constexpr std::size_t kPieceBytes = 131'072;
constexpr std::uint32_t kLongestTrustedDelta = 0x8000'0000;

/// Sums deltas in ticks, so that no rounding builds up. The first packet is at 0, since its delta
/// reaches back to whenever the recorder last ran.
class Clock {
public:
    Clock(TickScale scale, bool followsInit) : m_scale(scale), m_followsInit(followsInit) {}

    /// Returns the packet's time, or nothing if that lies beyond the limit on times.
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
        if (scale == m_scale)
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

/// ESP-IDF writes a file for each core, and no file names its core.
bool isOneOfSeveral(const Header &header)
{
    return header.byEspressif && !header.listsCores && !header.coreInId;
}

Translator::Traits traitsOf(const Header &header, std::span<const Survey> surveys)
{
    const auto any = [&](bool Survey::*sign) { return std::ranges::any_of(surveys, sign); };
    const bool knowsOs = header.byEspressif || any(&Survey::namesKnownOs);
    return {.showsWaits = any(&Survey::reportsBlocking) || (knowsOs && any(&Survey::reportsWaking)),
            .byEspressif = header.byEspressif,
            .isOneOfSeveral = isOneOfSeveral(header)};
}

/// Merges the regions by time. feed() takes bytes of the region that wanted() returns, and finish()
/// ends only that region.
class Decoder final : public StreamDecoder {
public:
    Decoder(Header header, std::span<const Survey> surveys, DecodeContext &context)
        : m_context(context),
          m_header(std::move(header)),
          m_translator(traitsOf(m_header, surveys), context)
    {
        assert(surveys.size() == m_header.regions.size());
        for (Region region : m_header.regions) {
            region.core += isOneOfSeveral(m_header) ? m_context.inputIndex : 0;
            m_sources.push_back({Stream(region.start, m_header.coreInId),
                                 clockFor(surveys[m_sources.size()]), region});
        }
        m_wanted = m_sources.begin();
        if (m_header.lacksRegion)
            m_context.problems.report({ProblemKind::CutShort, {m_context.inputName}});
    }

    /// Returns the unread part of the region that is wanted, or nothing once all have ended.
    std::optional<Region> wanted() const
    {
        return m_sources.empty() ? std::nullopt : std::optional(m_wanted->unread);
    }

    void feed(Bytes bytes) override
    {
        if (m_sources.empty())
            return;
        m_wanted->stream.feed(bytes);
        m_wanted->unread.start += bytes.size();
        decode();
    }

    void finish() override
    {
        if (m_sources.empty())
            return;
        m_wanted->stream.close();
        decode();
    }

private:
    struct Source {
        Stream stream;
        Clock clock;
        Region unread;
        Time time{}; ///< The time of the stream's current packet.
        bool hasBegun = false;
    };

    /// Decodes for as long as every source has a packet. Only the wanted source lacks a packet,
    /// except at the start, when all later sources do too.
    void decode()
    {
        while (!m_sources.empty()) {
            const Stream::Step step = m_wanted->stream.advance();
            if (step == Stream::Step::NeedsBytes)
                return;
            m_wanted = datePacket(*m_wanted, step == Stream::Step::Packet)
                ? std::next(m_wanted)
                : m_sources.erase(m_wanted);
            if (!m_sources.empty() && (m_wanted == m_sources.end() || m_wanted->hasBegun)) {
                m_wanted = std::ranges::min_element(m_sources, {}, &Source::time);
                translate(*m_wanted);
            }
        }
        m_translator.finish();
    }

    void translate(const Source &source)
    {
        if (source.stream.damage()) {
            for (std::size_t core = 0; core < (m_header.coreInId ? 2U : 1U); ++core)
                m_translator.lose(source.unread.core + core, source.time);
        }
        const Packet &packet = source.stream.packet();
        m_translator.translate(packet, source.unread.core + packet.core, source.time);
    }

    Clock clockFor(const Survey &survey)
    {
        if (survey.cpuHz > 0)
            m_context.names.catalog().cpuHz = survey.cpuHz;
        const std::optional<TickScale> stated =
            survey.tickHz > 0 ? std::optional(TickScale::ofRate(survey.tickHz)) : std::nullopt;
        if (const std::optional<TickScale> scale = m_context.scaleOf(stated))
            return {*scale, !m_context.clock.tookGivenRate};
        if (survey.hasPackets)
            m_context.countInTicks();
        return {TickScale{}, false};
    }

    /// Reports any damage before the stream's packet or end. Returns whether the source goes on.
    bool datePacket(Source &source, bool more)
    {
        const Stream &stream = source.stream;
        const std::optional<Time> time = more ? source.clock.timeOf(stream.packet()) : std::nullopt;
        // The time in lost packets is lost too, so from there on the cores are out of step.
        const bool isAlone =
            m_header.regions.size() == 1 && (!m_header.byEspressif || m_header.coreInId);
        const TimeRange rest{source.time, TimeRange::all().end};
        if (const auto damage = stream.damage())
            reportBad(*damage, {rest.start, isAlone ? time.value_or(rest.end) : rest.end});
        if (time) {
            // A target that is silent for so long has no tick, and a delta has only 32 bits.
            if (std::exchange(source.hasBegun, true) && stream.packet().delta > kLongestTrustedDelta
                && stream.packet().id != Id::TraceStart)
                m_context.problems.report(Problem::lasting(
                    ProblemKind::ClockMayWrap, {m_context.inputName}, source.time, *time));
            source.time = *time;
            return true;
        }
        if (more)
            reportBad(stream.packetOffset(), rest);
        m_context.reportSkipped(stream.skippedAtStart(), Time());
        // The cores that a header lists were recorded to the same end.
        if (stream.endsInsidePacket())
            m_context.problems.report(Problem::lasting(
                m_header.regions.size() > 1 || m_header.lacksRegion ? ProblemKind::CutShort
                                                                    : ProblemKind::EndsInRecord,
                {m_context.inputName}, source.time));
        return false;
    }

    void reportBad(std::uint64_t byte, TimeRange stretch)
    {
        m_context.problems.report(Problem::lasting(ProblemKind::BadRecords,
                                                   {m_context.inputName, std::to_string(byte)},
                                                   stretch.start, stretch.end));
    }

    DecodeContext &m_context;
    Header m_header;
    Translator m_translator;
    std::list<Source> m_sources;
    std::list<Source>::iterator m_wanted;
};

/// Returns the next piece of `region`, which is empty at its end.
Bytes readPiece(const File &file, const Region &region, std::span<std::uint8_t> buffer)
{
    const std::size_t size = std::min<std::uint64_t>(buffer.size(), region.end - region.start);
    return buffer.first(file.read(region.start, buffer.first(size)));
}

Survey surveyOf(const File &file, Region region, bool coreInId, const Progress &progress)
{
    Survey survey;
    std::vector<std::uint8_t> buffer(kPieceBytes);
    for (Stream stream(region.start, coreInId); survey.read(stream);) {
        progress.report(0);
        const Bytes piece = readPiece(file, region, buffer);
        region.start += piece.size();
        piece.empty() ? stream.close() : stream.feed(piece);
    }
    return survey;
}

bool isRecording(const Input &input, const Progress &)
{
    if (Header::of(input.file()).namesSystemView)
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
    const File &file = input.file();
    const Header header = Header::of(file);
    std::vector<Survey> surveys;
    for (const Region &region : header.regions) {
        surveys.push_back(surveyOf(file, region, header.coreInId, context.progress));
        if (!surveys.back().hasPackets && !header.namesSystemView)
            throw Failure(ErrorCode::WrongFormat, {input.name(), "systemview"});
    }

    Decoder decoder(header, surveys, context);
    std::vector<std::uint8_t> buffer(kPieceBytes);
    for (std::uint64_t done = 0; const std::optional<Region> region = decoder.wanted();) {
        context.progress.report(static_cast<double>(done) / static_cast<double>(file.size()));
        const Bytes piece = readPiece(file, *region, buffer);
        done += piece.size();
        piece.empty() ? decoder.finish() : decoder.feed(piece);
    }
}

} // namespace

bool Survey::read(Stream &stream)
{
    while (tickHz == 0 || !reportsBlocking) {
        if (const Stream::Step step = stream.advance(); step != Stream::Step::Packet)
            return step == Stream::Step::NeedsBytes;
        const Packet &packet = stream.packet();
        hasPackets = true;
        reportsBlocking |= packet.id == Id::TaskBlock;
        reportsWaking |= packet.id == Id::TaskReady;
        namesKnownOs |= packet.id == Id::Description && osDescribedBy(packet.text) != Os::Unknown;
        if (tickHz == 0 && packet.id == Id::Init && packet.numbers[0] > 0) {
            tickHz = packet.numbers[0];
            cpuHz = packet.numbers[1];
        }
    }
    return false;
}

std::unique_ptr<StreamDecoder> makeStreamDecoder(const Survey &survey, DecodeContext &context)
{
    return std::make_unique<Decoder>(Header(), std::span(&survey, 1), context);
}

/// Reads a .SVDat file or the raw stream. A dump of RAM may hold one beside the agent's buffers.
extern const Format kFormat{.name = "systemview",
                            .title = QT_TRANSLATE_NOOP("Formats", "SystemView recording"),
                            .confidence = 45,
                            .hasSigns = isRecording,
                            .decode = decodeRecording};

} // namespace cpt::systemview
