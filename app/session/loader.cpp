#include "app/session/loader.h"

#include "app/config/remember.h"
#include "app/session/cache.h"
#include "model/core/faults.h"
#include "widgets/text/messages.h"

namespace cpt {
namespace {

/// Returns why not, if the answers cannot be saved.
QString remember(const Answers &answers, const Path &file)
{
    try {
        rememberImport(
            {.path = file, .decode = answers.options, .acceptsTicks = answers.acceptsTicks});
        return {};
    } catch (const Failure &failure) {
        return Loader::tr("The capture is open, but your choices were not remembered. %1")
            .arg(text::describe(failure));
    }
}

} // namespace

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
        load(request, cancellation);
    });
}

/// On a worker thread.
void Loader::load(const OpenRequest &request, const Cancellation &cancellation)
{
    const auto post = [&](const auto &announce) {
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
        const ResolvedRequest resolved(request);
        Question question =
            request.answers ? Question::None : questionBefore(resolved, cancellation);
        std::shared_ptr<Session::Connections> connections;
        try {
            if (question == Question::None)
                connections = std::make_shared<Session::Connections>(
                    resolved, Progress{cancellation, onProgress});
        } catch (const Failure &failure) {
            if (request.answers || failure.fault() != Fault::UnknownFormat
                || !Cache().entryFor(resolved.import))
                throw;
            question = Question::Format;
        }
        if (!connections)
            return post([this, resolved, question] { emit asked(resolved, question); });

        // Only answers that have worked are saved.
        const bool saves = request.answers && request.answers->remember;
        const QString unsaved =
            saves ? remember(*request.answers, resolved.config.path) : QString();
        post([this, connections, unsaved] {
            emit opened(connections);
            if (!unsaved.isEmpty())
                emit notRemembered(unsaved);
        });
    } catch (...) {
        post([this, message = text::describeCurrentException()] { emit failed(message); });
    }
}

} // namespace cpt
