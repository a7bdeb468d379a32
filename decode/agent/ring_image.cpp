#include "decode/agent/trace_decoder.h"
#include "decode/common/format.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

constexpr std::size_t kRingPieceBytes = std::size_t{1} << 16;
constexpr std::uint64_t kMaxCatalogBytes = std::uint64_t{1} << 26;
constexpr std::uint64_t kMaxBlocks = std::uint64_t{1} << 32;

struct Layout {
    std::uint64_t start = 0; ///< The file offset of the ring's header.
    std::uint64_t version = 0;
    std::uint64_t cores = 0;
    std::uint64_t catalogBytes = 0;
    std::uint64_t blockBytes = 0;
    std::uint64_t blocks = 0;

    std::uint64_t catalogOf(std::uint64_t core) const
    {
        return start + CPT_WIRE_RING_HEADER_BYTES + core * (catalogBytes + blocks * blockBytes);
    }
};

std::optional<Layout> layoutAt(const File &file, std::uint64_t offset)
{
    std::array<std::uint8_t, CPT_WIRE_RING_HEADER_BYTES> header{};
    const std::optional<Frame> frame = frameAt(Bytes(header).first(file.read(offset, header)));
    if (!frame || frame->type != CPT_FRAME_RING)
        return std::nullopt;

    FieldReader fields(frame->fields);
    const Layout layout{offset,          fields.number(), fields.number(),
                        fields.number(), fields.number(), fields.number()};
    const bool plausible = fields.ok() && layout.cores <= 255
        && layout.catalogBytes <= kMaxCatalogBytes && layout.blockBytes >= kMaxFrameBytes
        && layout.blockBytes <= CPT_WIRE_MAX_BLOCK_BYTES && layout.blocks <= kMaxBlocks;
    return plausible || layout.version > CPT_WIRE_VERSION ? std::optional(layout) : std::nullopt;
}

/// Returns whether any core has started, which shows in its having a catalog.
bool wasUsed(const File &file, const Layout &layout)
{
    std::array<std::uint8_t, kMaxFrameBytes> first{};
    for (std::uint64_t core = 0; core < layout.cores; ++core) {
        if (frameAt(Bytes(first).first(file.read(layout.catalogOf(core), first))))
            return true;
    }
    return false;
}

/// All of RAM can hold stale copies of a ring's header, so the first ring that was used wins.
std::optional<Layout> findRing(const File &file, const Progress &progress)
{
    constexpr std::array<std::uint8_t, 4> start{CPT_TAG_FRAME, CPT_WIRE_FRAME_MAGIC_1,
                                                CPT_WIRE_FRAME_MAGIC_2, CPT_FRAME_RING};
    std::optional<Layout> layout;
    bool settled = false;
    forEachPiece(file, kRingPieceBytes, progress, [&](Bytes piece, std::uint64_t offset) {
        for (std::size_t at = 0; at < piece.size() && !settled; ++at) {
            const Bytes here = piece.subspan(at, std::min(start.size(), piece.size() - at));
            if (here.front() != start.front()
                || !std::equal(here.begin(), here.end(), start.begin()))
                continue;
            const std::optional<Layout> found = layoutAt(file, offset + at);
            settled = found && (found->version > CPT_WIRE_VERSION || wasUsed(file, *found));
            if (settled || !layout)
                layout = found;
        }
        return !settled;
    });
    return layout;
}

/// Returns one core's blocks, oldest first.
class RingCursor {
public:
    RingCursor(const Input &input, const Layout &layout, std::uint64_t core)
        : m_input(input),
          m_core(core),
          m_start(layout.catalogOf(core) + layout.catalogBytes),
          m_blockBytes(layout.blockBytes)
    {
        const std::uint64_t present = input.file().size() - std::min(input.file().size(), m_start);
        m_blocks = std::min(layout.blocks, (present + m_blockBytes - 1) / m_blockBytes);
        m_oldest = findOldest();
        m_newestMayBeCutOff = m_blocks < layout.blocks && m_oldest == 0;
    }

    std::optional<Block> next(ProblemLog &problems)
    {
        while (m_visited < m_blocks) {
            const std::uint64_t slot = (m_oldest + m_visited++) % m_blocks;
            if (std::optional<Block> block = blockAt(slot)) {
                m_damageSinceBlock = false;
                return block;
            }
            // A gap between blocks is reported when they are joined; this covers the ends.
            const Bytes bytes = bytesAt(slot);
            const bool unused = bytes.front() == CPT_TAG_END;
            m_newestMayBeCutOff &= !unused;
            m_damageSinceBlock |= !unused;
            if (bytes.size() == m_blockBytes && !unused)
                problems.report({ProblemKind::DamagedBlocks,
                                 {m_input.name(), std::to_string(m_start + slot * m_blockBytes)}});
        }
        return std::nullopt;
    }

    Ending ending() const
    {
        assert(m_visited == m_blocks);
        return m_newestMayBeCutOff || m_damageSinceBlock ? Ending::Lost : Ending::Whole;
    }

