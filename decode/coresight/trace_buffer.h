#pragma once

#include "decode/coresight/stm_decoder.h"
#include "decode/itm/itm_decoder.h"

// This file decodes the contents of an ETF, ETB or ETR, or what a probe took from a trace port.
namespace cpt::coresight {

/// Holds a trace id, or nothing for a stream that is not framed.
using SourceId = std::optional<std::uint8_t>;

/// Says how a buffer is framed, and which of its sources to decode.
struct BufferPlan {
    Framing framing = Framing::Memory;
    std::map<SourceId, Protocol> sources;
    /// Whether to try every other id as STPv2 too, since its first sync may come late.
    bool triesAllIds = false;
    std::int64_t itmEvidence = 0;
    std::map<SourceId, itm::Survey> itmSurveys; ///< One for each source that is an ITM.

    /// Makes a plan from a buffer's first bytes. The plan has no sources if none is recognised.
    static BufferPlan detect(Bytes start, Framing framing);
    static BufferPlan detect(const File &file);

    /// Surveys the sources that are ITMs, from the bytes at the buffer's start.
    void surveyItms(Bytes start);

    /// Keeps only the sources that the user asks for, if any.
    void restrictTo(const std::vector<TraceIdOption> &wanted);
};

/// Decodes the buffers of one input, one after another. A stream is a single buffer.
///
/// Several sources in one buffer take turns piece by piece, so their order among each other depends
/// on how the bytes are cut.
class BufferDecoder final : public StreamDecoder {
public:
    explicit BufferDecoder(DecodeContext &context);

    /// Starts the buffer `name`, to which the following bytes belong.
    void beginBuffer(std::string name, const BufferPlan &plan);
    void feed(Bytes bytes) override;
    void finish() override;

    /// Completes `plan` from the options and the file, and decodes the file as a buffer.
    void read(const File &file, const std::string &name, BufferPlan plan);

private:
    struct Buffer {
        std::string name;
        BufferPlan plan;
        Deframer deframer;
        std::map<std::uint8_t, std::uint64_t> bytesById;
        bool decoded = false;
    };

    void feedSources(Buffer &buffer);
    void breakOff(const Buffer &buffer);
    void noteDecoded(SourceId id, Protocol protocol, Buffer &buffer);
    void endBuffer();

    DecodeContext &m_context;
    ports::PortContext m_ports;
    agent::TraceDecoder m_agent;
    StmDecoder m_stm;
    std::map<SourceId, itm::ItmDecoder> m_itms;
    std::set<std::uint8_t> m_idsSeen;
    std::unique_ptr<Buffer> m_buffer;
};

constexpr Format::Takes kHardwareOptions{.counters = true, .symbols = true, .sources = true};

} // namespace cpt::coresight
