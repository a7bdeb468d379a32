#include "app/session/question.h"

#include "app/session/cache.h"
#include "model/core/faults.h"
#include "model/core/troubles.h"
#include "model/store/store.h"

namespace cpt {
namespace {

bool has(const std::vector<Problem> &problems, Trouble trouble)
{
    return std::any_of(problems.begin(), problems.end(),
                       [&](const Problem &problem) { return problem.trouble == trouble; });
}

/// Nothing if the entry is absent or damaged.
std::optional<Question> questionInStore(const Path &entry)
{
    try {
        return Store(entry).capture().timeBase == TimeBase::Ticks ? Question::ClockRate
                                                                  : Question::None;
    } catch (const Failure &) {
        return std::nullopt;
    }
}

Question questionInStart(const ImportRequest &request, const Cache &cache,
                         const Cancellation &cancellation)
{
    const Preview preview = previewOf(request, cache.folder(), cancellation);
    // The agent's ring may lie anywhere in a dump of RAM, and only importing searches it all.
    return preview.format.empty() && preview.isPartial ? Question::None : questionIn(preview);
}

} // namespace

Question questionIn(const Preview &preview)
{
    if (preview.failure) {
        const Fault fault = preview.failure->fault();
        return fault == Fault::UnknownFormat || fault == Fault::WrongFormat ? Question::Format
                                                                            : Question::None;
    }
    if (has(preview.problems, Trouble::WideMasters))
        return Question::WideMasters;
    if (!preview.hasContent
        && (has(preview.problems, Trouble::NoSync) || has(preview.problems, Trouble::SourceAbsent)))
        return Question::Sources;
    return preview.catalog.timeBase == TimeBase::Ticks ? Question::ClockRate : Question::None;
}

Question questionBefore(const ResolvedRequest &request, const Cancellation &cancellation)
{
    const std::vector<Path> &inputs = request.import.inputs;
    const Cache cache;
    const std::optional<Path> entry = cache.entryFor(request.import);
    if (!entry || std::any_of(inputs.begin(), inputs.end(), Store::isStore))
        return Question::None;
    const std::optional<Question> known = questionInStore(*entry);
    const Question question = known ? *known : questionInStart(request.import, cache, cancellation);
    return question == Question::ClockRate && request.config.acceptsTicks ? Question::None
                                                                          : question;
}

} // namespace cpt
