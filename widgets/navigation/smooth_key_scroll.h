#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <map>

class QAction;

namespace cpt {

/// Moves smoothly for as long as a key is held, rather than in the jerks of its auto-repeat. A tap,
/// the menu and the action's other shortcuts move by exactly one step.
class SmoothKeyScroll : public QObject {
    Q_OBJECT

public:
    explicit SmoothKeyScroll(QObject *parent);

    /// `key` must be one of the action's shortcuts. `move` takes a number of steps.
    void add(QAction &action, Qt::Key key, std::function<void(double)> move);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Motion {
        QAction *action = nullptr;
        std::function<void(double)> move;
        std::optional<double> steps; ///< The steps moved since the press. Unset unless held.
    };

    bool press(QObject *action, const QKeySequence &keys);
    void release(int key);
    void advance();

    std::map<int, Motion> m_motions;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace cpt
