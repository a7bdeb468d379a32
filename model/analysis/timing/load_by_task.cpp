#include "model/analysis/timing/load_by_task.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/timing/load.h"
#include "model/analysis/timing/measurements.h"

#include <unordered_map>

namespace cpt {
namespace {

constexpr std::int64_t kMostLoadStretches = 125;

using TimesByTask = std::vector<std::pair<EntityId, Duration>>;

/// Gives each task the first of its namesakes, with their number.
class Pools {
public:
    explicit Pools(const Capture &capture)
    {
        std::unordered_map<std::string_view, EntityId> firsts;
        for (const EntityId id : capture.entities.ids()) {
            const Entity &entity = capture.entities[id];
            const EntityId first = entity.kind == EntityKind::Task
                ? firsts.try_emplace(entity.name, id).first->second
                : id;
            m_firsts.add(first);
            ++m_sizes.ensure(first);
        }
    }

    EntityId firstOf(EntityId id) const { return m_firsts[id]; }
    int sizeOf(EntityId first) const { return first == EntityId::None ? 1 : m_sizes[first]; }

private:
    IdVector<EntityId, EntityId> m_firsts;
    IdVector<EntityId, int> m_sizes;
};

/// Returns the time of each pool that ran in each stretch.
std::vector<TimesByTask> timesInStretches(ConfiguredStore &store, CoreId core,
                                          const LoadByTask &load, const Pools &pools)
{
    const Capture &capture = store.capture();
    std::vector<TimesByTask> all(load.stretches.size());
    // For each task, this is its latest stretch and its place in that.
    std::vector<std::pair<std::size_t, std::size_t>> places(capture.entities.size(),
                                                            {all.size(), 0});
    std::size_t first = 0;
    for (const Slice &slice : store.scan<Slice>(core, load.window, ScanColumns::Main)) {
        if (capture.isIdle(slice.entity))
            continue;
        const EntityId pool = pools.firstOf(slice.entity);
        while (first < all.size() && load.stretches[first].end <= slice.span.start)
            ++first;
        for (std::size_t index = first;
             index < all.size() && load.stretches[index].start < slice.span.end; ++index) {
            auto &[stretch, place] = places[indexOf(pool)];
            if (std::exchange(stretch, index) != index) {
                place = all[index].size();
                all[index].emplace_back(pool, Duration());
            }
            all[index][place].second += slice.span.clampedTo(load.stretches[index]).length();
        }
    }
    return all;
}

LoadByTask::OfCore layersOf(ConfiguredStore &store, CoreId core, const LoadByTask &load,
                            const Pools &pools)
{
    const std::vector<TimesByTask> all = timesInStretches(store, core, load, pools);
    std::map<EntityId, Duration> totals;
    for (const TimesByTask &stretch : all) {
        for (const auto &[entity, time] : stretch)
            totals[entity] += time;
    }
    TimesByTask ranked(totals.begin(), totals.end());
    std::ranges::stable_sort(ranked, std::greater(), &TimesByTask::value_type::second);
    if (ranked.size() > LoadByTask::kNamedLayers + 1) {
        ranked.resize(LoadByTask::kNamedLayers);
        ranked.emplace_back(EntityId::None, Duration());
    }

    LoadByTask::OfCore result{core};
    for (const auto &each : ranked)
        result.layers.push_back(
            {each.first, {}, pools.sizeOf(each.first), std::vector<Duration>(all.size())});
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const auto &[entity, time] : all[index]) {
            const auto own = std::ranges::find(result.layers, entity, &LoadByTask::Layer::entity);
            LoadByTask::Layer &layer = own == result.layers.end() ? result.layers.back() : *own;
            layer.times[index] += time;
            layer.total += time;
            result.busy += time;
        }
        result.unseen.push_back(load.stretches[index].length()
                                - store.totals(Lane::slicesOn(core), load.stretches[index]).time());
        result.isLossy.push_back(store.hasRows(Lane::lossesOn(core), load.stretches[index]));
    }
    result.isPartlyUnseen =
        isPartlyUnseen(store.totals(Lane::slicesOn(core), load.window).time(), load.window);
    return result;
}

} // namespace

LoadByTask measureLoadByTask(ConfiguredStore &store, TimeRange range, std::size_t mostCores)
{
    LoadByTask load{range.clampedTo(store.capture().span)};
    if (load.window.length() <= Duration::zero() || store.capture().timeBase == TimeBase::Order)
        return load;
    // The stretches are round as people see the times.
    const Duration origin = store.capture().origin.time_since_epoch();
    for (const TimeRange each :
         roundStretches({load.window.start - origin, load.window.end - origin}, kMostLoadStretches))
        load.stretches.push_back({each.start + origin, each.end + origin});

    std::vector<std::pair<Duration, CoreId>> busiest;
    std::vector<CoreId> cores = coreDisplayOrder(store.capture());
    std::erase_if(cores,
                  [&](CoreId core) { return !store.hasRows(Lane::slicesOn(core), load.window); });
    busiest.reserve(cores.size());
    for (const CoreId core : cores)
        busiest.emplace_back(store.totals(Lane::slicesOn(core), load.window).busyTime(), core);
    std::ranges::sort(busiest, std::greater());
    busiest.resize(std::min(busiest.size(), mostCores));
    std::erase_if(cores, [&](CoreId core) {
        return std::ranges::count(busiest, core, &std::pair<Duration, CoreId>::second) == 0;
    });

    const Pools pools(store.capture());
    load.cores = withTwin(store, cores.size(), [&](ConfiguredStore &own, std::size_t index) {
        return layersOf(own, cores[index], load, pools);
    });
    return load;
}

} // namespace cpt
