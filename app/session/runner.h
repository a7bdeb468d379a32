#pragma once

#include "model/core/progress.h"

#include <QPointer>
#include <QThreadPool>

#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <variant>

namespace cpt {

/// Runs all of a window's background work. A query only reads, and a newer one on its topic
/// supersedes it. A job is never superseded, and goes on if its owner is deleted.
class Runner : public QObject {
    Q_OBJECT

public:
    /// Work in one queue runs in order, and waits for no other queue. A queue is named after what
    /// its work must not share, which is an object or a file. Work in `Alone` waits for nothing.
    using Alone = std::monostate;
    using Queue = std::variant<Alone, const void *, std::string>;

    /// This is called on the UI thread, unless the work was cancelled or its owner is gone.
    using Delivery = std::function<void()>;
    using OnFailure = std::function<void(const QString &message)>;

    /// This is what work may use on its own thread.
    class Task {
    public:
        const Cancellation &cancellation() const { return m_cancellation; }
        /// Delivers something before the work has ended.
        void post(Delivery delivery) const;
        /// Returns a Progress whose `listener` is called on the UI thread.
        Progress progress(std::function<void(double)> listener) const;

    private:
        friend Runner;
        Runner *m_runner = nullptr;
        QPointer<QObject> m_owner;
        Cancellation m_cancellation;
    };

    /// Work runs on another thread, and so must own all that it touches. It may throw.
    using Work = std::function<Delivery(const Task &)>;

    struct Topic {
        QObject *asker = nullptr;
        int number = 0;

        bool operator==(const Topic &) const = default;
    };

    /// Says what becomes of a query that has begun when it is superseded.
    enum class IfBegun : std::uint8_t { Cancel, Answer };

    Runner();
    /// Cancels the queries, and waits for the jobs.
    ~Runner() override;

    /// Deleting the asker cancels the query too.
    void query(Topic topic, Queue queue, Work work, OnFailure failed,
               IfBegun ifBegun = IfBegun::Cancel);
    void cancel(Topic topic);
    void cancelQueriesIn(const Queue &queue);

    /// Only the returned Cancellation can stop the job.
    Cancellation job(QObject *owner, Queue queue, Work work, OnFailure failed);

    /// These say whether all work has ended and been delivered.
    bool isIdle() const { return m_open.empty(); }
    bool isIdle(const Queue &queue) const;

signals:
    /// A job has failed, and its owner is no longer there to say so.
    void orphanFailed(const QString &message);

private:
    struct Entry;

    Cancellation start(QObject *owner, const std::shared_ptr<Entry> &entry);
    void drain(const Queue &queue);
    void run(const std::shared_ptr<Entry> &entry);
    void cancelQueries(const std::function<bool(const Entry &)> &matches);
    void forgetAsker(QObject *asker);

    std::vector<std::shared_ptr<Entry>> m_open; ///< Only the UI thread uses this.
    std::mutex m_mutex;                         ///< It guards the queues.
    std::map<Queue, std::deque<std::shared_ptr<Entry>>> m_queues;
    QThreadPool m_threads;
};

} // namespace cpt
