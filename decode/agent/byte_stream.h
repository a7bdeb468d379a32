#pragma once

#include "decode/agent/trace_decoder.h"

namespace cpt::agent {

/// Splits the bytes that one core sent into catalog frames and blocks. It can start, and start
/// again after a loss, at any byte: records are skipped until the next block header.
class ByteStream {
public:
    explicit ByteStream(TraceDecoder &trace) : m_trace(trace) {}

    /// `offset` places the bytes in the input, for messages.
    void feed(Bytes bytes, std::uint64_t offset);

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
    void takeFrame(const Frame &frame, std::uint64_t offset);
    void takeRecordBytes(Bytes bytes);
    void endBlock(bool cut);

    TraceDecoder &m_trace;
    std::vector<std::uint8_t> m_pending; ///< could be the start of a frame
    std::optional<Block> m_block;
    std::size_t m_confirmedBytes = 0;
    std::uint64_t m_unused = 0;
    std::optional<std::uint64_t> m_skipped;
    bool m_recognised = false;
};

} // namespace cpt::agent
