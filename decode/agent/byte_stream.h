#pragma once

#include "decode/agent/trace_decoder.h"

namespace cpt::agent {

/// Splits the bytes that one core sent into catalog frames and blocks. It can start, and start
/// again after a loss, at any byte: records are skipped until the next block header.
class ByteStream {
public:
    /// `coreName` names the core that sends the bytes, if the transport knows it.
    explicit ByteStream(TraceDecoder &trace, std::string coreName = {})
        : m_trace(trace), m_coreName(std::move(coreName))
    {
    }

    enum class Placing : std::uint8_t {
        Packet,  ///< The offset is that of the transport's packet.
        EachByte ///< The input is only this stream, so each frame's own offset is known.
    };

    /// Takes the next bytes. `offset` is their position in the input, for messages.
    void feed(Bytes bytes, std::uint64_t offset, Placing placing = Placing::Packet);

    /// Notes which DWT counters wrapped after the bytes so far. Empty `flags` mean lost packets.
    void noteWraps(std::optional<std::uint8_t> flags);

    /// Notes that the transport has been in sync up to here.
    void confirm();

    /// Notes that bytes are missing after those fed so far.
    void lose();

    /// Acts as lose(), and also discards everything since the last confirm().
    void reject();

    void finish();

    /// Returns whether a frame has shown that these bytes are the agent's.
    bool recognised() const { return m_recognised; }

    /// Returns how many bytes of records came before the first block header.
    std::uint64_t bytesSkipped() const { return m_skipped.value_or(m_unused); }

private:
    std::optional<Block> &block() { return *m_block; }
    void seekFrames(Bytes bytes, std::uint64_t offset, Placing placing);
    void takeFrame(const Frame &frame, std::uint64_t offset);
    void takeRecordBytes(Bytes bytes);
    void endBlock(bool cut);

    TraceDecoder &m_trace;
    std::string m_coreName;
    std::vector<std::uint8_t> m_pending; ///< Bytes that could start a frame.
    TraceDecoder::OpenBlock m_block = std::make_shared<std::optional<Block>>();
    std::size_t m_lastBlockBytes = 0;
    std::size_t m_confirmedBytes = 0;
    std::uint64_t m_unused = 0;
    std::optional<std::uint64_t> m_skipped;
    bool m_recognised = false;
};

} // namespace cpt::agent
