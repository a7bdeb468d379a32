#pragma once

#include <QSettings>

namespace cpt {

/// What the window remembers for this user, whatever the capture.
inline QSettings preferences()
{
    return QSettings(QStringLiteral("counterpoint"), QStringLiteral("window"));
}

/// The captures that were opened last, the latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);

/// That of the latest, where file dialogs start.
QString recentFolder();

} // namespace cpt
