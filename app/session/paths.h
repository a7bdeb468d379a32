#pragma once

#include "model/core/files.h"

#include <QFile>

#include <vector>

namespace cpt {

inline Path toPath(const QString &name)
{
    return QFile::encodeName(name).toStdString();
}

inline QString toQString(const Path &path)
{
    return QFile::decodeName(path.c_str());
}

/// Throws Failure if writing `output` would overwrite one of `inputs`, or a file in one.
void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output);

/// Writes a whole file or, throwing Failure, leaves what was there.
void writeFile(const Path &path, const QByteArray &contents);

} // namespace cpt
