#include "app/session/session.h"

#include "app/session/cache.h"
#include "model/text/messages.h"

namespace cpt {

Session::Connections::Connections(ResolvedRequest request, const Progress &progress)
    : opened(std::move(request), progress), quick(opened.storePath()), slow(opened.storePath())
{
    quick.setCapture(std::make_shared<const Capture>(
        cpt::applySettings(quick.storedCapture(), opened.config().settings)));
}

Session::Session(std::shared_ptr<Connections> connections, QObject *parent)
    : QObject(parent),
      m_connections(std::move(connections)),
      m_capture(m_connections->quick.sharedCapture())
{
    m_quickThread.setMaxThreadCount(1);
    m_slowThread.setMaxThreadCount(1);
}

Session::~Session()
{
    for (const Ticket &ticket : m_tickets)
        ticket.superseded.cancel();
    m_quickThread.waitForDone();
    m_slowThread.waitForDone();
}

std::shared_ptr<const Capture> Session::capture() const
{
    return m_capture;
}

void Session::applySettings(Settings settings)
{
    // The stored capture is in memory and never changes, so any thread may read it.
    m_capture = std::make_shared<const Capture>(
        cpt::applySettings(m_connections->quick.storedCapture(), std::move(settings)));
}

void Session::submit(Topic topic, Request request)
{
    // Nobody waits for what a view asked before it went.
    std::erase_if(m_tickets, [](const Ticket &each) {
        if (!each.asker)
            each.superseded.cancel();
        return !each.asker;
    });
    auto ticket = std::find_if(m_tickets.begin(), m_tickets.end(),
                               [&](const Ticket &each) { return each.topic == topic; });
    if (ticket == m_tickets.end())
        ticket = m_tickets.insert(ticket, {topic, topic.asker});
    const Cancellation superseded;
    std::exchange(ticket->superseded, superseded).cancel();

    ++m_unanswered;
    (topic.pace == Pace::Quick ? m_quickThread : m_slowThread)
        .start([this, request = std::move(request), pace = topic.pace, capture = m_capture,
                superseded] {
            const Delivery deliver = run(request, pace, capture, superseded);
            QMetaObject::invokeMethod(this, [this, deliver] {
                if (deliver)
                    deliver();
                --m_unanswered;
            });
        });
}

/// On a worker thread.
Queries::Delivery Session::run(const Request &request, Pace pace,
                               std::shared_ptr<const Capture> capture,
                               const Cancellation &superseded)
{
    if (superseded.requested())
        return {};
    // Quick work that has begun runs on, or a steady drag would never get a frame.
    Store &store = pace == Pace::Quick ? m_connections->quick : m_connections->slow;
    store.setCapture(std::move(capture));
    if (pace == Pace::Slow)
        store.setCancellation(superseded);
    try {
        return request(store);
    } catch (...) {
        Cache::dropEntryIfDamaged();
        if (pace == Pace::Slow && superseded.requested())
            return {};
        return [this, message = text::describeCurrentException()] { emit failed(message); };
    }
}

} // namespace cpt
