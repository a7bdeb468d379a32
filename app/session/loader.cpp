#include "app/session/loader.h"

#include "app/config/remember.h"
#include "app/import/input_placer.h"
#include "app/session/cache.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/text/messages.h"

namespace cpt {
namespace {

/// Saves the answers in the config. Returns a message if that fails, or else empty text.
QString remember(const ImportAnswers &answers, const ResolvedRequest &request,
                 const Capture &capture)
{
    // A rate for the whole folder would yield to the capture's own rate, or to one set by name.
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

void Loader::cancel()
{
    m_current.cancel();
    emit overviewReady(nullptr);
}

void Loader::open(OpenRequest request, Overviews overviews)
{
    cancel();
    m_current = m_runner.job(this, Runner::Alone(),
                             std::bind_front(&Loader::load, this, std::move(request), overviews),
                             [this](const QString &message) {
                                 emit overviewReady(nullptr);
                                 emit failed(message);
                             });
}

/// This runs on another thread, so only what it delivers may touch the loader.
Runner::Delivery Loader::load(Loader *loader, const OpenRequest &request, Overviews overviews,
                              const Runner::Task &task)
{
    const ResolvedRequest resolved(request);
    ImportQuestion question =
        request.answers ? ImportQuestion::None : questionBefore(resolved, task.cancellation());
    ResolvedRequest watched = resolved;
    if (overviews == Overviews::Wanted)
        watched.import.onOverview = [&](const std::shared_ptr<const ImportOverview> &overview) {
            task.post([loader, overview] { emit loader->overviewReady(overview); });
        };
    std::shared_ptr<Session::Connections> connections;
    try {
        if (question == ImportQuestion::None)
            connections = std::make_shared<Session::Connections>(
                std::move(watched),
                task.progress([loader](double fraction) { emit loader->progressed(fraction); }));
    } catch (const Failure &failure) {
        if (request.answers || failure.code() != ErrorCode::UnknownFormat
            || !Cache().entryFor(resolved.import))
            throw;
        question = ImportQuestion::Format;
    }
    if (!connections)
        return [loader, resolved, question] {
            emit loader->overviewReady(nullptr);
            emit loader->asked(resolved, question);
        };

    // Only answers that have worked are saved.
    const bool saves = request.answers && request.answers->remember;
    const QString unsaved =
        saves ? remember(*request.answers, resolved, *connections->capture) : QString();
    return [loader, connections, unsaved] {
        emit loader->opened(connections);
        emit loader->overviewReady(nullptr);
        if (!unsaved.isEmpty())
            emit loader->notRemembered(unsaved);
    };
}

} // namespace cpt
