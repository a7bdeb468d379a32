#pragma once

#include "app/session/opened_capture.h"
#include "app/session/runner.h"
#include "model/analysis/query/presentation.h"
#include "widgets/queries.h"

namespace cpt {

/// Holds an open capture with its settings, and answers queries through a connection for each pace.
class Session : public Queries {
    Q_OBJECT

public:
    /// Holds what a session needs, which is read beforehand on another thread.
    struct Connections {
        Connections(ResolvedRequest request, const Progress &progress);

        OpenedCapture opened;
        ConfiguredStore quick;
        ConfiguredStore slow;
        std::optional<ConfiguredStore> unbounded; ///< The first unbounded query opens this.
        std::shared_ptr<const Capture> capture;   ///< This has the request's settings applied.
    };

    /// Lets a job read the capture as it is now, whatever becomes of the session.
    struct Snapshot {
        std::unique_ptr<ConfiguredStore> open(const Cancellation &cancellation) const;

        std::shared_ptr<const OpenedCapture> opened;
        std::shared_ptr<const Capture> capture;
    };

    Session(Runner &runner, std::shared_ptr<Connections> connections,
            TimeOrigin origin = TimeOrigin::Start);
    ~Session() override;

    /// Analyses the same rows anew, and imports nothing. If jobs change, the capture is replaced
    /// once they have been worked out.
    void applySettings(Settings settings);
    TimeOrigin origin() const { return m_origin; }
    void setOrigin(TimeOrigin origin);
    /// Takes a newer import of the same capture.
    void reload(std::shared_ptr<Connections> connections);

    /// Returns the capture as it was imported, before any settings.
    std::shared_ptr<const StoredCapture> storedCapture() const
    {
        return {m_connections, &m_connections->quick.storedCapture()};
    }
    /// The reference holds until reload().
    const OpenedCapture &opened() const { return m_connections->opened; }

    Snapshot snapshot() const { return {{m_connections, &m_connections->opened}, capture()}; }

    void cancel(Topic topic) override { m_runner.cancel({topic.asker, topic.number}); }

    /// Says whether every query has been answered, apart from unbounded ones.
    bool isIdle() const;

signals:
    void failed(const QString &message);

private:
    void show(Capture capture, CaptureChange::Cause cause);
    void submit(Topic topic, Request request) override;
    Runner::Queue queueFor(Pace pace) const;
    void cancelAll(std::initializer_list<Pace> paces);

    Runner &m_runner;
    std::shared_ptr<Connections> m_connections;
    TimeOrigin m_origin;
    std::optional<Settings> m_settings; ///< The settings whose jobs are being worked out.
};

} // namespace cpt
