#include "model/analysis/listing/wakeups.h"

#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

constexpr std::int64_t kMostWakeups = 600;

std::optional<Slice> sliceTouching(ConfiguredStore &store, Lane lane, Time time)
{
    std::optional<Slice> found;
    for (const Slice &slice : store.scan<Slice>(lane, {time - kTick, time + kTick}))
        found = slice;
    return found;
}

Inspection inspect(ConfiguredStore &store, const Slice &slice)
{
    // A core's lane tells apart the slices of an ISR that runs on several at once.
    const Lane lane = store.capture().isIdle(slice.entity) ? Lane::slicesOf(slice.entity)
                                                           : Lane::slicesOn(slice.core);
    const Inspection found = inspectNext(store, lane, slice.span.start - kTick, Direction::Later);
    return found.entity == slice.entity ? found : Inspection{slice.entity, slice};
}

/// A runnable is woken and preempted as part of what calls it.
Inspection hostOf(ConfiguredStore &store, const Inspection &item)
{
    if (store.capture().entities[item.entity].kind != EntityKind::Runnable)
        return item;
    const std::optional<Slice> host = item.slice
        ? sliceTouching(store, Lane::slicesOn(item.slice->core), item.slice->span.start)
        : sliceTouching(store, Lane::slicesOn(item.job->core), item.job->span.start);
    return host ? inspect(store, *host) : item;
}

/// Estimates the number of wake-ups from the summaries, which is cheap for any range.
std::int64_t roughCount(ConfiguredStore &store, EntityId woken, TimeRange range)
{
    constexpr int parts = 64;
    std::int64_t rows = 0;
    for (const Lane lane : {Lane::jobsOf(woken), Lane::waitsOf(woken)}) {
        for (const Cell &cell : store.cells(lane, range, range.length() / parts))
            rows += range.overlaps(cell.span) ? cell.rows : 0;
    }
    return rows;
}

void add(ConfiguredStore &store, Wakeup wakeup, std::optional<Time> runsFrom,
         std::vector<Wakeup> &wakeups)
{
    if (wakeup.waker == EntityId::None || wakeup.waker == wakeup.woken)
        return;
    wakeup.from = sliceTouching(store, Lane::slicesOf(wakeup.waker), wakeup.time);
    if (runsFrom)
        wakeup.to = store.find<Slice>(wakeup.woken, *runsFrom, Direction::Later);
    wakeups.push_back(wakeup);
}

void addActivation(ConfiguredStore &store, const Job &job, std::vector<Wakeup> &wakeups)
{
    if (job.activation)
        add(store, {job.activator, job.entity, *job.activation},
            job.started ? std::optional(job.span.start) : std::nullopt, wakeups);
}

void addReleases(ConfiguredStore &store, EntityId woken, TimeRange range,
                 std::vector<Wakeup> &wakeups)
{
    for (const Wait &wait : store.scan<Wait>(woken, {range.start - kTick, range.end + kTick})) {
        if (range.start <= wait.span.end && wait.span.end <= range.end)
            add(store, {wait.releaser, woken, wait.span.end}, wait.span.end, wakeups);
    }
}

void addAll(ConfiguredStore &store, EntityId woken, TimeRange range, std::vector<Wakeup> &wakeups)
{
    // Jobs are found by their starts, which can lie well after the range.
    std::optional<Job> job = store.find<Job>(woken, range.start, Direction::Later);
    for (; job && job->release() <= range.end;
         job = store.find<Job>(woken, job->span.start + kTick, Direction::Later)) {
        if (job->activation >= range.start)
            addActivation(store, *job, wakeups);
    }
    addReleases(store, woken, range, wakeups);
}

/// A wake-up that ends a wait can also begin a job, and is then found twice.
std::vector<Wakeup> inOrder(std::vector<Wakeup> wakeups)
{
    const auto key = [](const Wakeup &each) { return std::tie(each.time, each.woken, each.waker); };
    std::stable_sort(wakeups.begin(), wakeups.end(), [&](const Wakeup &left, const Wakeup &right) {
        return key(left) < key(right);
    });
    wakeups.erase(std::unique(wakeups.begin(), wakeups.end(),
                              [&](const Wakeup &left, const Wakeup &right) {
                                  return key(left) == key(right);
                              }),
                  wakeups.end());
    return wakeups;
}

std::optional<Slice> sliceBefore(ConfiguredStore &store, Lane lane, const Slice &slice)
{
    return store.find<Slice>(lane, slice.span.start, Direction::Earlier);
}

