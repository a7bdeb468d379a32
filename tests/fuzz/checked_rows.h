#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "tests/fuzz/harness.h"

namespace cpt::fuzz {

/// Keeps nothing, but requires of each row what the store and the analyses rely on.
class CheckedRows final : public RowSink, public TextSink {
public:
    explicit CheckedRows(const Catalog &catalog) : m_catalog(catalog) {}

    void addAny(AnyRow row) override
    {
        std::visit([this](const auto *each) { checkRow(*each); }, row);
    }

    StackId addCall(StackId caller, EntityId callee) override
    {
        require(mayName(m_paths.calls(), caller) && mayName(m_catalog.entities, callee),
                "a call's ids are known");
        return m_paths.push(caller, callee);
    }

    std::int64_t addText(std::string_view) override { return ++m_texts; }
    FieldsId addFields(ChannelId, std::span<const FieldView>) override { return FieldsId::None; }
    CallStacks &stacks() { return m_stacks; }

    static void check(const StoredCapture &capture)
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
    /// A type of row that has no checks of its own still has a span.
    void checkRow(const auto &row)
    {
        if constexpr (requires { check(row); })
            check(row);
        else
            check(spanOf(row));
    }

    void check(const Slice &slice)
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

    void check(const Job &job)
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

    void check(const Wait &wait)
    {
        check(wait.span);
        require(m_catalog.entities.contains(wait.entity)
                    && mayName(m_catalog.entities, wait.releaser),
                "a wait's ids are known");
    }

    void check(const MutexUse &hold)
    {
        check(hold.span);
        require(m_catalog.objects.contains(hold.mutex) && m_catalog.entities.contains(hold.entity),
                "a mutex and its user are known");
    }

    void check(const CoreLoss &loss)
    {
        check(loss.span);
        require(m_catalog.cores.contains(loss.core), "a loss has a core");
    }

    void check(const Point &point)
    {
        check(ChannelLoss{point.channel, spanOf(point)});
        require(point.traits.bits <= 64, "a point has at most 64 bits");
        require(mayName(m_catalog.entities, point.entity) && mayName(m_catalog.cores, point.core),
                "a point's ids are known");
    }

    void check(const Dormancy &dormancy) { check(Wait{dormancy.entity, dormancy.span}); }

    void check(const ChannelLoss &loss)
    {
        check(loss.span);
        require(m_catalog.channels.contains(loss.channel), "a channel is known");
    }

    void check(const StackSample &sample)
    {
        check(ChannelLoss{sample.channel, spanOf(sample)});
        check(sample.counts);
        require(mayName(m_catalog.entities, sample.entity) && mayName(m_catalog.cores, sample.core)
                    && mayName(m_stacks.calls(), sample.stack),
                "a sample's ids are known");
    }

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
