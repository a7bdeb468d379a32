#pragma once

#include "app/import/importer.h"
#include "model/analysis/query/configured_store.h"

#include <QByteArray>
#include <QStringList>
#include <QTemporaryDir>

#include <span>

namespace cpt::test {

QByteArray bytesOf(std::span<const std::uint8_t> bytes);

/// Owns a temporary folder, and removes it with its contents when destroyed.
class Scratch {
public:
    Path path(const char *name) const { return m_folder.filePath(name).toStdString(); }
    Path write(const char *name, const QByteArray &content) const;

private:
    QTemporaryDir m_folder;
};

/// Imports a capture into a store of its own. The constructors throw what importCapture() does.
class Imported {
public:
    /// Imports a file that holds `content`.
    explicit Imported(const QByteArray &content, const DecodeOptions &options = {});
    explicit Imported(const ImportRequest &request);

    /// Returns each row as its values with blanks between them, and "-" for NULL.
    QStringList rows(const QString &sql, TimeRange range = TimeRange::all());
    /// Returns the rows on one line, as "a 1; b 2".
    QString answer(const QString &sql) { return rows(sql).join("; "); }
    /// Returns the kinds of problem, in alphabetical order.
    QString problems() { return answer("SELECT DISTINCT kind FROM problem ORDER BY 1"); }

    ConfiguredStore &store() { return *m_store; }
    Path path() const { return m_scratch.path("store.cptdb"); }

private:
    void import(const ImportRequest &request);

    Scratch m_scratch;
    std::optional<ConfiguredStore> m_store;
};

/// Returns the rows in the form that Imported::rows() gives.
QStringList rowsOf(const ResultTable &table);

/// Returns why `job` failed, if it did.
std::optional<ErrorCode> errorOf(const std::function<void()> &job);

} // namespace cpt::test
