#include "app/session/loader.h"

#include "widgets/text/messages.h"

namespace cpt {

Loader::~Loader()
{
    cancel();
    m_threads.waitForDone();
}

void Loader::open(OpenRequest request)
{
    cancel();
    m_current = {};
    m_threads.start([this, request = std::move(request), cancellation = m_current] {
        const auto post = [&](auto announce) {
            QMetaObject::invokeMethod(this, [cancellation, announce] {
                if (!cancellation.requested())
                    announce();
            });
        };
        int shown = 0;
        const auto onProgress = [&](double fraction) {
            if (const int percent = static_cast<int>(100 * fraction);
                percent != std::exchange(shown, percent))
                post([this, percent] { emit progressed(percent); });
        };
        try {
            auto connections = std::make_shared<Session::Connections>(
                ResolvedRequest(request), Progress{cancellation, onProgress});
            post([this, connections] { emit opened(connections); });
        } catch (...) {
            post([this, message = text::describeCurrentException()] { emit failed(message); });
        }
    });
}

} // namespace cpt
