#include "app/session/saved_layouts.h"

#include "app/session/paths.h"
#include "model/platform/destination.h"
#include "model/text/numbers.h"
#include "widgets/timeline/layout_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace cpt {
namespace {

using namespace Qt::StringLiterals;

constexpr int kLayoutsVersion = 1;
constexpr double kLeastOverlap = 0.5;

/// Returns the sorted names of the tasks and ISRs, or of the channels if there are none.
QStringList namesOf(const Capture &capture)
{
    QStringList names;
    for (const Entity &entity : capture.entities) {
        if (entity.kind == EntityKind::Task || entity.kind == EntityKind::Isr)
            names << text::from(entity.name);
    }
    if (names.isEmpty()) {
        for (const Channel &channel : capture.channels)
            names << text::from(channel.name);
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

/// Returns nothing if the file is damaged, or of another version.
std::optional<QJsonObject> read(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject saved = QJsonDocument::fromJson(file.readAll()).object();
    const bool usable = saved[u"version"].toInt() == kLayoutsVersion && saved[u"layout"].isObject();
    return usable ? std::optional(saved) : std::nullopt;
}

double overlapOf(const QStringList &sorted, const QJsonArray &others)
{
    const auto common = std::count_if(others.begin(), others.end(), [&](const QJsonValue &name) {
        return std::binary_search(sorted.begin(), sorted.end(), name.toString());
    });
    const qsizetype all = std::max<qsizetype>(sorted.size() + others.size() - common, 1);
    return static_cast<double>(common) / static_cast<double>(all);
}

} // namespace

QString layoutFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
        + u"/counterpoint/layouts"_s;
}

std::optional<ViewSettings> loadLayout(const Capture &capture)
{
    const QStringList names = namesOf(capture);
    std::optional<QJsonObject> best;
    double bestOverlap = kLeastOverlap;
    // Files are read oldest first, so that the newest wins a tie.
    for (const QFileInfo &file :
         QDir(layoutFolder())
             .entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const std::optional<QJsonObject> saved = read(file.filePath());
        const double overlap = saved ? overlapOf(names, saved->value(u"names").toArray()) : 0;
        if (overlap >= bestOverlap) {
            best = saved;
            bestOverlap = overlap;
        }
    }
    if (!best)
        return std::nullopt;
    return layoutFromJson(best->value(u"layout").toObject(), capture);
}

void saveLayout(const Capture &capture, const ViewSettings &settings)
{
    const QStringList names = namesOf(capture);
    const QByteArray digest =
        QCryptographicHash::hash(names.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    const QString stem = layoutFolder() + u'/' + QString::fromLatin1(digest.left(8).toHex());
    QString path = stem + u".json"_s;
    for (int number = 2; QFile::exists(path) && !read(path); ++number)
        path = stem + u"-%1.json"_s.arg(number);

    QDir().mkpath(layoutFolder());
    writeFile(toPath(path),
              QJsonDocument(QJsonObject{{u"version"_s, kLayoutsVersion},
                                        {u"names"_s, QJsonArray::fromStringList(names)},
                                        {u"layout"_s, layoutToJson(settings, capture)}})
                  .toJson());
}

} // namespace cpt
