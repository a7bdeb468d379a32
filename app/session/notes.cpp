#include "app/session/notes.h"

#include "app/session/paths.h"
#include "model/core/faults.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

#include <set>

namespace cpt {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;
constexpr int kLockWaitMs = 5000;

struct Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)
};

/// Empty if one of them has no lasting name.
std::set<Path> lastingNames(const std::vector<Path> &inputs)
{
    std::set<Path> names;
    for (const Path &input : inputs) {
        std::error_code error;
        const Path name = fs::weakly_canonical(fs::absolute(input, error), error);
        if (input == "-" || error || fs::is_other(name, error))
            return {};
        names.insert(name);
    }
    return names;
}

/// Times are strings, since many readers of JSON round numbers to 53 bits.
std::optional<Time> timeIn(const QJsonValue &value)
{
    bool isNumber = false;
    const Time time = timeAt(value.toString().toLongLong(&isNumber));
    return isNumber && TimeRange::all().contains(time) ? std::optional(time) : std::nullopt;
}

std::vector<Bookmark> read(const Path &path)
{
    const auto refusal = [&](const QString &reason) {
        return Failure(Fault::CannotRead, {path.string(), reason.toStdString()});
    };
    QFile file(toQString(path));
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw refusal(file.errorString());

    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    const QString damaged = Notes::tr("these bookmarks are damaged; repair or move the file");
    if (root[u"version"].toInt() > kVersion)
        throw refusal(Notes::tr("these bookmarks are from a newer version of Counterpoint"));
    if (root[u"version"].toInt() != kVersion || !root[u"bookmarks"].isArray())
        throw refusal(damaged);

    std::vector<Bookmark> bookmarks;
    const QJsonArray entries = root[u"bookmarks"].toArray();
    for (const QJsonValue entry : entries) {
        const std::optional<Time> start = timeIn(entry[u"start_ns"]);
        const std::optional<Time> end = timeIn(entry[u"end_ns"]);
        if (!start || !end || *end < *start || !entry[u"note"].isString())
            throw refusal(damaged);
        applyEdit(bookmarks,
                  {.after = Bookmark{{*start, *end}, entry[u"note"].toString().toStdString()}});
    }
    return bookmarks;
}

QByteArray toJson(const std::vector<Path> &inputs, const std::vector<Bookmark> &bookmarks)
{
    QJsonArray names; // for someone who looks for the notes on a capture that has moved
    for (const Path &name : lastingNames(inputs))
        names << toQString(name);
    QJsonArray entries;
    for (const auto &[span, note] : bookmarks)
        entries << QJsonObject{{QStringLiteral("start_ns"), QString::number(toNs(span.start))},
                               {QStringLiteral("end_ns"), QString::number(toNs(span.end))},
                               {QStringLiteral("note"), QString::fromStdString(note)}};
    return QJsonDocument(QJsonObject{{QStringLiteral("version"), kVersion},
                                     {QStringLiteral("capture"), names},
                                     {QStringLiteral("bookmarks"), entries}})
        .toJson();
}

} // namespace

std::optional<Path> notesFileOf(const std::vector<Path> &inputs)
{
    const std::set<Path> names = lastingNames(inputs);
    if (names.empty())
        return std::nullopt;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Path &name : names)
        hash.addData(QByteArray::fromStdString(name.string()) + '\0');
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
        / "counterpoint" / "notes" / (hash.result().left(16).toHex().toStdString() + ".json");
}

std::vector<Bookmark> bookmarksOf(const std::vector<Path> &inputs)
{
    const std::optional<Path> path = notesFileOf(inputs);
    return path ? read(*path) : std::vector<Bookmark>();
}

void editBookmarks(const std::vector<Path> &inputs, const BookmarkEdit &edit)
{
    const auto refusal = [](const Path &file, const QString &reason) {
        return Failure(Fault::CannotWrite, {file.string(), reason.toStdString()});
    };
    const std::optional<Path> path = notesFileOf(inputs);
    if (!path)
        throw refusal(Notes::tr("bookmarks").toStdString(),
                      Notes::tr("a capture from a pipe cannot be opened again"));

    std::error_code error;
    if (fs::create_directories(path->parent_path(), error); error)
        throw refusal(*path, QString::fromStdString(error.message()));
    QLockFile lock(toQString(*path) + QStringLiteral(".lock"));
    if (!lock.tryLock(kLockWaitMs))
        throw refusal(*path,
                      lock.error() == QLockFile::LockFailedError
                          ? Notes::tr("another window is writing it")
                          : Notes::tr("its folder cannot be written to"));

    std::vector<Bookmark> bookmarks = read(*path);
    applyEdit(bookmarks, edit);
    writeFile(*path, toJson(inputs, bookmarks));
}

} // namespace cpt
