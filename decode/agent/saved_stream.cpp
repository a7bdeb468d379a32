#include "decode/agent/saved_stream.h"

#include "decode/agent/byte_stream.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

constexpr std::size_t kProbeBytes = std::size_t{1} << 20;
constexpr std::size_t kPieceBytes = std::size_t{1} << 16;

/// Finds the frames in a drained stream, and gives each core's pieces to its own ByteStream.
/// Whatever lies between frames, such as console output, is skipped.
class Demultiplexer {
public:
    explicit Demultiplexer(TraceDecoder &trace) : m_trace(trace) {}

    void feed(Bytes bytes, bool isLast)
    {
        m_pending.insert(m_pending.end(), bytes.begin(), bytes.end());
        Bytes rest = m_pending;
        while (!rest.empty() && (isLast || !couldBecomeFrame(rest))) {
            const std::optional<Frame> frame = frameAt(rest);
            if (frame)
                take(*frame);
            else if (m_cores.empty())
                ++m_skipped;
            else if (isLast && rest.size() >= CPT_WIRE_FRAME_HEAD_BYTES && couldBecomeFrame(rest))
                m_trace.context().problems.report(
                    {ProblemKind::EndsInRecord, {m_trace.inputName()}});
            const std::size_t used = frame ? frame->size() : 1;
            rest = rest.subspan(used);
            m_offset += used;
        }
        m_pending.erase(m_pending.begin(), m_pending.end() - std::ssize(rest));
    }

    /// Returns how many bytes came too early to be decoded.
    std::uint64_t finish()
    {
        for (auto &[number, core] : m_cores) {
            core.stream.finish();
            m_skipped += core.stream.bytesSkipped();
        }
        return m_skipped;
    }

private:
    struct Core {
        ByteStream stream;
        std::uint64_t nextPiece;
        std::uint64_t run;
    };

    void take(const Frame &frame)
    {
        if (frame.type == CPT_FRAME_BLOCK)
            return; // from inside a piece whose start is missing
        if (frame.type != CPT_FRAME_PIECE)
            return m_trace.addFrame(frame);

        FieldReader fields(frame.fields);
        const std::uint64_t number = fields.number();
        const std::uint64_t piece = fields.number();
        if (!fields.ok() || number > kMaxCoreNumber)
            return;
        Core &core = m_cores.try_emplace(number, Core{ByteStream(m_trace), piece, m_trace.run()})
                         .first->second;
        if (core.run != m_trace.run()) // another core has shown the restart
            core.nextPiece = 0;
        if (piece != core.nextPiece && !beginsRun(fields.rest())) {
            m_trace.context().problems.report(
                {ProblemKind::StreamGaps, {m_trace.inputName(), std::to_string(m_offset)}});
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
            frame ? Block::fromHeader(*frame, m_trace.inputName()) : std::nullopt;
        return header && header->sequence == 0 && m_trace.showsRestart(*header);
    }

    TraceDecoder &m_trace;
    std::map<std::uint64_t, Core> m_cores;
    std::vector<std::uint8_t> m_pending;
    std::uint64_t m_offset = 0;
    std::uint64_t m_skipped = 0;
};

} // namespace

bool isStream(const Input &input, const Progress &)
{
    const std::vector<std::uint8_t> head = input.head(kProbeBytes);
    return holdsFrame(head, CPT_FRAME_PIECE) || holdsFrame(head, CPT_FRAME_BLOCK);
}

void decodeStream(const Input &input, DecodeContext &context)
{
    TraceDecoder trace(input.name(), context);
    trace.expectOrder();
    const bool drained = holdsFrame(input.head(kProbeBytes), CPT_FRAME_PIECE);
    Demultiplexer pieces(trace);
    ByteStream oneCore(trace);
    forEachPiece(input.file(), kPieceBytes, context.progress,
                 [&](Bytes bytes, std::uint64_t offset) {
                     if (drained)
                         pieces.feed(bytes, offset + bytes.size() == input.file().size());
                     else
                         oneCore.feed(bytes, offset);
                     return true;
                 });

    oneCore.finish();
    if (const std::uint64_t skipped = pieces.finish() + oneCore.bytesSkipped(); skipped > 0)
        context.problems.report(
            {ProblemKind::SkippedToSync, {input.name(), std::to_string(skipped)}});
    // The cores are drained in turn, so one that falls silent first was not thereby idle.
    trace.finish(drained ? Ending::Unknown : Ending::Whole);
}

} // namespace cpt::agent
