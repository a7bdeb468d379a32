#include "app/session/loader.h"

#include "app/config/remember.h"
#include "app/import/input_placer.h"
#include "app/session/cache.h"
#include "app/session/progress_words.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/text/messages.h"

namespace cpt {
namespace {

/// Returns why not, if the answers cannot be saved.
QString remember(const ImportAnswers &answers, const ResolvedRequest &request,
                 const Capture &capture)
{
    // A folder's rate would yield to the capture's own, or to one that names the capture.
    DecodeOptions options = answers.options;
    if (options.tick && options.tickOverrules
        && (!request.config.decode.rates.empty()
            || std::ranges::count(capture.problems, ProblemKind::RateOverruled, &Problem::kind)
                > 0)) {
        for (const Path &input : request.import.inputs)
            options.rates.insert(options.rates.begin(), {displayName(input), *options.tick});
        options.tick.reset();
    }
    try {
        rememberImport(
            {.path = request.config.path, .decode = options, .acceptsTicks = answers.acceptsTicks});
        return {};
    } catch (const Failure &failure) {
        return Loader::tr("The capture is open, but your choices were not remembered. %1")
            .arg(text::describe(failure));
    }
}

} // namespace

Loader::~Loader()
{
    m_current.cancel();
    m_threads.waitForDone();
}

void Loader::cancel()
{
    m_current.cancel();
    emit sketched(nullptr);
}

void Loader::open(OpenRequest request, Sketches sketches)
{
    cancel();
    m_current = {};
    m_threads.start([this, request = std::move(request), sketches, cancellation = m_current] {
        load(request, sketches, cancellation);
    });
}

/// On a worker thread.
void Loader::load(const OpenRequest &request, Sketches sketches, const Cancellation &cancellation)
{
    const auto post = [&](const auto &announce) {
        QMetaObject::invokeMethod(this, [cancellation, announce] {
            if (!cancellation.requested())
                announce();
        });
    };
    const auto onProgress =
        thinnedOut([&](double fraction) { post([this, fraction] { emit progressed(fraction); }); });

    try {
        const ResolvedRequest resolved(request);
        ImportQuestion question =
            request.answers ? ImportQuestion::None : questionBefore(resolved, cancellation);
        ResolvedRequest watched = resolved;
        if (sketches == Sketches::Wanted)
            watched.import.onSketch = [&](const std::shared_ptr<const ImportOverview> &sketch) {
                post([this, sketch] { emit sketched(sketch); });
            };
        std::shared_ptr<Session::Connections> connections;
        try {
            if (question == ImportQuestion::None)
                connections = std::make_shared<Session::Connections>(
                    std::move(watched), Progress{cancellation, onProgress});
        } catch (const Failure &failure) {
            if (request.answers || failure.code() != ErrorCode::UnknownFormat
                || !Cache().entryFor(resolved.import))
                throw;
            question = ImportQuestion::Format;
        }
        if (!connections)
            return post([this, resolved, question] {
                emit sketched(nullptr);
                emit asked(resolved, question);
            });

        // Only answers that have worked are saved.
        const bool saves = request.answers && request.answers->remember;
        const QString unsaved =
            saves ? remember(*request.answers, resolved, connections->quick.capture()) : QString();
        post([this, connections, unsaved] {
            emit opened(connections);
            emit sketched(nullptr);
            if (!unsaved.isEmpty())
                emit notRemembered(unsaved);
        });
    } catch (...) {
        post([this, message = text::describeCurrentException()] {
            emit sketched(nullptr);
            emit failed(message);
        });
    }
}

} // namespace cpt
