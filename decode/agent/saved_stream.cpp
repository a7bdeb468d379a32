#include "decode/agent/saved_stream.h"

#include "decode/agent/byte_stream.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

constexpr std::size_t kProbeBytes = std::size_t{1} << 20;
constexpr std::size_t kPieceBytes = std::size_t{1} << 16;

/// Finds the frames in a drained stream, and gives each core's pieces to its own ByteStream.
/// Whatever lies between frames, such as console output, is skipped.
class DrainedDecoder final : public StreamDecoder {
public:
    explicit DrainedDecoder(DecodeContext &context) : m_trace(context) { m_trace.expectOrder(); }

    void feed(Bytes bytes) override
    {
        m_pending.insert(m_pending.end(), bytes.begin(), bytes.end());
        takeFrames(false);
    }

    void finish() override
    {
        takeFrames(true);
        for (auto &[number, core] : m_cores) {
            core.stream.finish();
            m_skipped += core.stream.bytesSkipped();
        }
        m_trace.context().reportSkipped(m_skipped);
        // The cores are drained in turn, so a core whose data ends first was not necessarily idle.
        m_trace.finish(Ending::Unknown);
    }

private:
    struct Core {
        ByteStream stream;
        std::uint64_t nextPiece;
        std::uint64_t run;
    };

    void takeFrames(bool isLast)
    {
        Bytes rest = m_pending;
        while (!rest.empty() && (isLast || !couldBecomeFrame(rest))) {
            const std::optional<Frame> frame = frameAt(rest);
            if (frame)
                take(*frame);
            else if (m_cores.empty())
                ++m_skipped;
            else if (isLast && rest.size() >= CPT_WIRE_FRAME_HEAD_BYTES && couldBecomeFrame(rest))
                m_trace.context().problems.report(
                    {ProblemKind::EndsInRecord, {m_trace.context().inputName}});
            const std::size_t used = frame ? frame->size() : 1;
            rest = rest.subspan(used);
            m_offset += used;
        }
        m_pending.erase(m_pending.begin(), m_pending.end() - std::ssize(rest));
    }

    void take(const Frame &frame)
    {
        if (frame.type == CPT_FRAME_BLOCK)
            return; // This header lies inside a piece whose start is missing.
        if (frame.type != CPT_FRAME_PIECE)
            return m_trace.addFrame(frame);

        FieldReader fields(frame.fields);
        const std::uint64_t number = fields.number();
        const std::uint64_t piece = fields.number();
        if (!fields.ok() || number > kMaxCoreNumber)
            return;
        Core &core = m_cores.try_emplace(number, Core{ByteStream(m_trace), piece, m_trace.run()})
                         .first->second;
        if (core.run != m_trace.run()) // Another core has shown the restart.
            core.nextPiece = 0;
        if (piece != core.nextPiece && !beginsRun(fields.rest())) {
            m_trace.context().problems.report(
                {ProblemKind::StreamGaps, {m_trace.context().inputName, std::to_string(m_offset)}});
            core.stream.lose();
        }
        core.nextPiece = (piece + 1) % CPT_WIRE_PIECE_COUNTS;
        core.stream.feed(fields.rest(), m_offset);
        core.run = m_trace.run();
    }

    bool beginsRun(Bytes piece) const
    {
        const std::optional<Frame> frame = frameAt(piece);
        const std::optional<Block> header =
            frame ? Block::fromHeader(*frame, m_trace.context().inputName) : std::nullopt;
        return header && header->sequence == 0 && m_trace.showsRestart(*header);
    }

    TraceDecoder m_trace;
    std::map<std::uint64_t, Core> m_cores;
    std::vector<std::uint8_t> m_pending;
    std::uint64_t m_offset = 0;
    std::uint64_t m_skipped = 0;
};

class OneCoreDecoder final : public StreamDecoder {
public:
    explicit OneCoreDecoder(DecodeContext &context) : m_trace(context) { m_trace.expectOrder(); }

    void feed(Bytes bytes) override
    {
        m_stream.feed(bytes, m_offset, ByteStream::Placing::EachByte);
        m_offset += bytes.size();
    }

    void finish() override
    {
        m_stream.finish();
        m_trace.context().reportSkipped(m_stream.bytesSkipped());
        m_trace.finish();
    }

private:
    TraceDecoder m_trace;
    ByteStream m_stream{m_trace};
    std::uint64_t m_offset = 0;
};

bool isStream(const Input &input, const Progress &)
{
    return surveyStream(input.head(kProbeBytes)).has_value();
}

void decodeStream(const Input &input, DecodeContext &context)
{
    const auto decoder = makeStreamDecoder(
        surveyStream(input.head(kProbeBytes)).value_or(StreamKind::OneCore), context);
    forEachPiece(input.file(), kPieceBytes, context.progress, [&](Bytes bytes, std::uint64_t) {
        decoder->feed(bytes);
        return true;
    });
    decoder->finish();
}

} // namespace

std::optional<StreamKind> surveyStream(Bytes start)
{
    if (holdsFrame(start, CPT_FRAME_PIECE))
        return StreamKind::Drained;
    return holdsFrame(start, CPT_FRAME_BLOCK) ? std::optional(StreamKind::OneCore) : std::nullopt;
}

std::unique_ptr<StreamDecoder> makeStreamDecoder(StreamKind kind, DecodeContext &context)
{
    if (kind == StreamKind::Drained)
        return std::make_unique<DrainedDecoder>(context);
    return std::make_unique<OneCoreDecoder>(context);
}

/// A ring and a hardware trace hold the agent's blocks too, so this format has less confidence.
extern const Format kStreamFormat{.name = "agent-stream",
                                  .title = QT_TRANSLATE_NOOP("Formats", "Stream from the agent"),
                                  .confidence = 50,
                                  .hasSigns = isStream,
                                  .decode = decodeStream,
                                  .takes = {.symbols = true}};

} // namespace cpt::agent
