#include "app/session/paths.h"

#include "model/core/faults.h"

#include <QSaveFile>

namespace cpt {

void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const Path existing = fs::canonical(output, ignored);
    // An earlier picture, report or store may lie in a capture's folder without being part of it.
    const bool couldBeOurs = output.extension() == ".html" || output.extension() == ".png"
        || output.extension() == ".pdf" || output.extension() == ".svg"
        || output.extension() == ".cptdb";

    for (const Path &input : inputs) {
        const Path folder = input.extension() == ".ini" ? fs::absolute(input).parent_path() : input;
        bool overwrites = fs::equivalent(input, existing, ignored);
        for (Path above = existing; !couldBeOurs && above.has_relative_path();)
            overwrites |= fs::equivalent(folder, above = above.parent_path(), ignored);
        if (overwrites)
            throw Failure(Fault::OutputIsInput, {output.string()});
    }
}

void writeFile(const Path &path, const QByteArray &contents)
{
    QSaveFile file(toQString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()
        || !file.commit())
        throw Failure(Fault::CannotWrite, {path.string(), file.errorString().toStdString()});
}

} // namespace cpt
