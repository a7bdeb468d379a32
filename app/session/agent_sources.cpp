#include "app/session/agent_sources.h"

#include "app/session/paths.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <map>

namespace cpt {

void writeAgentSources(const Path &folder)
{
    const QDir bundle(QStringLiteral(":/agent"));
    std::error_code ignored; // Writing the file reports any error.
    std::map<Path, QByteArray> files;
    for (QDirIterator entry(bundle.path(), QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString source = entry.next();
        const Path target = folder / toPath(bundle.relativeFilePath(source));
        const QByteArray contents = readResource(source);
        if (!std::filesystem::exists(target, ignored))
            files[target] = contents;
        else if (!fileHolds(target, contents))
            throw Failure(ErrorCode::WouldOverwrite, {target.string()});
    }
    for (const auto &[target, contents] : files) {
        std::filesystem::create_directories(target.parent_path(), ignored);
        writeFile(target, contents);
    }
}

QString agentWrittenTo(const QString &folder)
{
    return QCoreApplication::translate("Agent",
                                       "The agent is in %1. Start with docs/agent/README.md there.")
        .arg(folder);
}

} // namespace cpt
