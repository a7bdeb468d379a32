#include "model/text/selection_words.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class SelectionWords {
    Q_DECLARE_TR_FUNCTIONS(SelectionWords)

public:
    SelectionWords(const Inspection &item, const Catalog &catalog)
        : m_item(item), m_catalog(catalog)
    {
    }

    Prose tell()
    {
        if (m_item.operation) {
            addOperation(*m_item.operation);
            addFlow(*m_item.operation);
        }
        if (m_item.hold)
            addHold(*m_item.hold);
        if (m_item.state)
            addState(*m_item.state);
        if (m_item.wait)
            addWait(*m_item.wait);
        if (m_item.dormancy)
            addDormancy(*m_item.dormancy);
        return std::move(m_prose);
    }

private:
    const KernelObject &object() const { return m_catalog.objects[m_item.object]; }
    QString at(Time time) const { return instant(time, m_catalog.timeScale()); }
    QString length(TimeRange span) const { return duration(span.length(), m_catalog.timeBase); }

    QString nameOf(EntityId entity) const
    {
        return entity == EntityId::None ? term({}, kUnknownEntity)
                                        : from(m_catalog.entities[entity].name);
    }

    /// Returns an entity's name, with a link to what it did at `time`.
    QString mention(EntityId entity, Time time)
    {
        if (entity == EntityId::None)
            return nameOf(entity);
        return m_prose.mention(nameOf(entity), {entity, TimeRange{time, time + kTick}});
    }

    QString mentionOperation(const QString &words, EntityId entity, Time time)
    {
        return m_prose.mention(words, {entity, TimeRange{time, time}, m_item.object});
    }

    template <typename Row>
    QString listOf(const std::vector<Row> &rows, Time time)
    {
        constexpr std::size_t mostNamed = 8;
        QStringList names;
        for (std::size_t index = 0; index < std::min(rows.size(), mostNamed); ++index)
            names << mention(rows[index].entity, time);
        if (rows.size() > mostNamed)
            names << tr("%1 more").arg(amount(static_cast<std::int64_t>(rows.size() - mostNamed)));
        return names.join(QStringLiteral(", "));
    }

    QString figure(std::int64_t value) const
    {
        const bool isBits = object().kind == ObjectKind::EventGroup;
        return tableValue({value}, {.unit = isBits ? Unit::Hexadecimal : Unit::Amount},
                          m_catalog.timeScale());
    }

    void addOperation(const ObjectEvent &event)
    {
        const std::array patterns{tr("%1 by %2 at %3."), tr("%1 by %2 at %3: it has to wait."),
                                  tr("%1 by %2 at %3: it timed out."),
                                  tr("%1 by %2 at %3: it failed.")};
        m_prose.append(patterns[indexOf(event.outcome)].arg(
            term({"operation"}, kObjectOperationNames[indexOf(event.operation)]),
            mention(event.entity, event.time), at(event.time)));
        if (event.amount >= 0)
            m_prose.append(
                (object().kind == ObjectKind::EventGroup ? tr("Bits: %1.") : tr("Bytes: %1."))
                    .arg(figure(event.amount)));
    }

    void addFlow(const ObjectEvent &event)
    {
        const auto end = [&](EntityId entity, Time time) {
            return mentionOperation(tr("%1 at %2").arg(nameOf(entity), at(time)), entity, time);
        };
        if (event.operation == ObjectOperation::Expire && event.sent)
            m_prose.append(tr("It was due at %1.").arg(at(*event.sent)));
        if (endsFlow(m_catalog, event))
            m_prose.append(
                tr("It came from %1, %2 earlier.")
                    .arg(end(event.sender, *event.sent), length({*event.sent, event.time})));
        if (const std::optional<ObjectEvent> &receive = m_item.receive)
            m_prose.append(
                tr("It went to %1, %2 later.")
                    .arg(end(receive->entity, receive->time), length({event.time, receive->time})));
        else if (beginsFlow(m_catalog, event))
            m_prose.append(tr("It is not known who took it."));
    }

    void addHold(const MutexHold &hold)
    {
        m_prose.append((hold.ended ? tr("%1 held it for %2, from %3.")
                                   : tr("%1 held it for at least %2, from %3."))
                           .arg(mention(hold.entity, hold.span.start), length(hold.span),
                                at(hold.span.start)));
        if (object().isPartlySeen)
            m_prose.append(tr("It may have locked it earlier, since the capture shows a hold only "
                              "once another task waits."));
    }

    void addState(const ObjectState &state)
    {
        const ObjectKind kind = object().kind;
        const bool hasLevel = kind != ObjectKind::Mutex && kind != ObjectKind::Timer
            && kind != ObjectKind::Condition && !object().isPartlySeen;
        QStringList facts;
        if (state.holds.size() > (m_item.hold ? 1U : 0U))
            facts << tr("held by %1").arg(listOf(state.holds, state.time));
        else if (object().isLock() && state.holds.empty() && !m_item.hold)
            facts << tr("no holder is seen");
        if (hasLevel && state.level < 0)
            facts << tr("level unknown");
        else if (hasLevel && object().capacity)
            facts << tr("level %1 of %2").arg(figure(state.level), amount(*object().capacity));
        else if (hasLevel)
            facts << tr("level %1").arg(figure(state.level));
        if (!state.waits.empty())
            facts << tr("awaited by %1").arg(listOf(state.waits, state.time));
        else if (!m_item.operation && !m_item.hold)
            facts << tr("no task is seen to wait");
        if (facts.isEmpty())
            return;
        const QString list = facts.join(QStringLiteral("; "));
        m_prose.append(m_item.operation ? tr("Afterwards: %1.").arg(list)
                                        : tr("At %1: %2.").arg(at(state.time), list));
    }

    void addWait(const WaitCall &wait)
    {
        const QString lasted = length(wait.span);
        const QString start = at(wait.span.start);
        const Link link = Link::toObject(wait.object, TimeRange{wait.span.start, wait.span.start});
        if (wait.reason == WaitReason::Period)
            m_prose.append(tr("It waited %1 for its next period, from %2.").arg(lasted, start));
        else if (wait.reason == WaitReason::Delay)
            m_prose.append(tr("It slept for %1, from %2.").arg(lasted, start));
        else if (wait.object == ObjectId::None)
            m_prose.append(tr("It was blocked for %1, from %2; the capture does not say on what.")
                               .arg(lasted, start));
        else if (wait.reason == WaitReason::Room)
            m_prose.append(tr("It waited %1 for room in %2, from %3.")
                               .arg(lasted, m_prose.mention(from(object().name), link), start));
        else
            m_prose.append(
                tr("It waited %1 for %2, from %3.")
                    .arg(lasted,
                         objectPhrase(object().kind, m_prose.mention(from(object().name), link)),
                         start));

        // What a periodic timer sends is dated by the timer, so no operation lies at that time.
        const bool wasSent = wait.period == Duration::zero() && wait.reason == WaitReason::Input
            && wait.object != ObjectId::None && wait.due;
        if (wait.outcome == ObjectOutcome::TimedOut)
            m_prose.append(tr("The wait timed out."));
        else if (wait.releaser != EntityId::None && !m_catalog.isIdle(wait.releaser))
            m_prose.append(
                tr("%1 ended the wait.")
                    .arg(wasSent ? mentionOperation(nameOf(wait.releaser), wait.releaser, *wait.due)
                                 : mention(wait.releaser, wait.span.end)));
        else if (wait.outcome == ObjectOutcome::Blocked)
            m_prose.append(tr("The capture does not show how the wait ended."));
        if (!m_item.job)
            m_prose.append(tr("This wait is not a part of any job."));
    }

    void addDormancy(const Dormancy &dormancy)
    {
        const QString start = at(dormancy.span.start);
        m_prose.append(
            dormancy.deleted
                ? tr("It was deleted at %1.").arg(start)
                : tr("It was seen suspended for %1, from %2.").arg(length(dormancy.span), start));
    }

    const Inspection &m_item;
    const Catalog &m_catalog;
    Prose m_prose;
};

} // namespace

