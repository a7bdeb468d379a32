#pragma once

#include "decode/coresight/stm_decoder.h"
#include "decode/itm/itm_decoder.h"

// The contents of an ETF, ETB or ETR, or what a probe took from a trace port.
namespace cpt::coresight {

/// A trace id; none for a stream that is not framed.
using SourceId = std::optional<std::uint8_t>;

/// How a buffer is framed, and which of its sources to decode.
struct BufferPlan {
    Framing framing = Framing::Memory;
    std::map<SourceId, Protocol> sources;
    /// Also tries every other id as STPv2, whose first sync may come late.
    bool triesAllIds = false;
    std::int64_t itmEvidence = 0;

    /// From the bytes at a buffer's start; it has no sources if none is recognised.
    static BufferPlan detect(Bytes start, Framing framing);
    static BufferPlan detect(const File &file);

    /// Keeps only the sources that the user asks for, if any.
    void restrictTo(const std::vector<TraceIdOption> &wanted);
};

/// Decodes the buffers of one input.
class BufferReader {
public:
    BufferReader(const Input &input, DecodeContext &context);

    void read(const File &file, const std::string &name, BufferPlan plan);
    void finish();

private:
    /// What the sources of one buffer have sent.
    struct Tally {
        std::map<std::uint8_t, std::uint64_t> bytesById;
        bool decoded = false;
    };

    void openItms(Bytes start, const BufferPlan &plan);
    void feed(const Deframer &deframer, const BufferPlan &plan, Tally &tally);
    void breakOff(const std::string &name, std::uint64_t offset);
    void noteDecoded(SourceId id, Protocol protocol, const BufferPlan &plan, Tally &tally);
    void sumUp(const std::string &name, const Tally &tally);

    DecodeContext &m_context;
    ports::PortContext m_ports;
    agent::TraceDecoder m_agent;
    StmDecoder m_stm;
    std::map<SourceId, itm::ItmDecoder> m_itms;
    std::set<std::uint8_t> m_idsSeen;
};

/// The start of `file`, as much as detection looks at, past any long run of zeros.
std::vector<std::uint8_t> startOf(const File &file);

// A bare dump, with nothing to describe it. STPv2 has a sure sign; ITM is only likely.
bool holdsStp(const Input &input, const Progress &progress);
bool holdsItm(const Input &input, const Progress &progress);
void decodeDump(const Input &input, DecodeContext &context);

// The same, when the user says what it is.
void decodeMemoryFrames(const Input &input, DecodeContext &context);
void decodeTpiuFrames(const Input &input, DecodeContext &context);
void decodeRawStp(const Input &input, DecodeContext &context);
void decodeRawItm(const Input &input, DecodeContext &context);

} // namespace cpt::coresight
