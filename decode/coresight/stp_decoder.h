#pragma once

#include "decode/coresight/deframer.h"

#include <exception>
#include <functional>
#include <optional>

namespace cpt::coresight {

struct StpPacket {
    enum class Kind : std::uint8_t {
        Data,
        Flag,
        Sync,        ///< decoding starts or is confirmed here
        Frequency,   ///< `value` is the timestamps' rate
        MasterError, ///< data of `master` was dropped
        GlobalError, ///< data of any master was dropped
        Damage       ///< nothing more until the next sync
    };

    std::uint64_t value = 0;
    std::uint64_t timestamp = 0; ///< the latest, whether or not this packet has one
    std::uint64_t offset = 0;    ///< in the input
    std::uint16_t channel = 0;
    std::uint8_t master = 0;
    Kind kind = Kind::Data;
    std::uint8_t bits = 0;
    bool portKnown = false; ///< false from a global error to the next master packet
    bool stamped = false;
    bool marked = false;
};

/// One STPv2 stream, decoded by OpenCSD in packet mode. Its full decoder would keep a stale master
/// and channel after a sync, and gives up at damage.
class StpDecoder {
public:
    using Output = std::function<void(const StpPacket &)>;

    explicit StpDecoder(Output output);
    ~StpDecoder();
    StpDecoder(const StpDecoder &) = delete;
    StpDecoder &operator=(const StpDecoder &) = delete;

    void feed(const SourceBytes &source);

    /// How many bytes came before the first sync; nothing if there has been none.
    std::optional<std::uint64_t> bytesBeforeSync() const { return m_bytesBeforeSync; }
    std::uint64_t bytesFed() const { return m_fed; }

private:
    struct Callback;

    Output m_output;
    void *m_tree = nullptr;
    const SourceBytes *m_source = nullptr;
    std::uint64_t m_fed = 0; ///< before m_source
    std::optional<std::uint64_t> m_bytesBeforeSync;
    bool m_portKnown = true;
    std::exception_ptr m_failure;
};

} // namespace cpt::coresight
