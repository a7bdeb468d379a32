// This file has the part of the translator for rows that take nothing on or off a core.

#include "decode/btf/dialect.h"
#include "decode/btf/translator.h"
#include "model/core/rows.h"

namespace cpt::btf {

/// A write is also a point of the signal's lane, which alone has the values.
Verdict Translator::access(const Row &row, bool writes)
{
    // A value lane would draw a write without a whole number as 0.
    const bool hasValue = wholeNumber(row.note).has_value();
    EventHead event{.entity = causeOf(row),
                    .kind = EventKind::Operation,
                    .operation = writes ? ObjectOperation::Write : ObjectOperation::Read};
    if (writes) {
        EventHead point = pointOf(row, hasValue ? ChannelKind::Value : ChannelKind::Mark);
        point.entity = event.entity;
        addAside(point, coreOf(row));
    }
    const Verdict verdict =
        !writes || hasValue || row.note.empty() ? Verdict::Taken : Verdict::Unreadable;
    if (m_declared.any && writes)
        return verdict; // An export writes any lane of values as a signal.

    const ObjectId *known = m_signals.find(row.target);
    event.object = known
        ? *known
        : m_signals.ensure(row.target,
                           m_context.names.object("btf signal " + std::string(row.target),
                                                  {std::string(row.target), ObjectKind::Signal}));
    addAside(event, coreOf(row));
    return verdict;
}

void Translator::stimulus(const Row &row)
{
    if (m_declared.any && ownStimulus(row))
        return;
    const Names::Source source = m_names.sourceNamed(row.source);
    if (!m_declared.any && source.core != CoreId::None && source.process == EntityId::None) {
        if (const std::optional<EventHead> noted = m_notes.read(row))
            return addAside(*noted, source.core);
    }

    EventHead point = pointOf(row, ChannelKind::Mark);
    point.entity = causeOf(row);
    if (point.point.bits == 0 && !row.note.empty()) {
        const std::array<FieldView, 1> fields{{{"note", row.note}}};
        point.fields = m_context.texts.addFields(point.channel, fields);
    }
    m_triggers.ensure(row.target) = {point.entity, instanceOf(row.targetInstance)};
    addAside(point, coreOf(row));
}

/// Returns false unless the stimulus belongs to Counterpoint's dialect.
bool Translator::ownStimulus(const Row &row)
{
    EventHead event{.time = m_now};
    const EntityId *named = m_declared.entities.find(row.note);
    const auto *note = std::ranges::find(dialect::kJobNotes, row.target);
    if (row.target == dialect::kLossBegin || row.target == dialect::kLossEnd) {
        event.kind = row.target == dialect::kLossBegin ? EventKind::LossBegin : EventKind::LossEnd;
        event.core = m_names.coreFor(row.source);
    } else if (row.target == dialect::kRestart) {
        event.kind = EventKind::Restart;
    } else if (named && (row.target == dialect::kDormant || row.target == dialect::kDeleted)) {
        event.kind = row.target == dialect::kDormant ? EventKind::Dormant : EventKind::Delete;
        event.entity = *named;
        event.core = m_names.sourceNamed(row.source).core;
    } else if (named && note != dialect::kJobNotes.end()) {
        const Names::Source source = m_names.sourceNamed(row.source);
        event.kind = EventKind::Note;
        event.value = note - dialect::kJobNotes.begin();
        event.offset = std::clamp<std::int64_t>(instanceOf(row.targetInstance), 0,
                                                toNs(m_now - TimeRange::all().start));
        event.entity = *named;
        event.other = source.process;
        event.core = source.core;
    } else {
        return row.target == dialect::kEdge;
    }
    emit(event);
    return true;
}

/// An export notes the reason for a wait, and any object.
void Translator::describeWait(std::string_view note, const EventHead &wait)
{
    const auto *reason = std::ranges::find(kWaitReasonNames, takeWord(note));
    const ObjectId *object = m_declared.objects.find(trimmed(note));
    if (reason != kWaitReasonNames.end())
        addAside({.value = static_cast<std::int64_t>(JobNote::Wait),
                  .offset = reason - kWaitReasonNames.begin(),
                  .entity = wait.entity,
                  .object = object ? *object : ObjectId::None,
                  .kind = EventKind::Note},
                 wait.core);
}

/// Returns the process that is the row's source, or that called the runnable or triggered the
/// stimulus which is.
EntityId Translator::causeOf(const Row &row) const
{
    if (const EntityId process = m_names.sourceNamed(row.source).process; process != EntityId::None)
        return process;
    if (const EntityId caller = m_names.callerOf(row.source); caller != EntityId::None)
        return caller;
    const Trigger *trigger = m_triggers.find(row.source);
    return trigger && trigger->instance == instanceOf(row.sourceInstance) ? trigger->process
                                                                          : EntityId::None;
}

/// A row that is out of order gets no core, so that it casts no doubt on that core's switches.
CoreId Translator::coreOf(const Row &row) const
{
    return m_now < m_latest ? CoreId::None : m_names.sourceNamed(row.source).core;
}

EventHead Translator::pointOf(const Row &row, ChannelKind kind)
{
    NameTable<ChannelId> &channels =
        m_declared.any ? m_declared.channels : m_channels[indexOf(kind)];
    const ChannelId *known = channels.find(row.target);
    const auto value = wholeNumber(row.note);
    return {
        .value = value.value_or(0),
        .channel = known
            ? *known
            : channels.ensure(row.target, m_context.names.channel({std::string(row.target), kind})),
        .kind = EventKind::Point,
        .point = {.bits = static_cast<std::uint8_t>(value ? 64 : 0)}};
}

void Translator::addOperation(const Row &row, const std::optional<EventHead> &operation)
{
    if (operation)
        addAside(*operation, coreOf(row));
    else
        addOther(row);
}

void Translator::addOther(const Row &row, EntityId entity)
{
    const std::optional<std::int64_t> number = wholeNumber(row.note);
    const std::array<FieldView, 3> fields{
        {{"source", row.source},
         {"target", row.target},
         number ? FieldView{"note", *number} : FieldView{"note", row.note}}};
    EventHead event = m_context.otherEvent(std::string(row.type) + ' ' + std::string(row.event),
                                           std::span(fields).first(row.note.empty() ? 2 : 3));
    event.entity = entity != EntityId::None ? entity : m_names.sourceNamed(row.source).process;
    // A process that is the source need not be running, so its last core says nothing.
    const bool isOnCore = m_names.sourceNamed(row.source).process == EntityId::None;
    addAside(event, isOnCore ? coreOf(row) : CoreId::None);
}

/// Emits an event that takes none of the readings which wait for the core's next switch.
void Translator::addAside(EventHead event, CoreId core)
{
    event.time = m_now;
    event.core = core;
    m_context.events.add(event);
}

} // namespace cpt::btf
