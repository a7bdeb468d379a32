#include "decode/agent/dictionary.h"

#include "decode/itm/dwt_counters.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

constexpr std::string_view kCorePrefix = "Core ";

} // namespace

void Dictionary::add(const Frame &frame)
{
    if (frame.type == CPT_FRAME_CLOCK) {
        readClock(FieldReader(frame.fields));
        return;
    }
    if (frame.type == CPT_FRAME_THREAD) {
        readThread(FieldReader(frame.fields));
        return;
    }
    std::string identity(frame.fields.begin(), frame.fields.end());
    if (!m_seen.insert(identity += static_cast<char>(frame.type)).second)
        return;
    if (m_open) {
        apply(frame);
        return;
    }
    FieldReader fields(frame.fields);
    m_waiting.push_back({{frame.type, fields.number(), fields.number()},
                         {frame.fields.begin(), frame.fields.end()}});
}

void Dictionary::open()
{
    m_open = true;
    if (!scale())
        m_context.countInTicks();
    std::stable_sort(
        m_waiting.begin(), m_waiting.end(),
        [](const Waiting &left, const Waiting &right) { return left.order < right.order; });
    for (const Waiting &frame : m_waiting)
        apply({static_cast<std::uint8_t>(frame.order.front()), frame.fields});
    m_waiting = {};
}

void Dictionary::addRetired(const Frame &frame)
{
    if (frame.type == CPT_FRAME_NAME)
        m_names.addName(FieldReader(frame.fields), true);
    else if (frame.type == CPT_FRAME_TIMING)
        m_names.addTiming(FieldReader(frame.fields), scale().value_or(TickScale{}), true);
}

void Dictionary::restart()
{
    m_names.restart();
    m_seen.clear();
    m_threads.clear();
    m_open = false;
    ++m_run;
}

CoreId Dictionary::core(std::uint64_t number)
{
    return m_context.names.core(coreName(number));
}

std::string Dictionary::coreName(std::uint64_t number)
{
    if (m_hasThreads)
        return "Thread " + std::to_string(m_threads[number].id.value_or(number));
    return m_coreNames.try_emplace(number, std::string(kCorePrefix) + std::to_string(number))
        .first->second;
}

void Dictionary::nameCore(std::uint64_t number, const std::string &name)
{
    const bool taken = name.starts_with(kCorePrefix)
        || std::any_of(m_coreNames.begin(), m_coreNames.end(),
                       [&](const auto &each) { return each.second == name; });
    if (!taken)
        m_coreNames.try_emplace(number, name);
}

EntityId Dictionary::context(std::uint64_t context)
{
    if (context >= CPT_CONTEXT_FIRST_TASK)
        return m_names.entity(EntityKind::Task, context - CPT_CONTEXT_FIRST_TASK);
    // A thread that has nothing to do says nothing of what its CPU does.
    return context == CPT_CONTEXT_IDLE && !m_hasThreads ? m_context.names.idle() : EntityId::None;
}

std::optional<TickScale> Dictionary::scale() const
{
    return m_context.scaleOf(m_scale);
}

bool Dictionary::hasFinalScale() const
{
    return scale() && (m_scale || m_open || m_context.options.tickOverrules);
}

void Dictionary::apply(const Frame &frame)
{
    const FieldReader fields(frame.fields);
    switch (frame.type) {
    case CPT_FRAME_COUNTER:
        return readCounter(fields);
    case CPT_FRAME_NAME:
        return m_names.addName(fields, false);
    case CPT_FRAME_TIMING:
        return m_names.addTiming(fields, scale().value_or(TickScale{}), false);
    case CPT_FRAME_HOOK_COST:
        return readHookCost(fields);
    case CPT_FRAME_SAMPLER:
        return m_samplers.describe(fields, scale().value_or(TickScale{}));
    case CPT_FRAME_CATALOG_FULL:
        return m_context.problems.report({ProblemKind::NamesDropped});
    default:
        return m_context.problems.report({ProblemKind::UnknownRecords});
    }
}

