#pragma once

#include "model/analysis/query/configured_store.h"

#include <atomic>
#include <future>

namespace cpt {

/// Returns how many threads are worth using for a scan of this store. Each costs a connection.
inline std::size_t workersFor(const ConfiguredStore &store)
{
    constexpr std::int64_t eventsForAWorker = 250'000;
    constexpr unsigned mostWorkers = 4;
    const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers);
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(store.capture().events / eventsForAWorker, 1, cores));
}

/// Returns `work(store, index)` for each index below `count`, in order. The calls are shared out
/// between this thread and one for each of `others`, which are connections to the same store.
template <typename Work>
auto shareOut(ConfiguredStore &store, std::span<ConfiguredStore *const> others, std::size_t count,
              const Work &work)
{
    std::vector<decltype(work(store, count))> results(count);
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](ConfiguredStore &own) {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                results[index] = work(own, index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (ConfiguredStore *own : others)
        helpers.push_back(std::async(std::launch::async, serve, std::ref(*own)));
    serve(store);
    for (std::future<void> &helper : helpers)
        helper.get();
    return results;
}

/// Calls shareOut() for a long scan, with as many new connections as are worthwhile.
template <typename Work>
auto inParallel(ConfiguredStore &store, std::size_t count, const Work &work)
{
    std::vector<std::unique_ptr<ConfiguredStore>> connections;
    std::vector<ConfiguredStore *> others;
    while (others.size() + 1 < std::min(workersFor(store), count)) {
        if (!connections.emplace_back(store.reopened()))
            break; // The file has gone, and only this connection still has it open.
        others.push_back(connections.back().get());
    }
    return shareOut(store, others, count, work);
}

/// Calls shareOut() with the store's twin, for work too short to pay for a new connection.
template <typename Work>
auto withTwin(ConfiguredStore &store, std::size_t count, const Work &work)
{
    ConfiguredStore *const twin = workersFor(store) > 1 && count > 1 ? store.twin() : nullptr;
    return shareOut(store, {&twin, twin ? 1U : 0U}, count, work);
}

} // namespace cpt
