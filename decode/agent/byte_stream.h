#pragma once

#include "decode/agent/trace_decoder.h"

namespace cpt::agent {

/// Splits the bytes that one core sent into catalog frames and blocks. It can start, and start
/// again after a loss, at any byte: records are skipped until the next block header.
class ByteStream {
public:
    /// `coreName` is that of the core that sends the bytes, if the transport knows it.
    explicit ByteStream(TraceDecoder &trace, std::string coreName = {})
        : m_trace(trace), m_coreName(std::move(coreName))
    {
    }

    enum class Placing : std::uint8_t {
        Packet,  ///< the offset is that of the transport's packet
        EachByte ///< the input is nothing but this stream, so a frame's own offset is known
    };

    /// `offset` places the bytes in the input, for messages.
    void feed(Bytes bytes, std::uint64_t offset, Placing placing = Placing::Packet);

    /// Some of the DWT's counters wrapped after the bytes fed so far; or that went unseen.
    void noteWraps(std::optional<std::uint8_t> flags);

    /// The transport knows that it has been in step up to here.
    void confirm();

    /// Bytes are missing after those fed so far.
    void lose();

    /// As lose(), and nothing since the last confirm() can be trusted.
    void reject();

    void finish();

    /// Whether a frame has shown that these bytes are the agent's.
    bool recognised() const { return m_recognised; }

    /// How many bytes of records came before the first block header.
    std::uint64_t bytesSkipped() const { return m_skipped.value_or(m_unused); }

private:
    std::optional<Block> &block() { return *m_block; }
    void seekFrames(Bytes bytes, std::uint64_t offset, Placing placing);
    void takeFrame(const Frame &frame, std::uint64_t offset);
    void takeRecordBytes(Bytes bytes);
    void endBlock(bool cut);

    TraceDecoder &m_trace;
    std::string m_coreName;
    std::vector<std::uint8_t> m_pending; ///< could be the start of a frame
    TraceDecoder::OpenBlock m_block = std::make_shared<std::optional<Block>>();
    std::size_t m_lastBlockBytes = 0;
    std::size_t m_confirmedBytes = 0;
    std::uint64_t m_unused = 0;
    std::optional<std::uint64_t> m_skipped;
    bool m_recognised = false;
};

} // namespace cpt::agent
