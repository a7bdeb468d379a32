#include "widgets/navigation/smooth_key_scroll.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>

#include <cassert>

namespace cpt {
namespace {

constexpr int kFrameMs = 16;
constexpr double kStepMs = 140;

} // namespace

SmoothKeyScroll::SmoothKeyScroll(QObject *parent) : QObject(parent)
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(kFrameMs);
    connect(&m_frames, &QTimer::timeout, this, &SmoothKeyScroll::advance);
}

void SmoothKeyScroll::add(QAction &action, Qt::Key key, std::function<void(double)> move)
{
    assert(action.shortcuts().contains(QKeySequence(key)));
    m_motions[key] = {&action, std::move(move)};
    action.installEventFilter(this);
}

bool SmoothKeyScroll::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Shortcut)
        return press(watched, static_cast<QShortcutEvent *>(event)->key());
    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent *>(event)->isAutoRepeat())
        release(static_cast<QKeyEvent *>(event)->key());
    else if (event->type() == QEvent::WindowDeactivate)
        release(Qt::Key_unknown); // The key's release will go to another window.
    return false;
}

bool SmoothKeyScroll::press(QObject *action, const QKeySequence &keys)
{
    const auto found = m_motions.find(keys[0].toCombined());
    if (found == m_motions.end() || found->second.action != action)
        return false;
    found->second.steps = found->second.steps.value_or(0);
    if (!m_frames.isActive()) {
        QCoreApplication::instance()->installEventFilter(this);
        m_frames.start();
        m_clock.start();
    }
    return true;
}

void SmoothKeyScroll::release(int key)
{
    // On a layout without Latin letters, W is pressed as W but released as another key.
    const bool releasesAll = !m_motions.contains(key);
    for (auto &[own, motion] : m_motions) {
        if (!motion.steps || (own != key && !releasesAll))
            continue;
        const double rest = 1 - *motion.steps;
        motion.steps.reset();
        if (rest > 0 && motion.action->isEnabled())
            motion.move(rest);
    }
}

void SmoothKeyScroll::advance()
{
    // After a stall, carry on from where the view is rather than leap.
    const double steps = std::min(static_cast<double>(m_clock.restart()) / kStepMs, 1.0);
    bool held = false;
    for (auto &[key, motion] : m_motions) {
        if (!motion.steps)
            continue;
        held = true;
        *motion.steps += steps;
        if (motion.action->isEnabled())
            motion.move(steps);
    }
    if (!held) {
        m_frames.stop();
        QCoreApplication::instance()->removeEventFilter(this);
    }
}

} // namespace cpt
