#include "tests/support/runner.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace layers_test {

namespace {

/// The includes of a kind, and the only folders that may have them.
struct Rule {
    const char *includes;
    QStringList allowedIn;
    const char *exceptIn = nullptr;
};

const QList<Rule> &rules()
{
    static const QList<Rule> all{
        {"app/", {"app/", "agent/examples/"}}, // the examples have an app/ of their own
        {"app/cli/", {"app/cli/", "app/main.cpp"}},
        {"widgets/", {"widgets/", "app/"}},
        {"decode/", {"decode/", "app/"}},
        {"model/core/", {"model/", "decode/", "widgets/", "app/"}},
        {"model/ingest/", {"model/ingest/", "app/import/"}},
        {"model/store/", {"model/store/", "model/analysis/", "widgets/", "app/"}},
        {"model/analysis/", {"model/analysis/", "model/text/", "widgets/", "app/"}},
        {"model/text/", {"model/text/", "widgets/", "app/"}},
        {"tests/", {}},
        {"counterpoint/", {"agent/", "decode/"}},
        {"Q[A-Zt]", {"model/text/", "widgets/", "app/"}, "app/config/"},
        {"Q(Chart|\\w+Series|\\w+Axis)", {"widgets/charts/"}},
        {"sqlite3|xxhash", {"model/store/"}},
        {"opencsd/", {"decode/coresight/"}},
        {"decode/helper/", {"decode/helper/"}},
        {"babeltrace2/", {"decode/helper/ctf/"}},
        {"trace(-cmd|event|fs)", {"decode/helper/tracedat/"}},
        {"elfutils/", {"decode/symbols/"}},
        {"toml\\+\\+/", {"app/config/toml.cpp"}},
        {"pugixml", {"app/config/callisto.cpp"}},
        {"unicode/", {"model/core/text.cpp", "decode/common/encoding.cpp"}},
        {"protozero/", {"decode/"}},
        {"archive", {"decode/"}},
        {"(unistd|fcntl|poll)\\.h|sys/|linux/",
         {"agent/", "model/core/files.cpp", "decode/common/reader_process.cpp", "decode/helper/",
          "app/platform_posix.cpp", "app/cli/interruption.cpp", "app/record/linux/"}},
    };
    return all;
}

QStringList violations(const QString &path, const QString &source)
{
    static const QRegularExpression include("^ *# *include *[\"<]([^\">]+)",
                                            QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : include.globalMatch(source)) {
        for (const Rule &rule : rules()) {
            const bool applies = match.captured(1).indexOf(QRegularExpression(rule.includes)) == 0;
            const auto holds = [&](const QString &folder) { return path.startsWith(folder); };
            const bool allowed = std::any_of(rule.allowedIn.begin(), rule.allowedIn.end(), holds)
                && !(rule.exceptIn && holds(rule.exceptIn));
            if (applies && !allowed)
                found << path + " includes " + match.captured(1);
        }
    }
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void catchesAnIncludeAgainstTheFlow()
    {
        QCOMPARE(violations("model/core/a.h", "#include <QString>\n#include <vector>\n"),
                 QStringList{"model/core/a.h includes QString"});
        QCOMPARE(violations("decode/a.cpp", "#include \"model/store/store.h\"").size(), 1);
        QCOMPARE(violations("widgets/panels/a.cpp", "#include <QLineSeries>").size(), 1);
        QCOMPARE(violations("app/config/a.h", "#include <QFile>\n#include <toml++/toml.h>").size(),
                 2);
    }

    void dependenciesRunOneWay()
    {
        const QDir root(CPT_SOURCE_DIR);
        QStringList found;
        for (const char *layer : {"agent", "app", "decode", "model", "widgets"}) {
            QDirIterator files(root.filePath(layer), {"*.c", "*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), layer);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                found << violations(root.relativeFilePath(file.fileName()), file.readAll());
            }
        }
        QCOMPARE(found.join(u'\n'), QString());
    }
};

CPT_TEST(LayersTest)

} // namespace layers_test

#include "layers_test.moc"
