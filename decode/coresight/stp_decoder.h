#pragma once

#include "decode/coresight/deframer.h"
#include "model/core/event.h"
#include "model/core/problem_kinds.h"
#include "model/core/problems.h"

#include <exception>
#include <functional>
#include <optional>

namespace cpt::coresight {

struct StpPacket {
    std::uint64_t value = 0;
    std::uint64_t timestamp = 0; ///< The latest timestamp, whether or not this packet has one.
    std::uint64_t offset = 0;    ///< The position in the input.
    std::uint16_t channel = 0;
    std::uint8_t master = 0;
    PacketType type = PacketType::Data; ///< After Invalid, nothing comes until the next Sync.
    std::uint8_t bits = 0;
    bool portKnown = false; ///< False from a global error to the next master packet.
    bool stamped = false;
    bool marked = false;

    bool isError() const
    {
        return type == PacketType::MasterError || type == PacketType::GlobalError
            || type == PacketType::Invalid;
    }
    ProblemKind kind() const
    {
        return type == PacketType::Invalid ? ProblemKind::BadPackets : ProblemKind::TransportLoss;
    }
};

/// Decodes one STPv2 stream with OpenCSD in packet mode. OpenCSD's full decoder would keep a stale
/// master and channel after a sync, and gives up at damage.
class StpDecoder {
public:
    using Output = std::function<void(const StpPacket &)>;

    explicit StpDecoder(Output output);
    ~StpDecoder();
    StpDecoder(const StpDecoder &) = delete;
    StpDecoder &operator=(const StpDecoder &) = delete;

    void feed(const SourceBytes &source);

    /// Notes that bytes are missing at `offset` in the input. Decoding resumes at the next sync.
    void breakOff(std::uint64_t offset);

    /// Returns where the first M16 packet lies, if such packets are the rule and not chance damage.
    std::optional<std::uint64_t> firstWideMaster() const;

    /// Returns how many bytes came before the first sync, or nothing if there has been no sync.
    std::optional<std::uint64_t> bytesBeforeSync() const { return m_bytesBeforeSync; }

private:
    struct Callback;

    void awaitSync(std::uint64_t index);

    Output m_output;
    void *m_tree = nullptr;
    const SourceBytes *m_source = nullptr;
    std::uint64_t m_fed = 0;                    ///< The bytes fed before m_source.
    std::array<std::uint8_t, 11> m_lastBytes{}; ///< As many bytes as a sync has.
    bool m_needsReset = false;
    bool m_gray = false;
    std::optional<std::uint64_t> m_bytesBeforeSync;
    bool m_portKnown = true;
    bool m_inStep = false;
    bool m_hadDataSinceSync = false;
    std::uint64_t m_syncs = 0;
    std::uint64_t m_wideMasters = 0; ///< An M16 that directly follows a sync counts twice.
    std::optional<std::uint64_t> m_firstWideMaster;
    std::exception_ptr m_failure;
};

} // namespace cpt::coresight
