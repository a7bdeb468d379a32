#pragma once

#include "model/platform/threading.h"

#include <array>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace cpt {

/// Data that one thread writes often must lie at least this far from data that another uses.
constexpr std::size_t kCacheLineBytes = 128;

/// Carries batches, in order, from the thread that fills them to a consumer thread that it owns. A
/// fixed number of batches are reused, so the producer waits when it is too far ahead.
///
/// If the consumer throws, it gets no more batches, and send() or drain() rethrows the exception.
template <typename Batch>
class BatchQueue {
public:
    using Consumer = std::function<void(Batch &)>;

    /// With Threading::One, send() consumes the batch on the caller's thread.
    BatchQueue(Threading threads, Consumer consume) : m_consume(std::move(consume))
    {
        if (threads == Threading::Several)
            m_thread = std::jthread([this](const std::stop_token &stop) { run(stop); });
    }

    /// Returns the batch to fill, in the state in which the consumer last left it.
    Batch &current() { return m_batches[m_sent % kBatches]; }

    void send()
    {
        if (!m_thread.joinable()) {
            m_consume(current());
            ++m_consumed;
        }
        advance(m_sent);
        awaitBacklog(kBatches - 1);
    }

    /// Waits until every batch that was sent is consumed. The caller may then use the consumer's
    /// data until the next send().
    void drain() { awaitBacklog(0); }

    static constexpr std::size_t kBatches = 8;

private:
    void run(const std::stop_token &stop)
    {
        try {
            while (awaitBatch(stop)) {
                m_consume(m_batches[m_consumed % kBatches]);
                advance(m_consumed);
            }
        } catch (...) {
            const std::lock_guard lock(m_mutex);
            m_failure = std::current_exception();
            m_changed.notify_one();
        }
    }

    void advance(std::size_t &count)
    {
        const std::lock_guard lock(m_mutex);
        ++count;
        m_changed.notify_one();
    }

    bool awaitBatch(const std::stop_token &stop)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [&] { return m_consumed < m_sent; });
        return !stop.stop_requested();
    }

    void awaitBacklog(std::size_t most)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_failure || m_sent - m_consumed <= most; });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

    Consumer m_consume;
    std::array<Batch, kBatches> m_batches;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::size_t m_sent = 0;
    std::size_t m_consumed = 0;
    std::exception_ptr m_failure;
    std::jthread m_thread; ///< Declared last, so that it stops before the rest is destroyed.
};

} // namespace cpt
