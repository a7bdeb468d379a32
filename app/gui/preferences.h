#pragma once

#include "model/analysis/query/presentation.h"

#include <QSettings>

namespace cpt {

/// Returns the settings that the window remembers for this user across all captures.
inline QSettings preferences()
{
    return QSettings(QStringLiteral("counterpoint"), QStringLiteral("window"));
}

TimeOrigin preferredTimeOrigin();
void preferTimeOrigin(TimeOrigin origin);

/// Returns the captures that were opened last, the latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);

/// Returns the folder of the latest capture, where file dialogs start.
QString recentFolder();

} // namespace cpt
