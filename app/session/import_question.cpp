#include "app/session/import_question.h"

#include "app/session/cache.h"
#include "model/analysis/query/configured_store.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

namespace cpt {
namespace {

bool has(const std::vector<Problem> &problems, ProblemKind kind)
{
    return std::any_of(problems.begin(), problems.end(),
                       [&](const Problem &problem) { return problem.kind == kind; });
}

/// Returns nothing if the entry is absent or damaged.
std::optional<ImportQuestion> questionInStore(const Path &entry)
{
    try {
        return ConfiguredStore(entry).capture().timeBase == TimeBase::Ticks
            ? ImportQuestion::ClockRate
            : ImportQuestion::None;
    } catch (const Failure &) {
        return std::nullopt;
    }
}

ImportQuestion questionInStart(const ImportRequest &request, const Cache &cache,
                               const Cancellation &cancellation)
{
    const Preview preview = previewOf(request, cache.folder(), cancellation);
    // The agent's ring may lie anywhere in a dump of RAM, and only importing searches it all.
    return preview.format.empty() && preview.isPartial ? ImportQuestion::None : questionIn(preview);
}

} // namespace

ImportQuestion questionIn(const Preview &preview)
{
    if (preview.failure) {
        const ErrorCode code = preview.failure->code();
        return code == ErrorCode::UnknownFormat || code == ErrorCode::WrongFormat
            ? ImportQuestion::Format
            : ImportQuestion::None;
    }
    if (has(preview.problems, ProblemKind::WideMasters))
        return ImportQuestion::WideMasters;
    if (!preview.hasContent
        && (has(preview.problems, ProblemKind::NoSync)
            || has(preview.problems, ProblemKind::SourceAbsent)))
        return ImportQuestion::Sources;
    return preview.catalog.timeBase == TimeBase::Ticks ? ImportQuestion::ClockRate
                                                       : ImportQuestion::None;
}

ImportQuestion questionBefore(const ResolvedRequest &request, const Cancellation &cancellation)
{
    const std::vector<Path> &inputs = request.import.inputs;
    const Cache cache;
    const std::optional<Path> entry = cache.entryFor(request.import);
    if (!entry || std::any_of(inputs.begin(), inputs.end(), StoreReader::isStore))
        return ImportQuestion::None;
    const std::optional<ImportQuestion> known = questionInStore(*entry);
    const ImportQuestion question =
        known ? *known : questionInStart(request.import, cache, cancellation);
    return question == ImportQuestion::ClockRate && request.config.acceptsTicks
        ? ImportQuestion::None
        : question;
}

} // namespace cpt
