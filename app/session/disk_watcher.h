#pragma once

#include "app/session/runner.h"
#include "model/platform/files.h"

#include <QTimer>

#include <optional>
#include <vector>

namespace cpt {

/// Says when files or folders have changed and then stayed the same for a while. It polls in the
/// background, as notifications miss network drives, and files that are replaced or absent.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// Changes count from now, but are looked for only after start().
    DiskWatcher(Runner &runner, std::vector<Path> paths);

    void start() { m_timer.start(); }

    /// Polls once, as the timer does, and then emits looked().
    void look();

    static constexpr int kQuietLooks = 2;

signals:
    void changed(bool allExist);
    void looked();

private:
    struct State {
        std::size_t digest = 0;
        bool allExist = true;

        bool operator==(const State &) const = default;
    };

    static State stateOf(const std::vector<Path> &paths);
    void take(State state);

    Runner &m_runner;
    std::vector<Path> m_paths;
    std::optional<State> m_reported;
    State m_latest;
    int m_quietLooks = 0;
    bool m_looking = false;
    QTimer m_timer;
};

} // namespace cpt
