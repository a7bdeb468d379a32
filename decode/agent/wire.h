#pragma once

#include "model/platform/files.h"

#include <counterpoint/wire.h>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

// This file parses the agent's wire format, which docs/agent/wire-format.md describes.
namespace cpt::agent {

constexpr std::uint64_t kMaxCoreNumber = 254;

/// Reads varints and names. Past the end it reads zeros, and ok() turns false.
class FieldReader {
public:
    explicit FieldReader(Bytes bytes) : m_at(bytes.data()), m_end(bytes.data() + bytes.size()) {}

    std::uint8_t byte()
    {
        m_ok &= m_at != m_end;
        return m_at != m_end ? *m_at++ : 0;
    }

    std::uint64_t number()
    {
        // Whether a number has one byte or two is hard to predict, so this takes no branch on it.
        if (m_end - m_at >= 2 && (m_at[0] & m_at[1]) < 0x80U) {
            const unsigned more = m_at[0] >> 7U;
            const std::uint64_t small = (m_at[0] & 0x7FU) | (m_at[1] * more) << 7U;
            m_at += 1 + more;
            return small;
        }
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && m_at != m_end; shift += 7) {
            const std::uint8_t next = *m_at++;
            value |= std::uint64_t{next & 0x7FU} << shift;
            if (next < 0x80U)
                return value;
        }
        m_ok = false;
        return 0;
    }

    std::string_view name();

    bool ok() const { return m_ok; }
    Bytes rest() const { return {m_at, m_end}; }

private:
    const std::uint8_t *m_at;
    const std::uint8_t *m_end;
    bool m_ok = true;
};

constexpr std::int64_t unzigzag(std::uint64_t value)
{
    return static_cast<std::int64_t>((value >> 1U) ^ (0 - (value & 1U)));
}

struct Frame {
    std::uint8_t type = 0;
    Bytes fields;

    std::size_t size() const
    {
        return CPT_WIRE_FRAME_HEAD_BYTES + fields.size() + CPT_WIRE_FRAME_SUM_BYTES;
    }
};

constexpr std::size_t kMaxFrameBytes = CPT_WIRE_FRAME_HEAD_BYTES + 255 + CPT_WIRE_FRAME_SUM_BYTES;

/// Returns the frame that starts `bytes`, if it is whole and its sums are right.
std::optional<Frame> frameAt(Bytes bytes);

bool holdsFrame(Bytes bytes, cpt_wire_frame type);

/// Returns whether further bytes could still complete a frame that starts with `bytes`.
bool couldBecomeFrame(Bytes bytes);

using SlotValues = std::array<std::uint64_t, CPT_WIRE_MAX_COUNTERS>;

/// Describes a packet of the DWT that came between a block's bytes.
struct DwtWraps {
    std::size_t position = 0;          ///< The bytes of records before the packet.
    std::optional<std::uint8_t> flags; ///< Empty if such packets were lost.
};

/// Holds a core's records between two headers. A header restates the state after the last record.
struct Block {
    std::uint64_t core = 0;
    std::uint32_t sequence = 0;
    std::uint32_t dropped = 0;
    std::uint32_t droppedByLink = 0; ///< These events are still in the ring.
    std::uint64_t epoch = 0;
    std::uint64_t threadState = 0; ///< A cpt_wire_thread_state, or 0 if the header has none.
    std::uint64_t cpu = 0;
    std::uint64_t ticks = 0;
    std::uint64_t context = 0;
    std::uint64_t isrDepth = 0;
    std::size_t slots = 0;
    SlotValues readings{};
    std::vector<std::uint8_t> records;
    std::vector<DwtWraps> wraps;
    std::uint64_t offset = 0; ///< The position in the input, for messages.
    bool cut = false;         ///< The transport lost whatever followed these records.

    /// Whether it came over a link, where an unreported gap can splice later bytes onto it.
    bool streamed = false;

    /// Throws Failure, naming `inputName`, if the frame is of a newer version.
    static std::optional<Block> fromHeader(const Frame &frame, const std::string &inputName);
};

struct Record {
    std::uint8_t tag = 0;
    std::uint8_t count = 0;         ///< How many of `arguments` it has.
    std::uint16_t listPosition = 0; ///< The position of the argument count, in the list shape.
    std::uint32_t overflows = 0;    ///< A bit for each slot, and then cpt_wire_doubts.
    std::size_t position = 0;       ///< The position of its first byte among the block's records.
    std::uint64_t ticks = 0;
    std::array<std::uint64_t, 4> arguments{}; ///< The first few. Those that it lacks are 0.
    SlotValues readings{}; ///< Only as many low bits as each counter has are meaningful.

    /// Returns whether it tells of the kernel's scheduler. Such a record is no reading.
    bool isOfScheduler() const { return tag == CPT_TAG_THREAD_STATE || tag == CPT_TAG_OFF_CPU; }
};

/// Replaces `records` with the block's records. Returns false if it stopped at a malformed record.
bool parseRecords(const Block &block, std::vector<Record> &records);

} // namespace cpt::agent
