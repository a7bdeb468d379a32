#pragma once

#include <QSettings>

namespace cpt {

/// What the window remembers for this user, whatever the capture.
inline QSettings preferences()
{
    return QSettings(QStringLiteral("counterpoint"), QStringLiteral("window"));
}

} // namespace cpt
