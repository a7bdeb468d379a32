#include "app/record/linux/closing.h"

#include <deque>
#include <future>
#include <list>
#include <mutex>

#include <unistd.h>

namespace cpt::record {
namespace {

constexpr int kMostClosers = 32;

struct Closers {
    std::mutex mutex;
    std::deque<int> descriptors;
    std::list<std::future<void>> threads;
    int busy = 0;
};

Closers &closers()
{
    static Closers all;
    return all;
}

void closeWhatWaits()
{
    Closers &all = closers();
    std::unique_lock lock(all.mutex);
    while (!all.descriptors.empty()) {
        const int descriptor = all.descriptors.front();
        all.descriptors.pop_front();
        lock.unlock();
        close(descriptor);
        lock.lock();
    }
    --all.busy;
}

} // namespace

int closeInBackground(int descriptor)
{
    Closers &all = closers();
    const std::lock_guard lock(all.mutex);
    all.threads.remove_if([](const std::future<void> &thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    try {
        if (all.busy < kMostClosers) {
            all.threads.push_back(std::async(std::launch::async, closeWhatWaits));
            ++all.busy;
        }
        all.descriptors.push_back(descriptor);
    } catch (const std::exception &) {
        return close(descriptor);
    }
    return 0;
}

ClosingScope::~ClosingScope()
{
    std::list<std::future<void>> threads; // Each waits as it is destroyed, after the lock is gone.
    const std::lock_guard lock(closers().mutex);
    threads.swap(closers().threads);
}

} // namespace cpt::record
