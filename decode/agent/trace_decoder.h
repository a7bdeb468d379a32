#pragma once

#include "decode/agent/core_decoder.h"

namespace cpt::agent {

/// Decodes one agent's frames and blocks, whichever output carried them, and interleaves its cores
/// by time. Blocks wait here in their compact form until the other cores have caught up.
class TraceDecoder {
public:
    TraceDecoder(std::string inputName, DecodeContext &context);

    void addFrame(const Frame &frame) { m_dictionary.add(frame); }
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

    const std::string &inputName() const { return m_inputName; }
    DecodeContext &context() { return m_context; }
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

    Source &sourceOf(std::uint64_t core);
    void openNewCores();
    std::size_t queuedBytes() const;

    std::string m_inputName;
    DecodeContext &m_context;
    Dictionary m_dictionary;
    std::map<std::uint64_t, Source> m_sources;
    std::optional<std::uint64_t> m_startTicks;
    std::optional<std::uint64_t> m_latestTicks;
};

} // namespace cpt::agent
