#include "app/session/opened_capture.h"

#include "app/session/cache.h"
#include "app/session/paths.h"
#include "model/analysis/query/configured_store.h"
#include "model/platform/destination.h"
#include "model/text/messages.h"

namespace cpt {
namespace {

bool opens(const Path &store)
{
    try {
        const ConfiguredStore opened(store);
        return true;
    } catch (const Failure &) {
        return false;
    }
}

Path unbundled(const Path &sample, const Cache &cache)
{
    const QByteArray contents = readResource(toQString(sample));
    Path copy = cache.folder() / sample.filename();
    if (!fileHolds(copy, contents))
        writeFile(copy, contents);
    return copy;
}

} // namespace

OpenedCapture::OpenedCapture(ResolvedRequest request, const Progress &progress)
    : m_request(std::move(request))
{
    // The callback serves only this import, so it must not stay in the request, which is kept.
    auto onOverview = std::exchange(m_request.import.onOverview, {});
    std::vector<Path> &inputs = m_request.import.inputs;
    if (inputs.size() == 1 && StoreReader::isStore(inputs.front())) {
        m_store = inputs.front();
        return;
    }

    const Cache cache;
    for (Path &input : inputs) {
        if (input.string().starts_with(":/"))
            input = unbundled(input, cache);
    }
    const std::optional<Path> entry = cache.entryFor(m_request.import);
    m_canBeImportedAgain = entry.has_value();
    m_store = entry ? *entry : m_temporary.emplace(cache.folder()).path();
    m_claim.emplace(m_store);
    if (!entry || !Cache::isUntouched(m_store) || !opens(m_store)) {
        ImportRequest importing = m_request.import;
        importing.onOverview = std::move(onOverview);
        importing.onInput = [&](const Path &input, const Path &unpacked) {
            if (isPipe(input))
                addContent(m_piped, unpacked, progress.cancellation);
        };
        importCapture(importing, m_store, progress, text::describeInUtf8);
    }
    cache.noteUse(m_store);
}

} // namespace cpt
