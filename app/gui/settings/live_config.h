#pragma once

#include "app/session/disk_watcher.h"
#include "app/session/request.h"

namespace cpt {

/// Tracks an open capture's config: the file's current contents, plus any edits that could not be
/// saved. It reads and writes in the background, and pending saves outlive the object.
class LiveConfig : public QObject {
    Q_OBJECT

public:
    /// `config` is what `request` resolved to.
    LiveConfig(Runner &runner, OpenRequest request, Config config);

    const Config &config() const { return m_state.config; }

    /// Returns the request that reopens the capture with these settings.
    const OpenRequest &request() const { return m_state.request; }

    void edit(config::Edits edits) { save(std::move(edits), {}); }

    /// Makes `file` the config from now on. If it exists, only the unsaved edits are added to it.
    void saveAs(Path file) { save({}, std::move(file)); }

    enum class Cause : std::uint8_t { Edit, Disk };

signals:
    /// `before` is the config that has just been replaced.
    void changed(const cpt::Config &before, cpt::LiveConfig::Cause cause);
    void saved();
    void notSaved(const QString &why);

    /// Reports an error, which leaves the settings unchanged. An empty message clears the error.
    void failed(const QString &message);

private:
    struct State {
        OpenRequest request;
        Config config;
    };

    void save(config::Edits edits, Path newFile);
    void read(Cause cause);
    void finish(const State &state, Cause cause, const QString &failure);
    void watch();

    Runner &m_runner;
    State m_state;
    std::shared_ptr<State> m_latest; ///< The jobs' own state, which is ahead of m_state.
    QString m_whyNotSaved;
    std::unique_ptr<DiskWatcher> m_watcher;
};

} // namespace cpt
