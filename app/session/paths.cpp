#include "app/session/paths.h"

#include "model/core/error_codes.h"

#include <QStandardPaths>

namespace cpt {

Path userCacheFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    if (!folder.contains(QChar::ReplacementCharacter))
        return toPath(folder);
    const Path chosen = qgetenv("XDG_CACHE_HOME").toStdString();
    return chosen.is_absolute() ? chosen : Path(qgetenv("HOME").toStdString()) / ".cache";
}

QByteArray readResource(const QString &name)
{
    QFile resource(name);
    if (!resource.open(QIODevice::ReadOnly))
        throw Failure(ErrorCode::CannotRead,
                      {name.toStdString(), resource.errorString().toStdString()});
    return resource.readAll();
}

bool fileHolds(const Path &path, const QByteArray &contents)
{
    const std::string wanted = contents.toStdString();
    std::error_code ignored;
    return std::filesystem::file_size(path, ignored) == wanted.size()
        && headOf(path, wanted.size()) == wanted;
}

} // namespace cpt
