#pragma once

#include "decode/common/format.h"
#include "decode/hwpmc/frames.h"

namespace cpt::hwpmc {

/// Returns a log's frames in order of time. Each CPU fills a buffer of its own, and a quiet CPU's
/// buffer may be written long after its first record.
class OrderedFrames {
public:
    /// Reads the whole log once, to report damage and learn which times lie where.
    OrderedFrames(const Input &input, const Layout &layout, DecodeContext &context);

    /// Returns the layout, including the size of addresses, which only records' lengths reveal.
    const Layout &layout() const { return m_layout; }

    std::optional<Frame> next();

private:
    struct Block {
        FrameReader::Position start;
        std::uint64_t end = 0;
        std::uint64_t earliest = 0;
    };

    void load(const Block &block);

    const Progress &m_progress;
    Layout m_layout;
    FrameReader m_reader;
    std::vector<Block> m_blocks; ///< Sorted by `earliest`.
    std::size_t m_loaded = 0;
    std::vector<Frame> m_heap;
    std::size_t m_heldBytes = 0;
};

} // namespace cpt::hwpmc
