#pragma once

#include "app/platform.h"
#include "app/session/content.h"
#include "app/session/request.h"

#include <optional>

namespace cpt {

/// Provides the store for some inputs: the input itself if it is a store, or else a cached or new
/// import. Construction can take long, so the window does it on another thread.
class OpenedCapture {
public:
    /// An input that starts with ":/" is a bundled sample.
    OpenedCapture(ResolvedRequest request, const Progress &progress);

    const Path &storePath() const { return m_store; }
    const ResolvedRequest &request() const { return m_request; }
    const Config &config() const { return m_request.config; }

    /// Returns false for a store, and for an input that can be read only once.
    bool canBeImportedAgain() const { return m_canBeImportedAgain; }

    /// Returns the content of the inputs that can be read only once.
    const Content &piped() const { return m_piped; }

private:
    ResolvedRequest m_request;
    std::optional<TemporaryPath> m_temporary;
    Path m_store;
    std::optional<platform::InUseMarker> m_claim; ///< This keeps the store in the cache.
    Content m_piped;
    bool m_canBeImportedAgain = false;
};

} // namespace cpt
