#pragma once

#include "app/session/session.h"

namespace cpt {

/// A thread and a connection beside a session's two, for work that may take any time and must hold
/// up nothing else. All of it counts as slow, and an answer that was superseded is never delivered.
class SideQueries : public QObject, public Queries {
    Q_OBJECT

public:
    /// Failures are reported through the session, which must outlive this.
    explicit SideQueries(Session &session);
    ~SideQueries() override;

    std::shared_ptr<const Capture> capture() const override { return m_session.capture(); }

private:
    struct Ticket {
        Topic topic;
        Cancellation superseded;
        QMetaObject::Connection askerGone;
    };

    void submit(Topic topic, Request request) override;
    void retire(Topic topic);
    Store &store();

    Session &m_session;
    Path m_path;
    std::optional<Store> m_store; ///< the thread's alone
    std::vector<Ticket> m_tickets;
    QThreadPool m_thread;
};

} // namespace cpt
