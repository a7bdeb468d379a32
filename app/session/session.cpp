#include "app/session/session.h"

#include "model/analysis/jobs/job_rules.h"

namespace cpt {
namespace {

constexpr int kSettingsTopic = -1;

} // namespace

Session::Connections::Connections(ResolvedRequest request, const Progress &progress)
    : opened(std::move(request), progress), quick(opened.storePath()), slow(opened.storePath())
{
    slow.setCancellation(progress.cancellation);
    slow.configure(opened.config().settings);
    prepareToShow(slow, TimeOrigin::Start);
    capture = slow.sharedCapture();
}

std::unique_ptr<ConfiguredStore> Session::Snapshot::open(const Cancellation &cancellation) const
{
    auto store = std::make_unique<ConfiguredStore>(opened->storePath(), capture);
    store->setCancellation(cancellation);
    return store;
}

Session::Session(Runner &runner, std::shared_ptr<Connections> connections, TimeOrigin origin)
    : m_runner(runner), m_connections(std::move(connections)), m_origin(origin)
{
    show(*m_connections->capture, CaptureChange::Cause::Import);
}

Session::~Session()
{
    cancelAll({Pace::Quick, Pace::Slow, Pace::Unbounded});
}

void Session::applySettings(Settings settings)
{
    cancelAll({Pace::Quick, Pace::Slow});
    // The stored capture is in memory and never changes, so any thread may read it.
    if (const std::shared_ptr<const RuledJobs> &jobs = capture()->jobs;
        stillHold(*jobs, cpt::applySettings(*storedCapture(), settings))) {
        Capture configured = cpt::applySettings(*storedCapture(), std::move(settings), jobs);
        configured.workloads = capture()->workloads;
        return show(std::move(configured), CaptureChange::Cause::Settings);
    }
    m_settings = settings;
    ask(
        {this, kSettingsTopic, Pace::Slow},
        [settings](ConfiguredStore &store) {
            store.configure(settings);
            prepareToShow(store, TimeOrigin::Start);
            return store.sharedCapture();
        },
        [this](const std::shared_ptr<const Capture> &configured) {
            cancelAll({Pace::Quick, Pace::Slow});
            show(*configured, CaptureChange::Cause::Settings);
        });
}

void Session::reload(std::shared_ptr<Connections> connections)
{
    cancelAll({Pace::Quick, Pace::Slow, Pace::Unbounded});
    m_connections = std::move(connections);
    show(*m_connections->capture, CaptureChange::Cause::Import);
}

void Session::setOrigin(TimeOrigin origin)
{
    if (std::exchange(m_origin, origin) != origin)
        applySettings(m_settings.value_or(settingsOf(*capture())));
}

void Session::show(Capture capture, CaptureChange::Cause cause)
{
    m_settings.reset();
    cpt::setOrigin(capture, m_origin);
    setCapture(std::make_shared<const Capture>(std::move(capture)), cause);
}

bool Session::isIdle() const
{
    return m_runner.isIdle(queueFor(Pace::Quick)) && m_runner.isIdle(queueFor(Pace::Slow));
}

void Session::submit(Topic topic, Request request)
{
    const auto work = [connections = m_connections, shown = capture(), pace = topic.pace,
                       request = std::move(request)](const Runner::Task &task) {
        if (pace == Pace::Unbounded && !connections->unbounded)
            connections->unbounded.emplace(connections->opened.storePath());
        ConfiguredStore &store = pace == Pace::Unbounded ? *connections->unbounded
            : pace == Pace::Slow                         ? connections->slow
                                                         : connections->quick;
        store.setCapture(shown);
        if (&store != &connections->quick) // Quick work is not worth interrupting.
            store.setCancellation(task.cancellation());
        return request(store);
    };
    m_runner.query(
        {topic.asker, topic.number}, queueFor(topic.pace), work,
        [this](const QString &message) { emit failed(message); },
        topic.pace == Pace::Steady ? Runner::IfBegun::Answer : Runner::IfBegun::Cancel);
}

/// A connection serves one thread at a time, so each has a queue.
Runner::Queue Session::queueFor(Pace pace) const
{
    if (pace == Pace::Unbounded)
        return &m_connections->unbounded;
    return pace == Pace::Slow ? &m_connections->slow : &m_connections->quick;
}

void Session::cancelAll(std::initializer_list<Pace> paces)
{
    for (const Pace pace : paces)
        m_runner.cancelQueriesIn(queueFor(pace));
}

} // namespace cpt
