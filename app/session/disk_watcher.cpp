#include "app/session/disk_watcher.h"

#include "app/session/paths.h"

#include <QDateTime>
#include <QDirIterator>

namespace cpt {
namespace {

constexpr int kIntervalMs = 500;
constexpr int kMostFilesInFolder = 4096;

std::size_t digestOf(const QFileInfo &file)
{
    // The inode's time shows a replacement that has the same size and date.
    return qHashMulti(0, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch(),
                      file.metadataChangeTime().toMSecsSinceEpoch());
}

/// The config, and what is exported, may lie in a snapshot's folder without being part of it.
bool isOurs(const QFileInfo &file)
{
    static const QStringList suffixes =
        QStringLiteral("toml html pdf png svg csv json cptdb").split(u' ');
    return suffixes.contains(file.suffix());
}

} // namespace

DiskWatcher::DiskWatcher(Runner &runner, std::vector<Path> paths)
    : m_runner(runner), m_paths(std::move(paths))
{
    m_timer.setInterval(kIntervalMs);
    connect(&m_timer, &QTimer::timeout, this, &DiskWatcher::look);
    look();
}

void DiskWatcher::look()
{
    if (std::exchange(m_looking, true))
        return;
    m_runner.query(
        {this}, Runner::Alone(),
        [this, paths = m_paths](const Runner::Task &) {
            return [this, state = stateOf(paths)] { take(state); };
        },
        [this](const QString &) { m_looking = false; }); // The next look tries again.
}

/// This runs on a worker thread.
DiskWatcher::State DiskWatcher::stateOf(const std::vector<Path> &paths)
{
    State state;
    for (const Path &path : paths) {
        const QFileInfo input(toQString(path));
        state.allExist = state.allExist && input.exists();
        if (!input.isDir() && path.extension() != ".ini") {
            state.digest += input.isFile() ? digestOf(input) : 0;
            continue;
        }
        QDirIterator files(input.isDir() ? input.filePath() : input.path(), QDir::Files,
                           QDirIterator::Subdirectories);
        for (int count = 0; count < kMostFilesInFolder && files.hasNext(); ++count) {
            const QFileInfo file = files.nextFileInfo();
            state.digest += isOurs(file) ? 0 : digestOf(file);
        }
    }
    return state;
}

void DiskWatcher::take(State state)
{
    m_looking = false;
    m_quietLooks = std::exchange(m_latest, state) == state ? m_quietLooks + 1 : 0;
    if (!m_reported)
        m_reported = state;
    if (m_quietLooks == kQuietLooks && std::exchange(m_reported, state) != state)
        emit changed(state.allExist);
    emit looked();
}

} // namespace cpt
