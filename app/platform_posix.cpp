#include "app/platform.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cpt::platform {
namespace {

int openFolderOf(const Path &file)
{
    return open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Describes a lock on one byte of the folder, which is chosen by a hash of the file's name.
struct flock lockFor(const Path &file, short type)
{
    const QByteArray digest = QCryptographicHash::hash(
        QByteArray::fromStdString(file.filename().string()), QCryptographicHash::Sha256);
    struct flock lock {};
    lock.l_type = type;
    lock.l_start = static_cast<off_t>(qFromLittleEndian<quint64>(digest.data()) >> 2U);
    lock.l_len = 1;
    return lock;
}

} // namespace

bool mayWriteTo(const Path &path)
{
    return access(path.c_str(), W_OK) == 0;
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

std::string changeStampOf(const Path &file)
{
    struct stat status {};
    if (stat(file.c_str(), &status) != 0)
        return {};
    return std::to_string(status.st_ino) + ' ' + std::to_string(status.st_ctim.tv_sec) + ' '
        + std::to_string(status.st_ctim.tv_nsec);
}

InUseMarker::InUseMarker(const Path &file) : m_folder(openFolderOf(file))
{
    struct flock lock = lockFor(file, F_RDLCK);
    fcntl(m_folder, F_OFD_SETLK, &lock);
}

InUseMarker::~InUseMarker()
{
    close(m_folder);
}

bool InUseMarker::existsFor(const Path &file)
{
    const int folder = openFolderOf(file);
    struct flock lock = lockFor(file, F_WRLCK);
    const bool isHeld = fcntl(folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(folder);
    return isHeld;
}

} // namespace cpt::platform
