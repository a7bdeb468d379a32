#pragma once

#include "model/store/store.h"

#include <atomic>
#include <future>

namespace cpt {

/// How many threads are worth starting for a scan of this store. Each costs a connection.
inline std::size_t workersFor(const Store &store)
{
    constexpr std::int64_t eventsForAWorker = 250'000;
    constexpr unsigned mostWorkers = 4;
    const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers);
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(store.capture().events / eventsForAWorker, 1, cores));
}

/// Returns `work(store, index)` for each index below `count`, in order. The calls are shared out
/// among threads, each with a store of its own.
template <typename Work>
auto inParallel(Store &store, std::size_t count, const Work &work)
{
    std::vector<decltype(work(store, count))> results(count);
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](Store &own) {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                results[index] = work(own, index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(workersFor(store), count)) {
        std::unique_ptr<Store> own = store.reopened();
        if (!own)
            break; // the file has gone, and only this connection still has it
        helpers.push_back(
            std::async(std::launch::async, [&, own = std::move(own)] { serve(*own); }));
    }
    serve(store);
    for (std::future<void> &helper : helpers)
        helper.get();
    return results;
}

} // namespace cpt
