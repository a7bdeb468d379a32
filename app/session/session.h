#pragma once

#include "app/session/opened_capture.h"
#include "widgets/queries.h"

#include <QThreadPool>

namespace cpt {

/// An open capture, and the two threads that query it. Each thread has its own connection.
class Session : public QObject, public Queries {
    Q_OBJECT

public:
    /// What a session needs, read on another thread beforehand.
    struct Connections {
        Connections(ResolvedRequest request, const Progress &progress);

        OpenedCapture opened;
        Store quick;
        Store slow;
    };

    explicit Session(std::shared_ptr<Connections> connections, QObject *parent = nullptr);
    ~Session() override;

    std::shared_ptr<const Capture> capture() const override;
    /// As it was imported, before any settings.
    const Capture &storedCapture() const { return m_connections->quick.storedCapture(); }
    const OpenedCapture &opened() const { return m_connections->opened; }
    /// Keeps the store on the disk for work that may outlast the session.
    std::shared_ptr<const OpenedCapture> sharedOpened() const
    {
        return {m_connections, &m_connections->opened};
    }
    const Config &config() const { return m_connections->opened.config(); }

    /// Holds for capture() and for all requests from now on. Nothing is imported again. Views keep
    /// the capture that they were made with, so use Workbench::applySettings().
    void applySettings(Settings settings);

    /// Every file that went into it, with the config and the symbol files.
    std::vector<Path> inputs() const { return m_connections->opened.request().sources(); }

    /// Whether every request has been answered.
    bool isIdle() const { return m_unanswered == 0; }

signals:
    void failed(const QString &message);

private:
    /// The state of the latest request on a topic.
    struct Ticket {
        Topic topic;
        QPointer<QObject> asker;
        Cancellation superseded;
    };

    void submit(Topic topic, Request request) override;
    Delivery run(const Request &request, Pace pace, std::shared_ptr<const Capture> capture,
                 const Cancellation &superseded);

    std::shared_ptr<Connections> m_connections;
    std::shared_ptr<const Capture> m_capture;
    std::vector<Ticket> m_tickets;
    int m_unanswered = 0;
    QThreadPool m_quickThread;
    QThreadPool m_slowThread;
};

} // namespace cpt
