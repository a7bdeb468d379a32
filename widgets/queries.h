#pragma once

#include "model/store/store.h"

#include <QObject>
#include <QPointer>

namespace cpt {

/// How views ask the store without the UI thread ever reading it.
class Queries {
public:
    /// Quick work has a thread of its own, so that it never waits behind a long scan.
    enum class Pace : std::uint8_t { Quick, Slow };

    /// A newer request on a topic supersedes the older.
    struct Topic {
        QObject *asker = nullptr;
        int number = 0;
        Pace pace = Pace::Quick;

        bool operator==(const Topic &) const = default;
    };

    virtual ~Queries() = default;

    virtual std::shared_ptr<const Capture> capture() const = 0;

    /// Runs `work(store)` on another thread, where it must touch only what it owns. Then calls
    /// `done(result)` on this thread, if the asker is still there.
    template <typename Work, typename Done>
    void ask(Topic topic, const Work &work, const Done &done)
    {
        submit(topic, [work, done, asker = QPointer(topic.asker)](Store &store) -> Delivery {
            auto result = std::make_shared<decltype(work(store))>(work(store));
            return [result, done, asker] {
                if (asker)
                    done(std::move(*result));
            };
        });
    }

protected:
    using Delivery = std::function<void()>;
    using Request = std::function<Delivery(Store &)>;

    virtual void submit(Topic topic, Request request) = 0;
};

} // namespace cpt
