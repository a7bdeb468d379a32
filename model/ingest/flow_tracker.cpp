#include "model/ingest/flow_tracker.h"

#include <cstdlib>
#include <utility>

namespace cpt {
namespace {

/// No real object holds more, and sums of such levels cannot overflow.
constexpr std::int64_t kMostUnits = std::int64_t{1} << 40;

/// Returns how many messages or bytes an operation moved, or 0 if that is unknown.
std::int64_t unitsOf(const ObjectEvent &event, ObjectKind kind, std::int64_t levelBefore)
{
    if (kind != ObjectKind::StreamBuffer)
        return 1;
    if (event.amount >= 0)
        return std::min(event.amount, kMostUnits);
    return event.level >= 0 && levelBefore >= 0 ? std::abs(event.level - levelBefore) : 0;
}

} // namespace

void FlowTracker::link(ObjectEvent &event, const KernelObject &object,
                       std::optional<TimerExpiry> &expiry)
{
    using enum ObjectKind;
    Item item{.sent = event.time, .sender = event.entity, .expiry = std::exchange(expiry, {})};
    const auto take = [&](const Item &taken) {
        event.sent = taken.sent;
        event.sender = taken.sender;
        expiry = taken.expiry;
    };
    const ObjectKind kind = object.kind;
    if (kind == Mutex || kind == Timer || kind == Heap)
        return;
    std::unique_ptr<Contents> &own = m_contents.ensure(event.object);
    if (!own || own->epoch != m_epoch)
        own = std::make_unique<Contents>(Contents{.epoch = m_epoch});
    Contents &contents = *own;
    if (kind == EventGroup || kind == Condition || kind == Signal)
        return take(linkToLatest(contents, event, item));
    if (event.level > kMostUnits) {
        own.reset();
        return;
    }

    const bool isDone = event.outcome == ObjectOutcome::Done;
    item.units = unitsOf(event, kind, contents.level);
    if (event.operation == ObjectOperation::Create || event.operation == ObjectOperation::Reset) {
        // A new semaphore's count cannot be told from its kind.
        contents = {.known = event.level >= 0 || kind != Semaphore
                        || event.operation == ObjectOperation::Reset,
                    .epoch = m_epoch};
        contents.fill(event.level);
    } else if (supplies(event.operation) && isDone) {
        supply(contents, event, item, object.capacity);
    } else if (consumes(event.operation) && event.outcome == ObjectOutcome::Blocked) {
        if (event.level >= 0) // Gives that met an unknown limit have been counted.
            contents.drop(contents.units - event.level - contents.waiters);
        ++contents.waiters;
        // A stream buffer can keep its reader waiting until it has filled to some level.
        if (!contents.known && kind != StreamBuffer)
            contents.known = true;
    } else if (consumes(event.operation)) {
        contents.waiters -= contents.waiters > 0 ? 1 : 0;
        if (isDone)
            take(consume(contents, event, item.units));
    }

    if (event.level < 0 && contents.known)
        event.level = std::min(contents.units, object.capacity.value_or(contents.units));
    contents.level = event.level;
    if (event.operation == ObjectOperation::Delete)
        own.reset();
}

void FlowTracker::supply(Contents &contents, const ObjectEvent &event, const Item &item,
                         std::optional<std::int64_t> capacity)
{
    contents.known |= event.level >= 0;
    contents.fill(event.level - item.units);
    if (!contents.known || item.units == 0)
        return;
    const std::int64_t room = event.level >= 0 ? event.level : capacity.value_or(kMostUnits);
    const bool isFull = contents.units >= std::min(room, kMostUnits) + contents.waiters;
    if (isFull && event.operation == ObjectOperation::Overwrite && !contents.items.empty()) {
        --contents.units;
        if (--contents.items.back().units == 0)
            contents.items.pop_back();
    } else if (isFull && event.operation == ObjectOperation::Give) {
        return; // The count is at its limit, so this give changes nothing.
    }
    contents.push(item, event.operation == ObjectOperation::SendToFront);
}

FlowTracker::Item FlowTracker::consume(Contents &contents, const ObjectEvent &event,
                                       std::int64_t units)
{
    contents.known |= event.level >= 0;
    if (event.level >= 0 && contents.items.empty())
        contents.fill(event.level + units);
    const Item taken = contents.items.empty() ? Item{} : contents.items.front();
    contents.drop(units);
    // One take can clear a notification's whole count.
    if (event.level >= 0)
        contents.drop(contents.units - event.level - contents.waiters);
    return taken;
}

/// Bits and values do not queue, so whoever reads them gets those of the latest writer.
FlowTracker::Item FlowTracker::linkToLatest(Contents &contents, const ObjectEvent &event,
                                            const Item &item)
{
    if (event.outcome != ObjectOutcome::Done)
        return {};
    if (supplies(event.operation) || event.operation == ObjectOperation::Write)
        contents.items.assign(1, item);
    else if (event.operation == ObjectOperation::Clear && event.level <= 0)
        contents.items.clear(); // Bits that are found later were set unseen, as by an OSEK alarm.
    else if ((consumes(event.operation) || event.operation == ObjectOperation::Read)
             && !contents.items.empty())
        return contents.items.front();
    return {};
}

/// Adds sends that were not seen ahead of the others, until the object holds `total` units.
void FlowTracker::Contents::fill(std::int64_t total)
{
    if (total > units)
        push({.units = total - units}, true);
}

void FlowTracker::Contents::push(const Item &item, bool toFront)
{
    units += item.units;
    if (items.size() < kMostLinked) {
        items.insert(toFront ? items.begin() : items.end(), item);
        return;
    }
    Item &end = toFront ? items.front() : items.back();
    end = {.units = end.units + item.units};
}

void FlowTracker::Contents::drop(std::int64_t count)
{
    while (count > 0 && !items.empty()) {
        const std::int64_t taken = std::min(count, items.front().units);
        count -= taken;
        units -= taken;
        if ((items.front().units -= taken) == 0)
            items.pop_front();
    }
}

} // namespace cpt
