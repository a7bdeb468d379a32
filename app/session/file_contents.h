#pragma once

#include "model/core/files.h"

#include <QByteArray>

#include <algorithm>
#include <fstream>

namespace cpt {

/// Unlike a QFile, this also works where the path is not UTF-8.
inline bool fileHolds(const Path &path, const QByteArray &contents)
{
    using Letters = std::istreambuf_iterator<char>;
    std::ifstream file(path, std::ios::binary);
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored)
        && std::equal(contents.begin(), contents.end(), Letters(file), Letters());
}

} // namespace cpt
