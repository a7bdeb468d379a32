#include "app/session/side_queries.h"

#include "app/session/cache.h"
#include "model/text/messages.h"

namespace cpt {

SideQueries::SideQueries(Session &session)
    : m_session(session), m_path(session.opened().storePath())
{
    m_thread.setMaxThreadCount(1);
    // Opened now, since the cache may later drop or replace the file.
    ask(
        {this, 0, Pace::Slow}, [](Store &) { return true; }, [](bool) {});
}

SideQueries::~SideQueries()
{
    while (!m_tickets.empty())
        retire(m_tickets.back().topic);
    m_thread.waitForDone();
}

void SideQueries::submit(Topic topic, Request request)
{
    retire(topic);
    const Cancellation superseded;
    m_tickets.push_back(
        {topic, superseded,
         connect(topic.asker, &QObject::destroyed, this, [this, topic] { retire(topic); })});

    m_thread.start([this, topic, request = std::move(request), shown = capture(), superseded] {
        Delivery deliver;
        try {
            superseded.throwIfRequested();
            store().setCapture(shown);
            store().setCancellation(superseded);
            deliver = request(store());
        } catch (...) {
            Cache::dropEntryIfDamaged();
            deliver = [this, message = text::describeCurrentException()] {
                emit m_session.failed(message);
            };
        }
        QMetaObject::invokeMethod(this, [this, topic, deliver, superseded] {
            if (superseded.requested())
                return;
            retire(topic);
            deliver();
        });
    });
}

/// Stops the topic's request, if it still runs.
void SideQueries::retire(Topic topic)
{
    const auto ticket = std::find_if(m_tickets.begin(), m_tickets.end(),
                                     [&](const Ticket &each) { return each.topic == topic; });
    if (ticket == m_tickets.end())
        return;
    ticket->superseded.cancel();
    disconnect(ticket->askerGone);
    m_tickets.erase(ticket);
}

Store &SideQueries::store()
{
    return m_store ? *m_store : m_store.emplace(m_path);
}

} // namespace cpt