std::vector<Wakeup> incoming(ConfiguredStore &store, const Inspection &item)
{
    std::vector<Wakeup> wakeups;
    if (item.job)
        addActivation(store, *item.job, wakeups);
    TimeRange range = *item.span();
    if (item.slice) {
        const std::optional<Slice> last =
            sliceBefore(store, Lane::slicesOf(item.entity), *item.slice);
        range = {last ? last->span.end : store.capture().span.start, item.slice->span.start};
    }
    if (roughCount(store, item.entity, range) <= kMostWakeups)
        addReleases(store, item.entity, range, wakeups);
    return inOrder(std::move(wakeups));
}

std::vector<Wakeup> outgoing(ConfiguredStore &store, const Inspection &item,
                             std::span<const EntityId> others)
{
    const TimeRange range = item.slice ? item.slice->span : item.job->span;
    std::vector<Wakeup> wakeups;
    for (const EntityId woken : others) {
        if (roughCount(store, woken, range) <= kMostWakeups)
            addAll(store, woken, range, wakeups);
    }
    std::erase_if(wakeups, [&](const Wakeup &each) {
        return each.waker != item.entity
            || (item.slice && each.from && each.from->span != item.slice->span);
    });
    return inOrder(std::move(wakeups));
}

/// Returns the slice that took the core from `slice`, if its job had neither ended nor blocked.
std::optional<Slice> preemptorOf(ConfiguredStore &store, const Slice &slice,
                                 const std::optional<Job> &job)
{
    const Time end = slice.span.end;
    if (!job || slice.span.start < job->span.start || end >= job->span.end)
        return std::nullopt;
    const bool blocked = store.hasRows(Lane::waitsOf(slice.entity), {end, end + kTick});
    const std::optional<Slice> next = store.find<Slice>(slice.core, end, Direction::Later);
    const bool tookOver = next && next->span.start == end && next->entity != slice.entity
        && !store.capture().isIdle(next->entity);
    return tookOver && !blocked ? next : std::nullopt;
}

std::optional<Slice> firstSliceOf(ConfiguredStore &store, const Inspection &item)
{
    if (item.slice || !item.job->started)
        return item.slice;
    return store.find<Slice>(item.entity, item.job->span.start, Direction::Later);
}

Counterpart wakerOf(ConfiguredStore &store, const Wakeup &wakeup)
{
    return {Counterpart::Waker,
            wakeup.from ? inspect(store, *wakeup.from) : Inspection{wakeup.waker}};
}

} // namespace

std::optional<std::vector<Wakeup>> wakeupsIn(ConfiguredStore &store,
                                             std::span<const EntityId> woken, TimeRange range)
{
    std::int64_t rows = 0;
    for (const EntityId entity : woken) {
        rows += roughCount(store, entity, range);
        if (rows > kMostWakeups)
            return std::nullopt;
    }
    std::vector<Wakeup> wakeups;
    for (const EntityId entity : woken)
        addAll(store, entity, range, wakeups);
    return inOrder(std::move(wakeups));
}

std::vector<Wakeup> wakeupsAround(ConfiguredStore &store, const Inspection &item,
                                  std::span<const EntityId> others)
{
    if (!item.slice && !item.job)
        return {};
    std::vector<Wakeup> wakeups = incoming(store, item);
    for (const Wakeup &each : outgoing(store, item, others))
        wakeups.push_back(each);
    return wakeups;
}

Counterpart causeOf(ConfiguredStore &store, const Inspection &item)
{
    if (!item.slice && !item.job)
        return {};
    const Inspection host = hostOf(store, item);
    const std::optional<Slice> slice = firstSliceOf(store, host);
    const std::vector<Wakeup> wakeups = incoming(store, host);
    for (const Wakeup &each : wakeups) {
        if (!slice || (each.to && each.to->span == slice->span))
            return wakerOf(store, each);
    }
    if (!slice)
        return {};
    // The preemption before this slice is preferred to the preemption that ended it.
    for (const auto &cut : {sliceBefore(store, Lane::slicesOf(host.entity), *slice), slice}) {
        if (const auto preemptor = cut ? preemptorOf(store, *cut, host.job) : std::nullopt)
            return {Counterpart::Preemptor, inspect(store, *preemptor)};
    }
    return {};
}

Counterpart effectOf(ConfiguredStore &store, const Inspection &item)
{
    if (!item.slice && !item.job)
        return {};
    const Inspection host = hostOf(store, item);
    for (const Wakeup &each : outgoing(store, host, store.capture().entities.ids())) {
        if (each.to)
            return {Counterpart::Woken, inspect(store, *each.to)};
    }
    const std::optional<Slice> slice = firstSliceOf(store, host);
    const std::optional<Slice> last =
        slice ? sliceBefore(store, Lane::slicesOn(slice->core), *slice) : std::nullopt;
    if (!last || last->span.end != slice->span.start)
        return {};
    Inspection preempted = inspect(store, *last);
    if (!preemptorOf(store, *last, preempted.job))
        return {};
    return {Counterpart::Preempted, std::move(preempted)};
}

} // namespace cpt
