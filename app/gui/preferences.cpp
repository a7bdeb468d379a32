#include "app/gui/preferences.h"

#include <QFileInfo>

namespace cpt {
namespace {

constexpr qsizetype kMostRecent = 4;
constexpr QLatin1String kRecentKey("recentFiles");

constexpr QLatin1String kClockKey("showsCaptureClock");

} // namespace

TimeOrigin preferredTimeOrigin()
{
    return preferences().value(kClockKey).toBool() ? TimeOrigin::Clock : TimeOrigin::Start;
}

void preferTimeOrigin(TimeOrigin origin)
{
    preferences().setValue(kClockKey, origin == TimeOrigin::Clock);
}

QStringList recentFiles()
{
    return preferences().value(kRecentKey).toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList recent = recentFiles();
    if (recent.value(0) == path)
        return; // A needless write would wait for the disk.
    recent.removeAll(path);
    recent.prepend(path);
    preferences().setValue(kRecentKey, recent.mid(0, kMostRecent));
}

QString recentFolder()
{
    return QFileInfo(recentFiles().value(0)).path();
}

} // namespace cpt
