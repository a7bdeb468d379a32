#pragma once

#include <QDBusVariant>
#include <QObject>

namespace cpt {

class Look;

/// Tells `look` whether the desktop prefers light or dark, now and at each change. It asks the
/// freedesktop settings portal on the user's session bus, and never waits for it.
class DesktopPortal : public QObject {
    Q_OBJECT

public:
    explicit DesktopPortal(Look &look);

private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);

private:
    Look &m_look;
};

} // namespace cpt
