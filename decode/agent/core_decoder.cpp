#include "decode/agent/core_decoder.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

/// The switches between two hooks are followed through this many blocks.
constexpr std::size_t kMostPeekedBlocks = 1024;

std::size_t memoryOf(const Block &block)
{
    return sizeof block + block.records.size() + block.wraps.size() * sizeof(DwtWraps);
}

} // namespace

CoreDecoder::CoreDecoder(std::uint64_t number, Dictionary &dictionary, Process &process,
                         DecodeContext &context)
    : m_number(number),
      m_dictionary(dictionary),
      m_process(process),
      m_context(context),
      m_reader(dictionary, context),
      m_slots(dictionary.slotsOf(number)),
      m_audit(context.problems)
{
}

void CoreDecoder::add(Block block)
{
    if (block.threadState != 0) {
        m_dictionary.expectThreads();
        parseRecords(block, m_peeked);
        m_hookless = std::ranges::all_of(m_peeked, &Record::isOfScheduler) ? m_hookless + 1 : 0;
    }
    m_queuedBytes += memoryOf(block);
    m_queue.push_back(std::move(block));
}

std::optional<std::uint64_t> CoreDecoder::firstTicks() const
{
    return m_queue.empty() ? std::nullopt : std::optional(m_queue.front().ticks);
}

void CoreDecoder::open(std::uint64_t captureStart, bool mayWrap)
{
    m_scale = m_dictionary.scale().value_or(TickScale{});
    if (m_dictionary.hasThreads())
        m_thread = std::make_unique<ThreadDecoder>(
            m_number, m_queue.empty() ? 0 : m_queue.front().threadState, m_dictionary, m_process,
            m_context);
    else
        m_core = m_dictionary.core(m_number);
    m_lastTicks = captureStart;
    if (m_queue.empty())
        return beginLoss(); // All the core's blocks are lost.

    const Block &first = m_queue.front();
    if (!std::all_of(m_slots.begin(), m_slots.begin() + first.slots,
                     [](const Dictionary::Slot &slot) { return slot.described; }))
        m_context.problems.report(
            {ProblemKind::CountersUndescribed, {m_dictionary.coreName(m_number)}});

    if (first.sequence > 0)
        m_context.problems.report({mayWrap ? ProblemKind::RingWrapped : ProblemKind::JoinedLate,
                                   {},
                                   eventAt(first.ticks).time});
    if (first.sequence > 0 && captureStart < first.ticks)
        beginLoss();
}

void CoreDecoder::step()
{
    if (m_needsResume)
        resume();
    else
        emitRecord(m_records[m_nextRecord++]);

    if (m_nextRecord == m_records.size())
        endBlock();
}

void CoreDecoder::finish()
{
    m_audit.finish();
    if (m_thread)
        m_thread->finish();
}

/// Returns whether the next block's last interval ends in a block that has yet to come.
bool CoreDecoder::awaitsHook() const
{
    return !closed() && m_hookless + 1 >= m_queue.size() && m_hookless < kMostPeekedBlocks;
}

/// Reads ahead to the thread's next hook.
Interval CoreDecoder::nextInterval(std::uint64_t from, bool running)
{
    Interval interval(from, running);
    if (interval.reachesEndIn(std::span(m_records).subspan(m_nextRecord)) || m_gapFollows)
        return interval;
    const Block *last = &m_block;
    for (std::size_t index = 0; index < std::min(m_queue.size(), kMostPeekedBlocks); ++index) {
        const Block &next = m_queue[index];
        if (next.sequence != last->sequence + 1 || next.dropped != last->dropped)
            break;
        parseRecords(next, m_peeked);
        if (interval.reachesEndIn(m_peeked) || next.cut)
            break;
        last = &next;
    }
    return interval;
}

