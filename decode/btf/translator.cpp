#include "decode/btf/translator.h"

#include "decode/btf/dialect.h"
#include "model/core/problem_kinds.h"

namespace cpt::btf {
namespace {

enum class Type : std::uint8_t {
    Task,
    Isr,
    Runnable,
    Signal,
    Stimulus,
    Semaphore,
    OsEvent,
    Core,
    Other
};

constexpr std::array<std::pair<std::string_view, Type>, 14> kTypes{{{"T", Type::Task},
                                                                    {"SIG", Type::Signal},
                                                                    {"R", Type::Runnable},
                                                                    {"I", Type::Isr},
                                                                    {"ISR", Type::Isr},
                                                                    {"STI", Type::Stimulus},
                                                                    {"C", Type::Core},
                                                                    {"SCHED", Type::Other},
                                                                    {"SEM", Type::Semaphore},
                                                                    {"EVENT", Type::OsEvent},
                                                                    {"IB", Type::Other},
                                                                    {"SIM", Type::Other},
                                                                    {"ECU", Type::Other},
                                                                    {"P", Type::Other}}};

/// Holds an event word's meaning. Switch stands for any way onto a core, SwitchOut for any way off.
struct Meaning {
    EventKind kind;
    EntryKind entry = EntryKind::Either;
    LeaveReason leave = LeaveReason::Unstated;
};

constexpr std::array<std::pair<std::string_view, Meaning>, 14> kMeanings{
    {{"start", {EventKind::Switch, EntryKind::Start}},
     {"terminate", {.kind = EventKind::SwitchOut, .leave = LeaveReason::Finished}},
     {"activate", {EventKind::Activate}},
     {"resume", {EventKind::Switch, EntryKind::Resume}},
     {"preempt", {.kind = EventKind::SwitchOut, .leave = LeaveReason::Preempted}},
     {"suspend", {.kind = EventKind::SwitchOut, .leave = LeaveReason::Preempted}},
     {"wait", {.kind = EventKind::SwitchOut, .leave = LeaveReason::Blocked}},
     {"release", {EventKind::Release}},
     {"poll", {EventKind::Tick}}, // Spinning is time on the core.
     {"run", {EventKind::Tick}},
     {"park", {.kind = EventKind::SwitchOut, .leave = LeaveReason::Blocked}},
     {"poll_parking", {EventKind::Switch, EntryKind::Resume}},
     {"release_parking", {EventKind::Release}},
     {"mtalimitexceeded", {EventKind::Refuse}}}};

/// Nearly every file spells the words as the standard does, and that is quicker to compare.
inline bool spells(std::string_view text, std::string_view word)
{
    return text.size() == word.size()
        && ((text.size() <= words::kBytes && words::first(text) == words::first(word))
            || equalsIgnoringCase(text, word));
}

template <typename Table>
const auto *lookUp(const Table &table, std::string_view word)
{
    const auto *found = std::find_if(table.begin(), table.end(),
                                     [&](const auto &entry) { return spells(word, entry.first); });
    return found == table.end() ? nullptr : &found->second;
}

} // namespace

Translator::Translator(const Input &input, DecodeContext &context)
    : m_context(context),
      m_names(input, context),
      m_objects(context.names),
      m_notes(context.names, m_names)
{
    for (const CounterOption &option : context.options.counters)
        m_counters.ensure(option.name, context.addCounter({option.name, option.bits}));
}

bool Translator::knowsType(std::string_view type)
{
    return lookUp(kTypes, type) != nullptr;
}

std::string_view Translator::eventStartingWith(std::string_view letters)
{
    for (const auto &[word, meaning] : kMeanings) {
        if (startsWithIgnoringCase(word, letters))
            return word;
    }
    return {};
}

Verdict Translator::translate(const Row &row, Time time)
{
    if (time != m_now)
        endInstant();
    m_now = time;
    m_latest = std::max(m_latest, time);
    if (row.target.empty() || row.event.empty())
        return Verdict::Unreadable;
    const Verdict verdict = translateKnown(row, time);
    if (verdict == Verdict::UnknownEvent)
        addOther(row);
    return verdict;
}

Verdict Translator::translateKnown(const Row &row, Time time)
{
    const Type *type = lookUp(kTypes, row.type);
    if (!type)
        return Verdict::UnknownEvent;

    const EventHead event{.time = time};
    switch (*type) {
    case Type::Task:
        return process(row, EntityKind::Task, event);
    case Type::Isr:
        return process(row, EntityKind::Isr, event);
    case Type::Runnable:
        return runnable(row, event);
    case Type::Signal:
        return signal(row);
    case Type::Stimulus:
        stimulus(row);
        break;
    case Type::Semaphore:
        addOperation(row, m_objects.semaphore(row, m_names.sourceNamed(row.source).process));
        break;
    case Type::OsEvent:
        addOperation(row, m_objects.osEvent(row, causeOf(row), m_names));
        break;
    case Type::Core:
        m_names.declareCore(row.target);
        [[fallthrough]];
    case Type::Other:
        addOther(row);
        break;
    }
    return Verdict::Taken;
}

void Translator::finish()
{
    endInstant();
}

Verdict Translator::process(const Row &row, EntityKind kind, EventHead event)
{
    const Meaning *meaning = lookUp(kMeanings, row.event);
    if (!meaning)
        return Verdict::UnknownEvent;
    const Names::Process target = m_names.target(kind, row.target);
    event.entity = target.entity;
    event.value = instanceOf(row.targetInstance);
    event.kind = meaning->kind;
    event.entry = entryOf(row, meaning->entry);
    event.leave = meaning->leave;

    // FreeRTOS loggers write a task's creation as a preempt with a note.
    if (startsWithIgnoringCase(row.note, "create") || equalsIgnoringCase(row.note, "task_create")) {
        constexpr std::string_view tag = "pri:";
        if (const std::size_t at = row.note.find(tag); at != std::string_view::npos)
            m_context.names.catalog().entities[event.entity].priority =
                parseInteger(row.note.substr(at + tag.size()));
        event.kind = EventKind::Create;
    }

    const bool enters = event.kind == EventKind::Switch;
    if (enters || event.kind == EventKind::SwitchOut) {
        event.core = m_names.placeProcess(target, row.source);
        if (!m_deferred.empty() && m_caughtUp.insert(event.core).second)
            takeDeferredOn(event.core);
        if (kind == EntityKind::Isr)
            event.kind = enters ? EventKind::IsrEnter : EventKind::IsrExit;
        else if (!enters && !m_names.reportsIdleness())
            event.other = m_context.names.idle();
    } else if (event.kind == EventKind::Activate || event.kind == EventKind::Release) {
        event.other = causeOf(row);
    } else if (event.kind == EventKind::Tick) {
        addOther(row, event.entity);
    }

    if (enters && m_notes.wakesUnseen(event.entity))
        addAside({.entity = event.entity, .kind = EventKind::Release}, CoreId::None);
    if (m_objects.hasWaits() && spells(row.event, "wait")) {
        for (const EventHead &operation : m_objects.block(event.entity))
            addAside(operation, event.core);
    }
    emit(event);
    if (m_declared.any && event.leave == LeaveReason::Blocked)
        describeWait(row.note, event);
    if (m_objects.hasWaits() && enters) {
        for (const EventHead &operation : m_objects.resume(event.entity))
            addAside(operation, event.core);
    } else if (m_objects.hasWaits() && event.leave == LeaveReason::Finished) {
        m_objects.forgetWaits(event.entity);
    }
    return Verdict::Taken;
}

Verdict Translator::runnable(const Row &row, EventHead event)
{
    if (equalsIgnoringCase(row.note, "delete")) {
        // An early FreeRTOS logger wrote a task's deletion this way.
        if (const EntityId task = m_names.sourceNamed(row.target).process; task != EntityId::None)
            addAside({.entity = task, .kind = EventKind::Delete}, coreOf(row));
        else
            addOther(row);
        return Verdict::Taken;
    }
    const Meaning *meaning = lookUp(kMeanings, row.event);
    if (!meaning || (meaning->kind != EventKind::Switch && meaning->kind != EventKind::SwitchOut))
        return Verdict::UnknownEvent;

    event.kind =
        meaning->kind == EventKind::Switch ? EventKind::RunnableEnter : EventKind::RunnableExit;
    event.entry = entryOf(row, meaning->entry);
    event.leave = meaning->leave;
    event.value = instanceOf(row.sourceInstance);
    const Names::Source caller = m_names.sourceNamed(row.source);
    event.entity = m_names.callRunnable(row.target, caller.process);
    event.other = caller.process;
    event.core = caller.core;
    // The caller was running before the capture began, on a core that nothing has named yet.
    if (event.core == CoreId::None)
        event.kind = EventKind::Tick;
    emit(event);
    return Verdict::Taken;
}

Verdict Translator::signal(const Row &row)
{
    const bool writes = spells(row.event, "write");
    if (!writes && !spells(row.event, "read"))
        return Verdict::UnknownEvent;
    const CounterId counter = counterNamed(row.target);
    if (counter == CounterId::None)
        return access(row, writes);
    if (!writes) {
        addOther(row);
        return Verdict::Taken;
    }

    const auto value = wholeNumber(row.note);
    if (!value)
        return Verdict::Unreadable;
    const Names::Source source = m_names.sourceNamed(row.source);
    if (source.core != CoreId::None && source.process == EntityId::None && m_deferred.empty())
        addReading(source.core, counter, static_cast<std::uint64_t>(*value),
                   m_declared.any ? wholeNumber(row.targetInstance).value_or(0) : 0);
    else
        m_deferred.push_back(
            {std::string(row.source), counter, static_cast<std::uint64_t>(*value)});
    return Verdict::Taken;
}

EntryKind Translator::entryOf(const Row &row, EntryKind stated) const
{
    return m_declared.any && stated == EntryKind::Resume && row.note != dialect::kBeganUnseen
        ? EntryKind::Visit
        : stated;
}

void Translator::addReading(CoreId core, CounterId counter, std::uint64_t value, std::int64_t flags)
{
    const CounterMask bit = maskOf(indexOf(counter));
    if (core != m_readingsCore || ((m_readings.taken | m_readings.unsure) & bit))
        flushReadings();
    m_readingsCore = core;
    m_readings.taken |= (flags & dialect::Unknown) ? 0 : bit;
    m_readings.estimated |= (flags & dialect::Inferred) ? bit : 0;
    m_readings.unsure |= (flags & (dialect::Ambiguous | dialect::Unknown)) ? bit : 0;
    m_readings.values[indexOf(counter)] = value;

    // A narrow counter may be written with its sign.
    const Counter &described = m_context.names.catalog().counters[counter];
    if (described.bits < 64 && static_cast<std::int64_t>(value) >> described.bits > 0) {
        m_readings.unsure |= bit;
        m_context.problems.reportEach(
            {ProblemKind::CounterTooWide, {described.name, std::to_string(described.bits)}, m_now});
    }
}

/// Emits `event`, together with any readings that came just before it on its core.
void Translator::emit(const EventHead &event)
{
    if (event.core == m_readingsCore) {
        m_context.events.add(event, m_readings);
        m_readings.taken = m_readings.estimated = m_readings.unsure = 0;
    } else {
        m_context.events.add(event);
    }
}

void Translator::flushReadings()
{
    if ((m_readings.taken | m_readings.unsure) != 0)
        emit({.time = m_now, .core = m_readingsCore});
}

/// Readings that came before the first row to name their core still belong before its event.
void Translator::takeDeferredOn(CoreId core)
{
    std::erase_if(m_deferred, [&](const DeferredRow &reading) {
        const Names::Source source = m_names.sourceNamed(reading.source);
        if (source.core != core || source.process != EntityId::None)
            return false;
        addReading(core, reading.counter, reading.value);
        return true;
    });
}

void Translator::endInstant()
{
    for (const DeferredRow &reading : m_deferred) {
        const Names::Source source = m_names.sourceNamed(reading.source);
        if (source.core == CoreId::None && source.process != EntityId::None)
            m_context.problems.report({ProblemKind::CounterWithoutCore,
                                       {m_context.names.catalog().counters[reading.counter].name},
                                       m_now});
        else
            addReading(m_names.coreFor(reading.source), reading.counter, reading.value);
    }
    m_deferred.clear();
    flushReadings();
}

CounterId Translator::counterNamed(std::string_view name)
{
    if (const CounterId *declared = m_declared.counters.find(name))
        return *declared;
    if (const CounterId *named = m_counters.find(name))
        return *named;
    for (const CounterOption &option : m_context.options.counters) {
        if (equalsIgnoringCase(option.name, name))
            return *m_counters.find(option.name);
    }
    return CounterId::None;
}

} // namespace cpt::btf