    double progress() const
    {
        return static_cast<double>(m_visited)
            / static_cast<double>(std::max(m_blocks, m_visited + 1));
    }

private:
    std::uint64_t findOldest()
    {
        std::optional<std::uint32_t> previous;
        for (std::uint64_t slot = 0; slot < m_blocks; ++slot) {
            const std::optional<Block> block = blockAt(slot);
            if (!block)
                continue;
            if (block->sequence == 0
                || (previous && static_cast<std::int32_t>(block->sequence - *previous) < 0))
                return slot;
            previous = block->sequence;
        }
        return 0;
    }

    Bytes bytesAt(std::uint64_t slot)
    {
        const std::uint64_t offset = m_start + slot * m_blockBytes;
        if (offset < m_pieceOffset || offset + m_blockBytes > m_pieceOffset + m_piece.size()) {
            m_piece.resize(kRingPieceBytes);
            m_piece.resize(m_input.file().read(offset, m_piece));
            m_pieceOffset = offset;
        }
        const Bytes rest = Bytes(m_piece).subspan(offset - m_pieceOffset);
        return rest.first(std::min<std::size_t>(rest.size(), m_blockBytes));
    }

    std::optional<Block> blockAt(std::uint64_t slot)
    {
        const Bytes bytes = bytesAt(slot);
        const std::optional<Frame> header = frameAt(bytes);
        std::optional<Block> block;
        if (header)
            block = Block::fromHeader(*header, m_input.name());
        if (!block || block->core != m_core)
            return std::nullopt;
        block->records.assign(bytes.begin() + static_cast<std::ptrdiff_t>(header->size()),
                              bytes.end());
        block->offset = m_start + slot * m_blockBytes;
        block->cut = bytes.size() < m_blockBytes;
        return block;
    }

    const Input &m_input;
    std::uint64_t m_core;
    std::uint64_t m_start;
    std::uint64_t m_blockBytes;
    std::uint64_t m_blocks = 0;
    std::uint64_t m_oldest = 0;
    std::uint64_t m_visited = 0;
    bool m_newestMayBeCutOff = false;
    bool m_damageSinceBlock = false;
    std::vector<std::uint8_t> m_piece;
    std::uint64_t m_pieceOffset = 0;
};

void readCatalog(const Input &input, const Layout &layout, std::uint64_t core, TraceDecoder &trace)
{
    std::vector<std::uint8_t> catalog(layout.catalogBytes);
    Bytes rest = Bytes(catalog).first(input.file().read(layout.catalogOf(core), catalog));
    while (!rest.empty() && rest.front() != CPT_TAG_END && !couldBecomeFrame(rest)) {
        if (const std::optional<Frame> frame = frameAt(rest)) {
            trace.addFrame(*frame);
            rest = rest.subspan(frame->size());
            continue;
        }
        const auto at =
            layout.catalogOf(core) + static_cast<std::uint64_t>(rest.data() - &catalog[0]);
        trace.context().problems.report(
            {ProblemKind::DamagedBlocks, {input.name(), std::to_string(at)}});
        trace.context().problems.report({ProblemKind::NamesDamaged, {input.name()}});
        rest = {std::find(rest.begin() + 1, rest.end(), CPT_TAG_FRAME), rest.end()};
    }
}

bool holdsRing(const Input &input, const Progress &progress)
{
    return findRing(input.file(), progress).has_value();
}

void decodeRing(const Input &input, DecodeContext &context)
{
    const std::optional<Layout> layout = findRing(input.file(), context.progress);
    if (!layout)
        throw Failure(ErrorCode::WrongFormat, {input.name(), "agent"});
    if (layout->version > CPT_WIRE_VERSION)
        throw Failure(ErrorCode::NewerCapture, {input.name(), std::to_string(layout->version)});
    if (input.file().size() < layout->catalogOf(layout->cores))
        context.problems.report({ProblemKind::CutShort, {input.name()}});

    TraceDecoder trace(context);
    std::vector<RingCursor> cursors;
    const auto fetch = [&](std::uint64_t core) {
        if (std::optional<Block> block = cursors[core].next(context.problems))
            trace.addBlock(std::move(*block));
        else
            trace.closeCore(core, cursors[core].ending());
    };
    for (std::uint64_t core = 0; core < layout->cores; ++core) {
        readCatalog(input, *layout, core, trace);
        cursors.emplace_back(input, *layout, core);
        fetch(core);
    }

    double progress = 0;
    while (const auto starved = trace.decodeUntilStarved()) {
        fetch(*starved);
        context.progress.report(progress = std::max(progress, cursors[*starved].progress()));
    }
    trace.finish();
}

} // namespace

/// Reads a dump of the agent's memory, alone or anywhere inside a larger image of RAM.
extern const Format kRingFormat{.name = "agent",
                                .title = QT_TRANSLATE_NOOP("Formats", "Dump of the agent's ring"),
                                .confidence = 55,
                                .hasSigns = holdsRing,
                                .decode = decodeRing,
                                .takes = {.symbols = true}};

} // namespace cpt::agent