bool CoreDecoder::loadBlock()
{
    if (m_queue.size() < (closed() ? 1 : 2) || awaitsHook())
        return false;
    takeWrapsUpTo(CPT_WIRE_MAX_BLOCK_BYTES);
    m_block = std::move(m_queue.front());
    m_queue.pop_front();
    m_queuedBytes -= memoryOf(m_block);
    m_nextRecord = m_nextWraps = 0;

    const bool wellFormed = parseRecords(m_block, m_records);
    // A stream may end in the middle of a record, but memory never holds a partial record.
    bool damaged = !wellFormed && !m_block.cut && (!m_queue.empty() || !m_block.streamed);
    m_endsInDamage = damaged && m_queue.empty();
    const auto tooLate = [&](const Record &record) { return !m_scale.timeOf(record.ticks); };
    bool untrusted = std::any_of(m_records.begin(), m_records.end(), tooLate);
    bool gapFollows = true;

    if (!m_queue.empty()) {
        const Block &next = m_queue.front();
        const bool consecutive = next.sequence == m_block.sequence + 1;
        const std::uint32_t dropped = next.dropped - m_block.dropped;
        m_wentBack |= next.ticks < m_block.ticks;
        const bool paused =
            wellFormed && !m_records.empty() && m_records.back().tag == CPT_TAG_STOP;
        gapFollows = !consecutive || dropped != 0 || paused || !leadsTo(next);
        const bool explained = m_block.cut || dropped != 0 || (paused && consecutive);
        untrusted |= gapFollows && !explained && (consecutive || m_block.streamed);
        damaged = !explained && (damaged || !consecutive);
        if (dropped != 0 && next.sequence > m_block.sequence) {
            const std::uint64_t last = m_records.empty() ? m_block.ticks : m_records.back().ticks;
            m_context.problems.report(
                {ProblemKind::EventsDropped, {}, eventAt(last).time, dropped});
        }
    }
    if (untrusted)
        m_records.clear();
    if (damaged || untrusted)
        m_context.problems.report({ProblemKind::DamagedBlocks,
                                   {m_context.inputName, std::to_string(m_block.offset)},
                                   m_scale.timeOf(m_block.ticks)});

    // A ring that stopped when full ends in a header that only counts what was dropped.
    const bool onlyCounts =
        m_inLoss && m_queue.empty() && m_records.empty() && m_block.dropped != 0;
    m_needsResume = m_gapFollows && !onlyCounts && m_scale.timeOf(m_block.ticks);
    m_gapFollows = gapFollows || untrusted;
    if (!m_needsResume && m_records.empty())
        endBlock();
    return true;
}

/// Returns whether the current block's records end in the state that `next` restates.
bool CoreDecoder::leadsTo(const Block &next) const
{
    const bool empty = m_records.empty();
    const SlotValues &readings = empty ? m_block.readings : m_records.back().readings;
    bool same = next.slots == m_block.slots
        && next.ticks == (empty ? m_block.ticks : m_records.back().ticks);
    for (std::size_t slot = 0; slot < next.slots; ++slot)
        same &= ((next.readings[slot] ^ readings[slot]) & m_slots[slot].mask) == 0;
    return same;
}

/// Starts afresh from a block's header.
void CoreDecoder::resume()
{
    m_needsResume = false;
    m_audit.interrupt();
    m_base = m_block.context;
    m_unseenIsrs = m_block.isrDepth;
    m_seenIsrs = 0;
    for (WrapExtender &extender : m_extenders)
        extender.restart();
    if (m_thread)
        m_thread->resume(m_block, nextInterval(m_block.ticks, ThreadDecoder::runsAt(m_block)));
    constexpr std::uint32_t unsettled = (1U << CPT_WIRE_MAX_COUNTERS) - 1;
    emit(eventAt(m_block.ticks, m_inLoss ? EventKind::LossEnd : EventKind::Tick), m_block.readings,
         unsettled);
    m_inLoss = false;
    m_lastTicks = m_lastReading = m_block.ticks;
    if (m_unseenIsrs == 0 && m_base != CPT_CONTEXT_UNKNOWN) {
        EventHead running = eventAt(m_block.ticks, EventKind::Switch);
        running.entity = m_dictionary.context(m_base);
        running.entry = EntryKind::Resume;
        emit(running, m_block.readings, 0);
    }
    if (m_thread)
        m_thread->endHook();
}

void CoreDecoder::emitRecord(const Record &record)
{
    if (!m_thread) [[likely]] {
        emitHook(record);
    } else if (record.isOfScheduler()) {
        m_thread->follow(record);
    } else {
        m_thread->beginHook(record, nextInterval(record.ticks, true));
        emitHook(record);
        m_thread->endHook();
    }
    m_lastTicks = record.ticks;
    if (record.position == 0)
        m_dictionary.names().noteEpoch(m_block.epoch);
}

void CoreDecoder::emitHook(const Record &record)
{
    EventHead event = eventAt(record.ticks);
    if (!describe(record, event))
        m_context.problems.report({ProblemKind::UnknownRecords, {}, event.time});
    takeWrapsUpTo(record.position);
    if (record.overflows & (CPT_DOUBT_TIME | CPT_DOUBT_COUNTS)) [[unlikely]]
        reportDoubts(record, event.time);
    if ((event.kind == EventKind::IsrEnter || event.kind == EventKind::Wake)
        && m_dictionary.clockUnwatched() && !m_thread)
        audit(record, event);
    if (event.kind == EventKind::Refuse) [[unlikely]] { // One record stands for both events.
        event.kind = EventKind::Activate;
        emit(event, record.readings, record.overflows);
        event.kind = EventKind::Refuse;
    }
    emit(event, record.readings, event.kind == EventKind::Refuse ? 0 : record.overflows);
    m_lastReading = record.ticks;
}