QString waitLabel(const WaitCall &wait, const Catalog &catalog)
{
    if (wait.reason == WaitReason::Period)
        return SelectionWords::tr("period");
    if (wait.reason == WaitReason::Delay)
        return SelectionWords::tr("delay");
    if (wait.object == ObjectId::None)
        return {};
    QString label = from(catalog.objects[wait.object].name);
    if (wait.reason == WaitReason::Room)
        label = SelectionWords::tr("room in %1").arg(label);
    return wait.outcome == ObjectOutcome::TimedOut ? SelectionWords::tr("%1, timed out").arg(label)
                                                   : label;
}

QString dormancyLabel(bool deleted)
{
    return deleted ? SelectionWords::tr("deleted") : SelectionWords::tr("suspended");
}

QString objectFacts(const KernelObject &object)
{
    QStringList facts{kindName(object.kind)};
    if (object.capacity && object.kind != ObjectKind::Mutex)
        facts << SelectionWords::tr("capacity %1").arg(amount(*object.capacity));
    if (object.isLock() && object.kind != ObjectKind::Mutex)
        facts << SelectionWords::tr("used as a lock");
    return facts.join(QStringLiteral(" · "));
}

Prose tellSelection(const Inspection &item, const Catalog &catalog)
{
    return SelectionWords(item, catalog).tell();
}

} // namespace cpt::text
