#pragma once

#include "decode/agent/core_decoder.h"

namespace cpt::agent {

/// Decodes one agent's frames and blocks, whichever output carried them, and interleaves its cores
/// by time. Blocks wait here in their compact form until the other cores have caught up.
class TraceDecoder {
public:
    explicit TraceDecoder(DecodeContext &context);

    /// Holds a frame until the next header or sameRun(), because a run's first frames come before
    /// the header that shows the run to be new.
    void addFrame(const Frame &frame);
    void sameRun()
    {
        if (!m_freshFrames.empty())
            takeFreshFrames();
    }

    /// Declares that the input is in the order of writing, unlike a sink's memory that may wrap.
    /// Any step back in time is then a restart, even if the new run's first block is missing.
    void expectOrder() { m_inOrder = true; }

    /// Returns whether the target must have restarted to send this header.
    bool showsRestart(const Block &header) const;

    /// Holds the block that a link is gathering. A restart on any link ends all open blocks.
    using OpenBlock = std::shared_ptr<std::optional<Block>>;

    /// Notes a header from a link, and ends the run if the header begins a new run.
    void noteHeader(const Block &header, const OpenBlock &gathered);

    /// Returns how many restarts there have been.
    std::uint64_t run() const { return m_run; }

    void nameCore(std::uint64_t core, const std::string &name)
    {
        m_dictionary.nameCore(core, name);
    }
    /// Declares that the DWT's wrap packets will widen its counters. Call before any frame.
    void expectDwtWraps() { m_dictionary.expectDwtWraps(); }
    void addBlock(Block block);
    void closeCore(std::uint64_t core, Ending ending);

    /// Emits what it can, and returns the core that needs a block, or nothing when all are done. It
    /// serves inputs that can fetch any core's next block.
    std::optional<std::uint64_t> decodeUntilStarved();

    /// Emits what it can of a stream, once enough has arrived to include the whole catalog.
    void decodeSome();

    /// Emits everything that is left.
    void finish(Ending ending = Ending::Whole);

    DecodeContext &context() const { return m_context; }
    std::optional<TickScale> scale() const { return m_dictionary.scale(); }
    bool hasFinalScale() const { return m_dictionary.hasFinalScale(); }

    /// Returns the time in the latest block header, if there has been one.
    std::optional<std::uint64_t> latestTicks() const { return m_latestTicks; }

private:
    struct Source {
        std::unique_ptr<CoreDecoder> decoder;
        std::uint64_t offset = 0; ///< The offset of the latest block; `sequence` is its number.
        std::uint32_t sequence = 0;
        bool opened = false;
        bool stalled = false; ///< The core is so quiet that the others no longer wait for it.
    };

    struct Header {
        std::uint32_t sequence = 0;
        std::uint64_t ticks = 0;
    };

    void takeFreshFrames();
    std::optional<std::uint64_t> decodeQueued();
    void restart();
    void finishRun(Ending ending);
    Source &sourceOf(std::uint64_t core);
    void openNewCores();
    std::size_t queuedBytes() const;

    DecodeContext &m_context;
    Dictionary m_dictionary;
    Process m_process;
    std::map<std::uint64_t, Source> m_sources;
    std::map<std::uint64_t, Header> m_latestHeaders; ///< By core.
    std::set<OpenBlock> m_openBlocks;
    std::vector<std::uint8_t> m_freshFrames; ///< Each frame's type, length and fields.
    bool m_inOrder = false;
    std::uint64_t m_run = 0;
    std::optional<std::uint64_t> m_startTicks;
    std::optional<std::uint64_t> m_latestTicks;
};

} // namespace cpt::agent