void CoreDecoder::reportDoubts(const Record &record, Time time)
{
    const Time since = eventAt(m_lastReading).time;
    if (record.overflows & CPT_DOUBT_TIME)
        m_context.problems.report(Problem::lasting(ProblemKind::TimeLost, {}, since, time));
    for (std::size_t slot = 0; slot < m_block.slots; ++slot) {
        const CounterId counter = m_slots[slot].counter;
        if ((record.overflows & CPT_DOUBT_COUNTS) && counter != CounterId::None)
            m_context.problems.reportEach(
                Problem::lasting(ProblemKind::CountsMissed,
                                 {m_context.names.catalog().counters[counter].name}, since, time));
    }
}

void CoreDecoder::audit(const Record &record, const EventHead &event)
{
    // A block's first record is late by the time that its header took, which is no sign of a loss.
    if (event.kind == EventKind::IsrEnter)
        return m_audit.noteIsr(record.arguments[0], event.time,
                               record.position == 0 ? event.time : eventAt(m_lastTicks).time);
    const std::optional<Duration> period = m_context.names.catalog().entities[event.entity].period;
    if (!period)
        return;
    const EntityId running = m_dictionary.context(m_base);
    m_audit.noteWake(record.arguments[0], *period, event.time,
                     m_seenIsrs + m_unseenIsrs == 0 && running != EntityId::None
                         && m_context.names.catalog().entities[running].kind == EntityKind::Idle);
}

/// Fills in `event`. Returns false, and leaves it a Tick, if the record's kind is unknown.
bool CoreDecoder::describe(const Record &record, EventHead &event)
{
    const std::uint64_t id = record.arguments[0];

    switch (record.tag) {
    case CPT_TAG_SWITCH_PREEMPTED:
    case CPT_TAG_SWITCH_BLOCKED:
    case CPT_TAG_SWITCH_FINISHED:
        m_base = id;
        if (m_unseenIsrs == 0) {
            constexpr std::array leaves{LeaveReason::Preempted, LeaveReason::Blocked,
                                        LeaveReason::Finished};
            event.kind = EventKind::Switch;
            event.entity = m_dictionary.context(id);
            event.leave = leaves[std::size_t{record.tag} - CPT_TAG_SWITCH_PREEMPTED];
        }
        return true;
    case CPT_TAG_ISR_ENTER:
        if (m_seenIsrs < m_openIsrs.size())
            m_openIsrs[m_seenIsrs] = {id, m_base};
        ++m_seenIsrs;
        event.entry = EntryKind::Start;
        event.kind = EventKind::IsrEnter;
        event.entity = m_dictionary.names().entity(EntityKind::Isr, id);
        return true;
    case CPT_TAG_ISR_EXIT:
        if (m_seenIsrs > 0 || m_unseenIsrs == 0) {
            m_seenIsrs -= m_seenIsrs > 0 ? 1 : 0;
            event.kind = EventKind::IsrExit;
            event.leave = LeaveReason::Finished;
        } else if (--m_unseenIsrs == 0) { // From here on it is known what runs.
            event.kind = EventKind::Switch;
            event.entity = m_dictionary.context(m_base);
            event.entry = m_base == m_block.context ? EntryKind::Resume : EntryKind::Either;
        }
        return true;
    case CPT_TAG_SAMPLE:
        return describeSample(record, event);
    default:
        return m_reader.describe(record, m_block, m_scale, event);
    }
}

bool CoreDecoder::describeSample(const Record &record, EventHead &event)
{
    Samplers &samplers = m_dictionary.samplers();
    const std::optional<Samplers::DecodedSample> sample =
        samplers.read(FieldReader(Bytes(m_block.records).subspan(record.listPosition)));
    if (!sample)
        return false;
    if (sample->insideIsr && m_seenIsrs > 0) {
        event.entity = interrupted();
        if (event.entity == EntityId::None)
            return true; // As a sample, it would be credited to the ISR that took it.
    }
    event.kind = EventKind::Sample;
    event.channel = sample->channel;
    event.setStack(sample->stack);
    event.value = sample->weight.value_or(0);
    event.point.bits = sample->weight ? 64 : 0;
    return true;
}

