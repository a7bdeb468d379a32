#pragma once

#include "model/analysis/query/configured_store.h"
#include "widgets/capture_change.h"

#include <QObject>

namespace cpt {

struct Statistics;

/// Gives views their capture, and lets them ask its store without the UI thread ever reading it.
class Queries : public QObject {
    Q_OBJECT

public:
    enum class Pace : std::uint8_t {
        Quick,    ///< The query never waits behind slow or unbounded queries.
        Steady,   ///< The query is quick, and finishes once begun, so a long drag gets frames.
        Slow,     ///< The query scans the store.
        Unbounded ///< The query may never end, like the user's SQL.
    };

    /// A newer query with the same asker and number supersedes an older query, even on another
    /// capture of the window. The older query is then not answered.
    struct Topic {
        QObject *asker = nullptr;
        int number = 0;
        Pace pace = Pace::Quick;
    };

    /// A reference to the capture is valid only until captureChanged().
    const std::shared_ptr<const Capture> &capture() const { return m_capture; }

    /// Returns the whole capture's statistics, or null from each change until statisticsChanged().
    const std::shared_ptr<const Statistics> &statistics() const { return m_statistics; }
    void computeStatistics();

    /// Runs `work(store)` on another thread, where it must touch only what it owns. Then calls
    /// `done(result)` on this thread, if the asker is still there.
    template <typename Work, typename Done>
    void ask(Topic topic, const Work &work, const Done &done)
    {
        submit(topic, [work, done](ConfiguredStore &store) -> Delivery {
            auto result = std::make_shared<decltype(work(store))>(work(store));
            return [result, done] { done(std::move(*result)); };
        });
    }

    /// Cancels the query on `topic`, so that no answer follows.
    virtual void cancel(Topic topic) = 0;

signals:
    /// All pending queries have been cancelled, except that unbounded queries survive new settings.
    void captureChanged(const cpt::CaptureChange &change);
    void statisticsChanged();

protected:
    using Delivery = std::function<void()>;
    using Request = std::function<Delivery(ConfiguredStore &)>;

    virtual void submit(Topic topic, Request request) = 0;
    void setCapture(std::shared_ptr<const Capture> capture, CaptureChange::Cause cause);

private:
    std::shared_ptr<const Capture> m_capture;
    std::shared_ptr<const Statistics> m_statistics;
};

} // namespace cpt