void Dictionary::readClock(FieldReader fields)
{
    const std::uint64_t clockHz = fields.number();
    const std::uint64_t cpuHz = fields.number();
    Catalog &catalog = m_context.names.catalog();
    const std::uint64_t flags = fields.number();
    catalog.simulated |= (flags & CPT_CLOCK_SIMULATED) != 0;
    m_clockUnwatched = (flags & CPT_CLOCK_WATCHED) == 0;
    m_countsNanoseconds = clockHz == kNsPerSecond;
    if (cpuHz != 0)
        catalog.cpuHz = cpuHz;
    if (clockHz != 0 && !m_open && (m_run == 0 || m_scale)) // All runs are in ticks, or none is.
        m_scale = TickScale::ofRate(clockHz);
}

void Dictionary::readThread(FieldReader fields)
{
    const std::uint64_t core = fields.number();
    const std::uint64_t id = fields.number();
    const std::uint64_t process = fields.number();
    const std::uint64_t flags = fields.number();
    const std::string_view name = fields.name();
    if (!fields.ok() || core > kMaxCoreNumber)
        return;
    m_hasThreads = true;
    Thread &thread = m_threads[core];
    thread.id = id;
    thread.process = process;
    thread.flags |= flags;
    if (!name.empty())
        thread.processName = cleanName(name);
}

void Dictionary::readCounter(FieldReader fields)
{
    const std::uint64_t core = fields.number();
    const std::uint64_t index = fields.number();
    const std::uint64_t bits = fields.number();
    const auto mostPerCycle =
        static_cast<unsigned>(std::clamp<std::uint64_t>(fields.number(), 1, 0xFFFF));
    const std::uint64_t flags = fields.number();
    const std::string_view label = fields.name();
    if (!fields.ok() || index >= CPT_WIRE_MAX_COUNTERS || bits > 64)
        return;

    Slot &slot = m_slots[core][index];
    slot.described = true;
    if (bits == 0)
        return;
    const std::string name = label.empty() ? "counter" + std::to_string(index) : std::string(label);
    slot.mask = ~std::uint64_t{0} >> (64 - bits);
    slot.reportsOverflow = (flags & CPT_COUNTER_REPORTS_OVERFLOW) != 0;
    slot.mostPerCycle = mostPerCycle;
    if (flags & CPT_COUNTER_WHOLE_SOC) {
        // Each core that reads the counter has totals of its own.
        const std::string suffix = core == 0 ? "" : " (core " + std::to_string(core) + ')';
        slot.channel = m_context.names.channel({name + suffix, ChannelKind::Counter});
        return;
    }
    // Older agents do not say that they run on Linux, but only that port has these events.
    if (m_countsNanoseconds && index > 0 && bits >= 32 && !slot.reportsOverflow) {
        slot.isTaskClock = name == "task_clock";
        m_hasThreads |= slot.isTaskClock || name == "page_faults";
    }
    const auto *dwt = std::find(itm::kDwtCounterNames.begin(), itm::kDwtCounterNames.end(), name);
    if (m_expectsDwtWraps && bits == 8 && dwt != itm::kDwtCounterNames.end())
        slot.wrapFlag = static_cast<std::uint8_t>(1U << (dwt - itm::kDwtCounterNames.begin()));
    slot.counter = m_context.addCounter(
        {name, slot.wrapFlag != 0 ? 64 : static_cast<unsigned>(bits), mostPerCycle});
}

void Dictionary::readHookCost(FieldReader fields)
{
    const std::uint64_t number = fields.number();
    const auto hooks = static_cast<double>(fields.number());
    const auto time = scale().value_or(TickScale{}).timeOf(fields.number());
    if (!fields.ok() || hooks == 0 || !time || m_run > 0)
        return;

    std::vector<HookCost> &costs =
        m_hasThreads ? m_threads[number].hookCosts : m_context.names.catalog().hookCosts;
    const auto owner = [&] { return m_hasThreads ? CoreId::None : core(number); };
    if (*time != Time()) // A clock that did not tick was too coarse to tell.
        costs.push_back({owner(), CounterId::None, static_cast<double>(toNs(*time)) / hooks});
    for (const Slot &slot : m_slots[number]) {
        const auto gain = static_cast<double>(fields.number() & slot.mask);
        // A 16-bit counter cannot wrap during these hooks, but a narrower one may have.
        if (fields.ok() && slot.counter != CounterId::None && slot.mask >= 0xFFFF)
            costs.push_back({owner(), slot.counter, gain / hooks});
    }
}

} // namespace cpt::agent
