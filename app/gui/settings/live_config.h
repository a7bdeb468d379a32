#pragma once

#include "app/session/disk_watcher.h"
#include "app/session/request.h"

namespace cpt {

/// The config of an open capture, as the file says it now and with the edits that could not be
/// saved. It reads and writes on a thread of its own, one job after the other.
class LiveConfig : public QObject {
    Q_OBJECT

public:
    /// `config` is what `request` resolved to.
    LiveConfig(OpenRequest request, Config config, QObject *parent = nullptr);
    /// Saves the edits that are still waiting.
    ~LiveConfig() override;

    const Config &config() const { return m_config; }

    /// What opens the capture again, with these settings.
    const OpenRequest &request() const { return m_request; }

    void edit(config::Edits edits) { enqueue({Cause::Edit, std::move(edits)}); }

    /// `file` is the config from now on. If it exists, only the unsaved edits are added to it.
    void saveAs(Path file) { enqueue({Cause::Edit, {}, std::move(file)}); }

    enum class Cause : std::uint8_t { Edit, Disk };

signals:
    /// `before` is the config that has just been replaced.
    void changed(const cpt::Config &before, cpt::LiveConfig::Cause cause);
    void saved();
    void notSaved(const QString &why);

    /// The settings stay as they were. An empty message says that the fault has gone.
    void failed(const QString &message);

private:
    struct Job {
        Cause cause;
        config::Edits edits;
        Path saveAs;
    };
    struct Result;

    static Result run(const Job &job, OpenRequest request, const Config &current);
    void enqueue(Job job);
    void startNext();
    void finish(Result result);
    void watch();

    OpenRequest m_request;
    Config m_config;
    std::vector<Job> m_jobs; ///< the first is under way
    std::unique_ptr<DiskWatcher> m_watcher;
    QThreadPool m_thread;
};

} // namespace cpt
