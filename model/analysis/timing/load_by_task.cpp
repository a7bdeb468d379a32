#include "model/analysis/timing/load_by_task.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/timing/load.h"

namespace cpt {
namespace {

constexpr std::int64_t kMostLoadStretches = 125;

using TimesByTask = std::vector<std::pair<EntityId, Duration>>;

/// Returns the time of each task that ran in each stretch.
std::vector<TimesByTask> timesInStretches(ConfiguredStore &store, CoreId core,
                                          const LoadByTask &load)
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
        while (first < all.size() && load.stretches[first].end <= slice.span.start)
            ++first;
        for (std::size_t index = first;
             index < all.size() && load.stretches[index].start < slice.span.end; ++index) {
            auto &[stretch, place] = places[indexOf(slice.entity)];
            if (std::exchange(stretch, index) != index) {
                place = all[index].size();
                all[index].emplace_back(slice.entity, Duration());
            }
            all[index][place].second += slice.span.clampedTo(load.stretches[index]).length();
        }
    }
    return all;
}

LoadByTask::OfCore layersOf(ConfiguredStore &store, CoreId core, const LoadByTask &load)
{
    const std::vector<TimesByTask> all = timesInStretches(store, core, load);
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
        result.layers.push_back({each.first, {}, std::vector<Duration>(all.size())});
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const auto &[entity, time] : all[index]) {
            const auto own = std::ranges::find(result.layers, entity, &LoadByTask::Layer::entity);
            LoadByTask::Layer &layer = own == result.layers.end() ? result.layers.back() : *own;
            layer.times[index] += time;
            layer.total += time;
            result.busy += time;
        }
        result.isLossy.push_back(store.hasRows(Lane::lossesOn(core), load.stretches[index]));
    }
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

    load.cores = withTwin(store, cores.size(), [&](ConfiguredStore &own, std::size_t index) {
        return layersOf(own, cores[index], load);
    });
    return load;
}

} // namespace cpt
