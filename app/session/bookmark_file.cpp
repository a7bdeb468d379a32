#include "app/session/bookmark_file.h"

#include "app/session/paths.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"
#include "model/store/chunks/checksum.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

#include <map>
#include <set>

namespace cpt {
namespace {

namespace fs = std::filesystem;

constexpr int kBookmarksVersion = 2;
constexpr int kLockWaitMs = 5000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BookmarkFile)
};

Path notesFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
        / "counterpoint" / "notes";
}

template <typename Names>
Path fileCalledAfter(const Names &names)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &name : names)
        hash.addData(QByteArray::fromStdString(name) + '\0');
    return notesFolder() / (hash.result().left(16).toHex().toStdString() + ".json");
}

bool isThere(const Path &file)
{
    std::error_code ignored;
    return fs::exists(file, ignored);
}

/// Times are strings, since many readers of JSON round numbers to 53 bits.
std::optional<Time> timeIn(const QJsonValue &value)
{
    bool isNumber = false;
    const Time time = timeAt(value.toString().toLongLong(&isNumber));
    return isNumber && TimeRange::all().contains(time) ? std::optional(time) : std::nullopt;
}

/// Reads a file of either version, since both store bookmarks alike.
std::vector<Bookmark> bookmarksIn(const Path &path)
{
    const auto refusal = [&](const QString &reason) {
        return Failure(ErrorCode::CannotRead, {path.string(), reason.toStdString()});
    };
    QFile file(toQString(path));
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw refusal(file.errorString());

    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    const QString damaged = Words::tr("these bookmarks are damaged; repair or move the file");
    if (root[u"version"].toInt() > kBookmarksVersion)
        throw refusal(Words::tr("these bookmarks are from a newer version of Counterpoint"));
    if (root[u"version"].toInt() < 1 || !root[u"bookmarks"].isArray())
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

/// Says whether `saved` describes the start of `file`.
bool isStartOf(const QJsonValue &saved, const ContentFile &file, const Cancellation &cancellation)
{
    const std::uint64_t bytes = saved[u"bytes"].toString().toULongLong();
    if (saved[u"path"].toString() != toQString(file.path) || bytes > file.bytes)
        return false;
    return saved[u"xxh128"].toString().toStdString()
        == (bytes == file.bytes ? file.digest
                                : digestOf(File::open(file.path), bytes, cancellation));
}

QByteArray toJson(const Content &content, const std::vector<Bookmark> &bookmarks)
{
    QJsonArray files;
    for (const auto &[path, bytes, digest] : content)
        files << QJsonObject{{QStringLiteral("path"), toQString(path)},
                             {QStringLiteral("bytes"), QString::number(bytes)},
                             {QStringLiteral("xxh128"), QString::fromStdString(digest)}};
    QJsonArray entries;
    for (const auto &[span, note] : bookmarks)
        entries << QJsonObject{{QStringLiteral("start_ns"), QString::number(toNs(span.start))},
                               {QStringLiteral("end_ns"), QString::number(toNs(span.end))},
                               {QStringLiteral("note"), QString::fromStdString(note)}};
    return QJsonDocument(QJsonObject{{QStringLiteral("version"), kBookmarksVersion},
                                     {QStringLiteral("capture"), files},
                                     {QStringLiteral("bookmarks"), entries}})
        .toJson();
}

} // namespace

BookmarkFile::BookmarkFile(const std::vector<Path> &inputs, Content piped,
                           const Cancellation &cancellation)
    : m_content(std::move(piped)), m_cancellation(cancellation)
{
    std::set<Path> paths;
    for (const Path &input : inputs) {
        const std::size_t known = m_content.size();
        if (!isPipe(input))
            addContent(m_content, input, cancellation);
        if (!isPipe(input) && m_content.size() == known)
            throw cannotRead(input, std::make_error_code(std::errc::no_such_file_or_directory));
        std::error_code ignored;
        paths.insert(fs::weakly_canonical(fs::absolute(input, ignored), ignored));
    }
    m_fileOfVersion1 = fileCalledAfter(paths);

    std::multiset<std::string> digests;
    for (const ContentFile &each : m_content)
        digests.insert(each.digest);
    m_file = fileCalledAfter(digests);
}

std::vector<Bookmark> BookmarkFile::bookmarks() const
{
    std::vector<Bookmark> found = read();
    try {
        // Saving the bookmarks ties them to the capture's current content.
        if (isThere(m_fileOfVersion1) || (!found.empty() && !isThere(m_file)))
            edit({});
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotWrite) // Saving is tried again next time.
            throw;
    }
    return found;
}

void BookmarkFile::edit(const BookmarkEdit &edit) const
{
    const auto refusal = [&](const QString &reason) {
        return Failure(ErrorCode::CannotWrite, {m_file.string(), reason.toStdString()});
    };
    std::error_code error;
    if (fs::create_directories(m_file.parent_path(), error); error)
        throw cannotWrite(m_file, error);
    QLockFile lock(toQString(m_file) + QStringLiteral(".lock"));
    if (!lock.tryLock(kLockWaitMs))
        throw refusal(lock.error() == QLockFile::LockFailedError
                          ? Words::tr("another window is writing it")
                          : Words::tr("its folder cannot be written to"));

    std::vector<Bookmark> all = read();
    applyEdit(all, edit);
    writeFile(m_file, toJson(m_content, all));

    // The version 1 file is set aside, so that the next capture at this path does not inherit it.
    Path retired = m_fileOfVersion1;
    do
        retired += ".v1";
    while (isThere(retired));
    fs::rename(m_fileOfVersion1, retired, error);
}

std::vector<Bookmark> BookmarkFile::read() const
{
    std::vector<Bookmark> all = isThere(m_file) ? bookmarksIn(m_file) : fromBeforeItGrew();
    for (const Bookmark &bookmark : bookmarksIn(m_fileOfVersion1))
        applyEdit(all, {.after = bookmark});
    return all;
}

/// Returns the bookmarks of the longest earlier state of a capture that has since grown.
std::vector<Bookmark> BookmarkFile::fromBeforeItGrew() const
{
    std::multimap<std::uint64_t, std::pair<Path, QJsonArray>, std::greater<>> earlier;
    std::error_code ignored;
    for (const fs::directory_entry &entry : fs::directory_iterator(notesFolder(), ignored)) {
        QFile saved(toQString(entry.path()));
        if (entry.path().extension() != ".json" || !saved.open(QIODevice::ReadOnly))
            continue;
        const QJsonArray files = QJsonDocument::fromJson(saved.readAll())[u"capture"].toArray();
        std::uint64_t bytes = 0;
        for (const QJsonValue each : files)
            bytes += each[u"bytes"].toString().toULongLong();
        if (bytes > 0 && files.size() == std::ssize(m_content))
            earlier.emplace(bytes, std::pair(entry.path(), files));
    }
    for (const auto &[bytes, state] : earlier) {
        if (std::equal(state.second.begin(), state.second.end(), m_content.begin(),
                       [&](const QJsonValue &saved, const ContentFile &now) {
                           return isStartOf(saved, now, m_cancellation);
                       }))
            return bookmarksIn(state.first);
    }
    return {};
}

} // namespace cpt
