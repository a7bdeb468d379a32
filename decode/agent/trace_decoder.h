#pragma once

#include "decode/agent/core_decoder.h"

namespace cpt::agent {

/// Decodes one agent's frames and blocks, whichever output carried them, and interleaves its cores
/// by time. Blocks wait here in their compact form until the other cores have caught up.
class TraceDecoder {
public:
    explicit TraceDecoder(DecodeContext &context);

    /// A run's first frames come before the header that shows it to be a new one. So frames wait
    /// for the next header, or for sameRun().
    void addFrame(const Frame &frame);
    void sameRun()
    {
        if (!m_freshFrames.empty())
            takeFreshFrames();
    }

    /// The input is in the order of its writing, unlike a sink's memory that may have wrapped. So
    /// any step back is a restart, even if the new run's first block is missing.
    void expectOrder() { m_inOrder = true; }

    /// Whether the target must have started again to send this header.
    bool showsRestart(const Block &header) const;

    /// Where a link gathers a block. A restart, on any link, ends them all.
    using OpenBlock = std::shared_ptr<std::optional<Block>>;

    /// Takes note of a header from a link, and ends the run if it begins another.
    void noteHeader(const Block &header, const OpenBlock &gathered);

    /// How many restarts there have been.
    std::uint64_t run() const { return m_run; }

    void nameCore(std::uint64_t core, const std::string &name)
    {
        m_dictionary.nameCore(core, name);
    }
    /// The DWT's wrap packets come with the blocks, and widen its counters. Call before any frame.
    void expectDwtWraps() { m_dictionary.expectDwtWraps(); }
    void addBlock(Block block);
    void closeCore(std::uint64_t core, Ending ending);

    /// For inputs that can fetch any core's next block: emits what it can, and returns the core
    /// that needs one, or nothing when all are done.
    std::optional<std::uint64_t> decodeUntilStarved();

    /// For streams: emits what it can, once enough has come for the catalog to have gone round.
    void decodeSome();

    /// Emits everything that is left.
    void finish(Ending ending = Ending::Whole);

    DecodeContext &context() const { return m_context; }
    std::optional<TickScale> scale() const { return m_dictionary.scale(); }
    bool hasFinalScale() const { return m_dictionary.hasFinalScale(); }

    /// The time in the latest block header, if there has been one.
    std::optional<std::uint64_t> latestTicks() const { return m_latestTicks; }

private:
    struct Source {
        std::unique_ptr<CoreDecoder> decoder;
        std::uint64_t offset = 0; ///< of the latest block, as is `sequence`
        std::uint32_t sequence = 0;
        bool opened = false;
        bool stalled = false; ///< so quiet that the others no longer wait for it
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
    std::map<std::uint64_t, Source> m_sources;
    std::map<std::uint64_t, Header> m_latestHeaders; ///< by core
    std::set<OpenBlock> m_openBlocks;
    std::vector<std::uint8_t> m_freshFrames; ///< each is its type, its length and its fields
    bool m_inOrder = false;
    std::uint64_t m_run = 0;
    std::optional<std::uint64_t> m_startTicks;
    std::optional<std::uint64_t> m_latestTicks;
};

} // namespace cpt::agent
