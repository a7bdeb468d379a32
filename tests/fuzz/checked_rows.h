#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "tests/fuzz/harness.h"

namespace cpt::fuzz {

/// Keeps nothing, but requires of each row what the store and the analyses rely on.
class CheckedRows final : public RowSink, public TextSink {
public:
    explicit CheckedRows(const Catalog &catalog) : m_catalog(catalog) {}

    void addSlice(const Slice &slice) override
    {
        check(slice.span);
        check(slice.counts);
        require(m_catalog.entities.contains(slice.entity) && m_catalog.cores.contains(slice.core),
                "a slice has an entity and a core");
        if (m_catalog.entities[slice.entity].kind == EntityKind::Runnable)
            return;
        std::optional<Time> &end = m_ends.ensure(slice.core);
        require(!end || *end <= slice.span.start, "slices on a core never overlap");
        end = slice.span.end;
    }

    void addJob(const Job &job) override
    {
        check(job.span);
        check(job.counts);
        if (job.activation)
            check(TimeRange{*job.activation, job.span.start});
        require(m_catalog.entities.contains(job.entity) && mayName(m_catalog.cores, job.core)
                    && mayName(m_catalog.entities, job.activator),
                "a job's ids are known");
        require(std::min({job.cet, job.waiting, job.preempted()}) >= Duration::zero(),
                "no part of a job is negative");
    }

    void addWait(const Wait &wait) override
    {
        check(wait.span);
        require(m_catalog.entities.contains(wait.entity)
                    && mayName(m_catalog.entities, wait.releaser),
                "a wait's ids are known");
    }

    void addMutexHold(const MutexUse &hold) override
    {
        check(hold.span);
        require(m_catalog.mutexes.contains(hold.mutex) && m_catalog.entities.contains(hold.entity),
                "a mutex and its user are known");
    }

    void addMutexWait(const MutexUse &wait) override { addMutexHold(wait); }

    void addLoss(CoreId core, TimeRange span) override
    {
        check(span);
        require(m_catalog.cores.contains(core), "a loss has a core");
    }

    void addPoint(const Point &point) override
    {
        addChannelLoss(point.channel, {point.time, point.time});
        require(point.traits.bits <= 64, "a point has at most 64 bits");
    }

    void addDormancy(EntityId task, TimeRange span) override { addWait({task, span}); }

    void addChannelLoss(ChannelId channel, TimeRange span) override
    {
        check(span);
        require(m_catalog.channels.contains(channel), "a channel is known");
    }

    void addSample(const StackSample &sample) override
    {
        addChannelLoss(sample.channel, {sample.time, sample.time});
        check(sample.counts);
        require(mayName(m_catalog.entities, sample.entity) && mayName(m_catalog.cores, sample.core)
                    && mayName(m_stacks.calls(), sample.stack),
                "a sample's ids are known");
    }

    StackId addCall(StackId caller, EntityId callee) override
    {
        require(mayName(m_paths.calls(), caller) && mayName(m_catalog.entities, callee),
                "a call's ids are known");
        return m_paths.push(caller, callee);
    }

    std::int64_t addText(std::string_view) override { return ++m_texts; }
    CallStacks &stacks() { return m_stacks; }

    static void check(const Capture &capture)
    {
        check(capture.span);
        for (const Entity &entity : capture.entities) {
            for (const std::optional<Duration> time : {entity.period, entity.deadline})
                check(TimeRange{{}, Time(time.value_or(Duration()))});
        }
        for (const ChannelId id : capture.channels.ids()) {
            const ChannelId parent = capture.channels[id].parent;
            require(parent == ChannelId::None || parent < id, "a channel comes after its parent");
        }
        for (const Problem &problem : capture.problems) {
            if (problem.first)
                check(TimeRange{*problem.first, *problem.first});
        }
        for (const auto &[core, counter, shares] : capture.totals)
            require(counter != CounterId::None || shares.unknown <= shares.whole,
                    "a core's slices fit in the capture");
    }

private:
    template <typename Id, typename Item>
    static bool mayName(const IdVector<Id, Item> &items, Id id)
    {
        return id == Id::None || items.contains(id);
    }

    static void check(TimeRange span)
    {
        require(span.start <= span.end, "a span is in order");
        require(TimeRange::all().start < span.start && span.end < TimeRange::all().end,
                "times are within the limit");
    }

    void check(const Counts &counts) const
    {
        require(counts.known < maskOf(m_catalog.counters.size()), "counters are known");
    }

    const Catalog &m_catalog;
    IdVector<CoreId, std::optional<Time>> m_ends;
    CallPaths m_paths;
    CallStacks m_stacks;
    std::int64_t m_texts = 0;
};

} // namespace cpt::fuzz