/// Returns what ran when the innermost ISR was entered, or None if that is unknown.
EntityId CoreDecoder::interrupted()
{
    if (m_seenIsrs == 1 && m_unseenIsrs == 0)
        return m_dictionary.context(m_openIsrs.front().base);
    if (m_seenIsrs < 2 || m_seenIsrs > m_openIsrs.size())
        return EntityId::None;
    return m_dictionary.names().entity(EntityKind::Isr, m_openIsrs[m_seenIsrs - 2].id);
}

void CoreDecoder::takeWrapsUpTo(std::size_t position)
{
    for (; m_nextWraps < m_block.wraps.size() && m_block.wraps[m_nextWraps].position <= position;
         ++m_nextWraps) {
        const std::optional<std::uint8_t> flags = m_block.wraps[m_nextWraps].flags;
        for (std::size_t slot = 0; slot < m_block.slots; ++slot) {
            if (!flags)
                m_extenders[slot].restart();
            else if (*flags & m_slots[slot].wrapFlag)
                m_extenders[slot].noteWrap();
        }
    }
}

/// A counter of the whole SoC belongs to no task, so its running total goes on a channel.
void CoreDecoder::emitSocCounter(std::size_t index, const EventHead &event, std::uint64_t reading)
{
    const Dictionary::Slot &slot = m_slots[index];
    SocTotal &soc = m_socTotals[index];
    const std::optional<std::uint64_t> cpuHz = m_context.names.catalog().cpuHz;
    const bool couldWrap = soc.time && cpuHz && event.time > *soc.time
        && scaled(static_cast<std::uint64_t>(toNs(event.time - *soc.time)), *cpuHz, kNsPerSecond)
            > slot.mask / slot.mostPerCycle;
    if (couldWrap)
        m_context.problems.reportEach({ProblemKind::CounterAmbiguous,
                                       {m_context.names.catalog().channels[slot.channel].name,
                                        std::to_string(std::bit_width(slot.mask))},
                                       soc.time});

    const bool continues = soc.time && !couldWrap && event.kind != EventKind::LossEnd;
    soc = {event.time, reading, continues ? soc.total + ((reading - soc.reading) & slot.mask) : 0};
    m_context.events.add({.time = event.time,
                          .value = static_cast<std::int64_t>(soc.total),
                          .channel = slot.channel,
                          .kind = EventKind::Point,
                          .point = {.bits = 64}});
}

void CoreDecoder::emit(const EventHead &event, const SlotValues &values, std::uint32_t overflows)
{
    CounterMask taken = 0;
    CounterMask settled = 0;
    m_readings.estimated = m_readings.unsure = 0;
    for (std::size_t index = 0, slots = m_block.slots; index < slots; ++index) {
        const Dictionary::Slot &slot = m_slots[index];
        if (slot.counter == CounterId::None) {
            if (slot.channel != ChannelId::None)
                emitSocCounter(index, event, values[index]);
            continue;
        }
        const CounterMask bit = maskOf(indexOf(slot.counter));
        std::uint64_t value = values[index];
        if (slot.wrapFlag != 0) [[unlikely]] {
            m_readings.estimated |= bit;
            m_readings.unsure |= m_extenders[index].started() ? 0 : bit;
            value = m_extenders[index].extend(value);
        }
        m_readings.values[indexOf(slot.counter)] = value;
        taken |= bit;
        settled |= slot.reportsOverflow && !(overflows & maskOf(index)) ? bit : 0;
    }
    if (m_thread) [[unlikely]]
        return m_thread->add(event);
    m_readings.unsure |= (overflows & CPT_DOUBT_COUNTS) ? taken : 0;
    m_readings.taken = taken;
    m_readings.settled = settled;
    m_context.events.add(event, m_readings);
}

bool CoreDecoder::lossFollows() const
{
    return m_gapFollows
        && (!m_queue.empty() || m_block.cut || m_endsInDamage || m_wentBack
            || m_ending == Ending::Lost);
}

void CoreDecoder::endBlock()
{
    if (lossFollows())
        beginLoss();
    else if (m_queue.empty() && !m_inLoss && m_thread)
        m_thread->endRecords(m_lastTicks, m_ending == Ending::Whole);
    else if (m_queue.empty() && m_ending == Ending::Unknown && !m_inLoss)
        m_context.events.add(eventAt(m_lastTicks, EventKind::RecordingEnd));
}

void CoreDecoder::beginLoss()
{
    if (m_thread)
        m_thread->beginLoss(m_lastTicks);
    else if (!m_inLoss)
        m_context.events.add(eventAt(m_lastTicks, EventKind::LossBegin));
    m_inLoss = true;
}

EventHead CoreDecoder::eventAt(std::uint64_t ticks, EventKind kind) const
{
    return {.time = m_scale.timeOf(ticks).value_or(Time()), .core = m_core, .kind = kind};
}

} // namespace cpt::agent
