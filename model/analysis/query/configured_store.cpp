#include "model/analysis/query/configured_store.h"

#include "model/analysis/jobs/job_rules.h"
#include "model/analysis/query/parallel.h"
#include "model/core/failure.h"

namespace cpt {

ConfiguredStore::ConfiguredStore(const Path &path, std::shared_ptr<const Capture> capture)
    : StoreReader(path)
{
    setCapture(capture ? std::move(capture)
                       : std::make_shared<const Capture>(Capture{storedCapture()}));
}

void ConfiguredStore::configure(Settings settings)
{
    const Capture wanted = applySettings(storedCapture(), settings);
    std::shared_ptr<const RuledJobs> jobs = m_capture->jobs;
    if (!jobs || !stillHold(*jobs, wanted)) {
        JobRuleRun run(wanted, jobs.get());
        jobs =
            run.finish(inParallel(*this, workersFor(*this), [&](ConfiguredStore &own, std::size_t) {
                return run.work(own);
            }));
    }
    setCapture(std::make_shared<const Capture>(
        applySettings(storedCapture(), std::move(settings), std::move(jobs))));
}

void ConfiguredStore::setCapture(std::shared_ptr<const Capture> capture)
{
    assert(capture);
    m_capture = std::move(capture);
    setDerived(m_capture->jobs ? m_capture->jobs->lanes : nullptr);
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
