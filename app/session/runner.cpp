#include "app/session/runner.h"

#include "app/session/cache.h"
#include "app/session/progress_words.h"
#include "model/text/messages.h"

#include <QThread>

#include <cassert>

namespace cpt {

struct Runner::Entry {
    Queue queue;
    Work work;
    OnFailure failed;
    std::optional<Topic> topic; ///< A job has none.
    IfBegun ifBegun = IfBegun::Cancel;
    Cancellation superseded;
    Task task;
};

void Runner::Task::post(Delivery delivery) const
{
    QMetaObject::invokeMethod(m_runner, [task = *this, delivery = std::move(delivery)] {
        if (task.m_owner && !task.m_cancellation.requested())
            delivery();
    });
}

Progress Runner::Task::progress(std::function<void(double)> listener) const
{
    return {m_cancellation,
            thinnedOut([task = *this, listener = std::move(listener)](double fraction) {
                task.post([listener, fraction] { listener(fraction); });
            })};
}

Runner::Runner()
{
    m_threads.setMaxThreadCount(std::numeric_limits<int>::max()); // Each busy queue has a thread.
}

Runner::~Runner()
{
    cancelQueries([](const Entry &) { return true; });
    m_threads.waitForDone();
}

void Runner::query(Topic topic, Queue queue, Work work, OnFailure failed, IfBegun ifBegun)
{
    for (const std::shared_ptr<Entry> &older : m_open) {
        if (older->topic == topic)
            (older->ifBegun == IfBegun::Answer ? older->superseded : older->task.m_cancellation)
                .cancel();
    }
    connect(topic.asker, &QObject::destroyed, this, &Runner::forgetAsker, Qt::UniqueConnection);
    start(topic.asker,
          std::make_shared<Entry>(
              Entry{std::move(queue), std::move(work), std::move(failed), topic, ifBegun}));
}

Cancellation Runner::job(QObject *owner, Queue queue, Work work, OnFailure failed)
{
    return start(
        owner,
        std::make_shared<Entry>(Entry{std::move(queue), std::move(work), std::move(failed)}));
}

void Runner::cancel(Topic topic)
{
    cancelQueries([&](const Entry &entry) { return entry.topic == topic; });
}

void Runner::cancelQueriesIn(const Queue &queue)
{
    cancelQueries([&](const Entry &entry) { return entry.queue == queue; });
}

void Runner::forgetAsker(QObject *asker)
{
    cancelQueries([&](const Entry &entry) { return entry.topic->asker == asker; });
}

void Runner::cancelQueries(const std::function<bool(const Entry &)> &matches)
{
    for (const std::shared_ptr<Entry> &entry : m_open) {
        if (entry->topic && matches(*entry))
            entry->task.m_cancellation.cancel();
    }
}

bool Runner::isIdle(const Queue &queue) const
{
    return std::none_of(m_open.begin(), m_open.end(),
                        [&](const auto &entry) { return entry->queue == queue; });
}

Cancellation Runner::start(QObject *owner, const std::shared_ptr<Entry> &entry)
{
    assert(owner && entry->failed && QThread::currentThread() == thread());
    entry->task.m_runner = this;
    entry->task.m_owner = owner;
    m_open.push_back(entry);
    if (std::holds_alternative<Alone>(entry->queue)) {
        m_threads.start([this, entry] { run(entry); });
    } else {
        const std::scoped_lock lock(m_mutex);
        const auto [queue, isNew] = m_queues.try_emplace(entry->queue);
        queue->second.push_back(entry);
        if (isNew)
            m_threads.start([this, name = entry->queue] { drain(name); });
    }
    return entry->task.m_cancellation;
}

/// A queue is in m_queues for just as long as a thread is in this function for it.
void Runner::drain(const Queue &queue)
{
    std::unique_lock lock(m_mutex);
    for (auto &waiting = m_queues.at(queue); !waiting.empty(); waiting.pop_front()) {
        const std::shared_ptr<Entry> entry = waiting.front();
        lock.unlock();
        run(entry);
        lock.lock();
    }
    m_queues.erase(queue);
}

void Runner::run(const std::shared_ptr<Entry> &entry)
{
    Delivery delivery;
    std::optional<QString> failure;
    try {
        // What the work holds is released on this thread, since closing a store can take a while.
        const Work work = std::exchange(entry->work, {});
        if (!entry->superseded.requested() && !entry->task.m_cancellation.requested())
            delivery = work(entry->task);
    } catch (...) {
        Cache::dropEntryIfDamaged();
        failure = text::describeCurrentException();
    }
    QMetaObject::invokeMethod(this, [this, entry, delivery = std::move(delivery), failure] {
        std::erase(m_open, entry);
        if (entry->task.m_cancellation.requested())
            return;
        if (failure && entry->task.m_owner)
            entry->failed(*failure);
        else if (failure)
            emit orphanFailed(*failure);
        else if (delivery && entry->task.m_owner)
            delivery();
    });
}

} // namespace cpt
