#include "widgets/thread_groups.h"

#include "model/analysis/settings/kernel_threads.h"
#include "model/core/stand_ins.h"
#include "model/core/time_sums.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

#include <map>

namespace cpt {
namespace {

/// With more tasks than this, only the processes that have timing needs are open at first.
constexpr std::ptrdiff_t kMostTasksUnfolded = 40;
constexpr std::size_t kFewestGathered = 3;

struct GroupWords {
    Q_DECLARE_TR_FUNCTIONS(GroupWords)
};

QString threadCount(const std::vector<EntityId> &threads)
{
    return GroupWords::tr("%Ln thread(s)", nullptr, static_cast<int>(threads.size()));
}

QString taskCount(const std::vector<EntityId> &tasks)
{
    return GroupWords::tr("%Ln task(s)", nullptr, static_cast<int>(tasks.size()));
}

} // namespace

ThreadGroups::ThreadGroups(const Catalog &catalog)
    : m_catalog(catalog),
      m_isCrowded(std::ranges::count(catalog.entities, EntityKind::Task, &Entity::kind)
                  > kMostTasksUnfolded)
{
    std::vector<EntityId> kernel;
    std::map<std::string, std::map<std::int64_t, std::vector<EntityId>>> programs;
    for (const EntityId id : catalog.entities.ids()) {
        const Entity &entity = catalog.entities[id];
        if (entity.kind == EntityKind::Task && isKernelThread(entity))
            kernel.push_back(id);
        else if (entity.kind == EntityKind::Task && entity.processId)
            programs[entity.processName][*entity.processId].push_back(id);
    }
    if (kernel.size() > 1)
        add({.key = QStringLiteral("kernel"),
             .title = GroupWords::tr("Kernel"),
             .detail = threadCount(kernel),
             .threads = kernel,
             .isKernel = true},
            false);

    for (const auto &[program, processes] : programs) {
        const QString name = text::from(program);
        std::vector<EntityId> loners;
        int number = 0;
        for (const auto &[process, threads] : processes) {
            if (threads.size() == 1) {
                loners.push_back(threads.front());
                continue;
            }
            const QString pid = GroupWords::tr("pid %1").arg(process);
            add({.key = QStringLiteral("process %1:").arg(++number) + name,
                 .title = name.isEmpty() ? pid : name,
                 .detail = (name.isEmpty() ? QString() : pid + QStringLiteral(" · "))
                     + threadCount(threads),
                 .threads = threads});
        }
        if (loners.size() >= kFewestGathered && !name.isEmpty())
            add({.key = QStringLiteral("processes:") + name,
                 .title = name,
                 .detail =
                     GroupWords::tr("%Ln process(es)", nullptr, static_cast<int>(loners.size())),
                 .threads = loners});
    }

    // The interrupts of a whole system would fill the first screen.
    std::vector<EntityId> isrs = catalog.entities.ids();
    std::erase_if(isrs, [&](EntityId id) {
        return catalog.entities[id].kind != EntityKind::Isr || isStandIn(catalog.entities[id]);
    });
    if (m_isCrowded && !empty() && isrs.size() >= kFewestGathered)
        add({.key = QStringLiteral("interrupts"),
             .title = GroupWords::tr("Interrupts"),
             .detail = GroupWords::tr("%Ln ISR(s)", nullptr, static_cast<int>(isrs.size())),
             .threads = isrs});
    addNamesakes();
    addQuiet();
}

std::vector<EntityId> ThreadGroups::ungrouped() const
{
    std::vector<EntityId> ids = m_catalog.entities.ids();
    std::erase_if(ids, [&](EntityId id) {
        const Entity &entity = m_catalog.entities[id];
        return (entity.kind != EntityKind::Task && entity.kind != EntityKind::Isr)
            || isStandIn(entity) || of(Lane::slicesOf(id));
    });
    return ids;
}

void ThreadGroups::addNamesakes()
{
    std::map<std::string_view, std::vector<EntityId>> byName;
    for (const EntityId id : ungrouped())
        byName[m_catalog.entities[id].name].push_back(id);
    for (const auto &[name, tasks] : byName) {
        if (tasks.size() >= kFewestGathered)
            add({.key = QStringLiteral("tasks:") + text::from(name),
                 .title = text::from(name),
                 .detail = taskCount(tasks),
                 .threads = tasks},
                false);
    }
}

void ThreadGroups::addQuiet()
{
    constexpr std::size_t mostListedInFull = 12;
    constexpr int oneInAll = 1000;
    constexpr int oneInBusiest = 100; // Among thousands of equals, none is quiet.
    std::vector<EntityId> tasks = ungrouped();
    if (tasks.size() <= mostListedInFull)
        return;
    Duration all{};
    Duration busiest{};
    for (const EntityId id : m_catalog.entities.ids()) {
        if (m_catalog.isIdle(id) || m_catalog.entities[id].kind == EntityKind::Runnable)
            continue;
        accumulate(all, m_catalog.workloadOf(id).busy);
        busiest = std::max(busiest, m_catalog.workloadOf(id).busy);
    }
    std::erase_if(tasks, [&](EntityId id) {
        return m_catalog.entities[id].deadline
            || m_catalog.workloadOf(id).busy >= std::min(all / oneInAll, busiest / oneInBusiest);
    });
    if (tasks.size() >= kFewestGathered)
        add({.key = QStringLiteral("quiet"),
             .title = GroupWords::tr("Quiet"),
             .detail = taskCount(tasks),
             .threads = tasks,
             .isQuiet = true},
            false);
}

void ThreadGroups::add(ThreadGroup group, bool mayOpen)
{
    group.opensAtFirst =
        (mayOpen && !m_isCrowded) || std::ranges::any_of(group.threads, [&](EntityId id) {
            const Entity &thread = m_catalog.entities[id];
            return thread.deadline || (mayOpen && thread.priority > 0);
        });
    for (const EntityId id : group.threads)
        accumulate(group.busy, m_catalog.workloadOf(id).busy);
    const auto shared = std::make_shared<const ThreadGroup>(std::move(group));
    for (const EntityId id : shared->threads)
        m_groups.ensure(id) = shared;
}

std::shared_ptr<const ThreadGroup> ThreadGroups::of(Lane lane) const
{
    const auto id = static_cast<EntityId>(lane.owner);
    return lane.kind == LaneKind::EntitySlices && m_groups.contains(id) ? m_groups[id] : nullptr;
}

std::vector<Lane> ThreadGroups::gathered(const std::vector<Lane> &lanes, bool putsKernelLast) const
{
    std::map<const ThreadGroup *, std::size_t> firsts;
    std::multimap<std::size_t, Lane> places;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const Lane lane = lanes[index];
        std::size_t place = index;
        if (const std::shared_ptr<const ThreadGroup> group = of(lane))
            place = group->isQuiet ? lanes.size() + 1
                : group->isKernel && putsKernelLast
                ? lanes.size()
                : firsts.try_emplace(group.get(), index).first->second;
        else if (lane.kind == LaneKind::EntitySlices
                 && m_catalog.isIdle(static_cast<EntityId>(lane.owner)) && !empty())
            place = lanes.size() + 2;
        places.emplace(place, lane);
    }
    std::vector<Lane> result;
    result.reserve(lanes.size());
    for (const auto &[place, lane] : places)
        result.push_back(lane);
    return result;
}

QString processWords(const Entity &thread)
{
    if (!thread.processId)
        return {};
    const QString id = QString::number(*thread.processId);
    return thread.processName.empty()
        ? GroupWords::tr("process %1").arg(id)
        : GroupWords::tr("process %1 (%2)").arg(text::from(thread.processName), id);
}

} // namespace cpt
