#include "model/analysis/query/configured_store.h"

#include "model/core/failure.h"

namespace cpt {

ConfiguredStore::ConfiguredStore(const Path &path, std::shared_ptr<const Capture> capture)
    : StoreReader(path),
      m_capture(capture ? std::move(capture)
                        : std::make_shared<const Capture>(Capture{storedCapture()}))
{
}

void ConfiguredStore::configure(Settings settings)
{
    m_capture =
        std::make_shared<const Capture>(applySettings(storedCapture(), std::move(settings)));
}

void ConfiguredStore::setCapture(std::shared_ptr<const Capture> capture)
{
    assert(capture);
    m_capture = std::move(capture);
}

std::unique_ptr<ConfiguredStore> ConfiguredStore::reopened() const
{
    std::unique_ptr<ConfiguredStore> other;
    try {
        other = std::make_unique<ConfiguredStore>(path(), m_capture);
    } catch (const Failure &) {
        return nullptr;
    }
    const auto identityOf = [](const StoredCapture &each) {
        return std::tuple(each.source, each.span, each.events, each.cores.size(),
                          each.entities.size(), each.counters.size());
    };
    if (identityOf(other->storedCapture()) != identityOf(storedCapture()))
        return nullptr;
    other->setCancellation(cancellation());
    return other;
}

ConfiguredStore *ConfiguredStore::twin()
{
    if (!m_twin)
        return (m_twin = reopened()).get();
    m_twin->setCapture(m_capture);
    m_twin->setCancellation(cancellation());
    return m_twin.get();
}

} // namespace cpt
