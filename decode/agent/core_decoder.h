#pragma once

#include "decode/agent/clock_audit.h"
#include "decode/agent/record_reader.h"
#include "decode/agent/thread_decoder.h"
#include "decode/agent/wrap_extender.h"

#include <deque>

namespace cpt::agent {

/// Says whether a core's last block is the last that it wrote.
enum class Ending : std::uint8_t {
    Whole,
    Lost,
    Unknown ///< More may have been waiting on the target.
};

/// Turns one core's blocks into events.
///
/// A block is decoded once the next block is there to check it against. A block that does not lead
/// to the next header is damaged, and becomes a loss as missing blocks do.
class CoreDecoder {
public:
    CoreDecoder(std::uint64_t number, Dictionary &dictionary, Process &process,
                DecodeContext &context);

    void add(Block block);

    /// Notes that no more blocks will come.
    void close(Ending ending) { m_ending = ending; }

    /// Must precede the first step. A core without its start gets a loss from `captureStart` on.
    /// `mayWrap` says whether the blocks come from memory, which may have been overwritten.
    void open(std::uint64_t captureStart, bool mayWrap);

    /// Returns the time of the next step, or nothing if that needs another block or none is left.
    std::optional<std::uint64_t> nextTicks()
    {
        while (!m_needsResume && m_nextRecord == m_records.size()) {
            if (!loadBlock())
                return std::nullopt;
        }
        return m_needsResume ? m_block.ticks : m_records[m_nextRecord].ticks;
    }

    /// Emits the events of one header or record.
    void step();

    /// Must follow the last step.
    void finish();

    /// Returns whether the first queued block is the first that the core wrote.
    bool hasItsStart() const { return m_queue.empty() || m_queue.front().sequence == 0; }

    bool closed() const { return m_ending.has_value(); }
    std::size_t queuedBytes() const { return m_queuedBytes; }
    std::optional<std::uint64_t> firstTicks() const;

private:
    struct SocTotal {
        std::optional<Time> time;
        std::uint64_t reading = 0;
        std::uint64_t total = 0;
    };

    struct OpenIsr {
        std::uint64_t id = 0;
        std::uint64_t base = CPT_CONTEXT_UNKNOWN; ///< The value of m_base on entry.
    };

    bool loadBlock();
    bool leadsTo(const Block &next) const;
    bool awaitsHook() const;
    Interval nextInterval(std::uint64_t from, bool running);
    void resume();
    void emitRecord(const Record &record);
    void emitHook(const Record &record);
    bool describe(const Record &record, EventHead &event);
    bool describeSample(const Record &record, EventHead &event);
    void reportDoubts(const Record &record, Time time);
    void audit(const Record &record, const EventHead &event);
    EntityId interrupted();
    void takeWrapsUpTo(std::size_t position);
    void emitSocCounter(std::size_t index, const EventHead &event, std::uint64_t reading);
    void emit(const EventHead &event, const SlotValues &values, std::uint32_t overflows);
    bool lossFollows() const;
    void endBlock();
    void beginLoss();
    EventHead eventAt(std::uint64_t ticks, EventKind kind = EventKind::Tick) const;

    std::uint64_t m_number;
    Dictionary &m_dictionary;
    Process &m_process;
    DecodeContext &m_context;
    RecordReader m_reader;
    const Dictionary::Slots &m_slots;
    CoreId m_core = CoreId::None;
    TickScale m_scale;
    std::unique_ptr<ThreadDecoder> m_thread; ///< On Linux, it says where the events happen.

    std::deque<Block> m_queue;
    std::size_t m_queuedBytes = 0;
    std::optional<Ending> m_ending;
    std::size_t m_hookless =
        0; ///< How many of the latest blocks have only the scheduler's records.
    std::vector<Record> m_peeked;

    Block m_block;
    std::vector<Record> m_records;
    std::size_t m_nextRecord = 0;
    bool m_needsResume = false; ///< Whether the header of m_block has yet to be emitted.
    bool m_gapFollows = true;   ///< Whether m_block fails to lead to the next block.
    bool m_inLoss = false;
    bool m_endsInDamage = false;
    bool m_wentBack = false; ///< Later blocks came first, as in a sink's memory that has wrapped.
    std::uint64_t m_lastTicks = 0;
    std::uint64_t m_lastReading = 0; ///< The time of the last record that read the counters.

    std::uint64_t m_base = CPT_CONTEXT_UNKNOWN; ///< The context beneath the ISRs.
    std::uint64_t m_unseenIsrs = 0;             ///< Open ISRs entered before the last gap.
    std::uint64_t m_seenIsrs = 0;
    std::array<OpenIsr, 32> m_openIsrs; ///< The outermost of the seen ISRs.
    ClockAudit m_audit;
    Readings m_readings;
    std::size_t m_nextWraps = 0;
    std::array<WrapExtender, CPT_WIRE_MAX_COUNTERS> m_extenders;
    std::array<SocTotal, CPT_WIRE_MAX_COUNTERS> m_socTotals;
};

} // namespace cpt::agent
