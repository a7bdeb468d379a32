#pragma once

#include "model/platform/files.h"

#include <QFile>

// These convert file names between Qt and the standard library. Qt cannot spell a path that is not
// UTF-8, so a user's file is opened by its Path, and toQString() serves only to show the name.
namespace cpt {

inline Path toPath(const QString &name)
{
    return QFile::encodeName(name).toStdString();
}

inline QString toQString(const Path &path)
{
    return QFile::decodeName(path.c_str());
}

/// Returns the folder in which all of the user's programs have their caches.
Path userCacheFolder();

/// Returns a file that is built into the program, whose name starts with ":/". Throws Failure.
QByteArray readResource(const QString &name);

bool fileHolds(const Path &path, const QByteArray &contents);

} // namespace cpt
