#pragma once

#include "model/core/failure.h"

#include <atomic>
#include <functional>
#include <memory>

namespace cpt {

/// Lets any thread stop an operation. Copies share one flag.
class Cancellation {
public:
    void cancel() const { m_flag->store(true, std::memory_order_relaxed); }
    bool requested() const { return m_flag->load(std::memory_order_relaxed); }

    void throwIfRequested() const
    {
        if (requested())
            throwCancelled();
    }

private:
    [[noreturn]] static void throwCancelled();

    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

/// Lets a long operation report its progress and learn that it should stop.
struct Progress {
    Cancellation cancellation;
    /// Called on the working thread with a fraction from 0 to 1. May be empty.
    std::function<void(double)> listener;

    void report(double fraction) const
    {
        cancellation.throwIfRequested();
        if (listener)
            listener(fraction);
    }
};

} // namespace cpt
