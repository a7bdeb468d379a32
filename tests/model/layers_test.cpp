#include "tests/support/runner.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace layers_test {

namespace {

/// Holds a pattern of includes, and the only folders that may have them.
struct Rule {
    Rule(const char *pattern, QStringList folders, const char *exception = nullptr)
        : includes(pattern), allowedIn(std::move(folders)), exceptIn(exception)
    {
    }

    QRegularExpression includes;
    QStringList allowedIn;
    const char *exceptIn;
};

const QList<Rule> &rules()
{
    static const QList<Rule> all{
        {"app/", {"app/", "agent/examples/"}}, // The examples have an app/ of their own.
        {"app/cli/", {"app/cli/", "app/main.cpp"}},
        {"widgets/", {"widgets/", "app/"}},
        {"decode/", {"decode/", "app/"}},
        {"model/(core|platform)/", {"model/", "decode/", "widgets/", "app/"}},
        {"model/ingest/", {"model/ingest/", "app/import/"}},
        {"model/store/", {"model/store/", "model/analysis/", "widgets/", "app/"}},
        {"model/analysis/", {"model/analysis/", "model/text/", "widgets/", "app/"}},
        {"model/text/", {"model/text/", "widgets/", "app/"}},
        {"tests/", {}},
        {"counterpoint/", {"agent/", "decode/"}},
        {"Q[A-Zt]", {"model/text/", "widgets/", "app/"}, "app/config/"},
        {"Q[A-Zt]", {"model/text/", "widgets/", "app/"}, "app/record/"},
        {"Q(Chart|\\w+Series|\\w+Axis)", {"widgets/charts/"}},
        {"sqlite3|xxhash", {"model/store/"}},
        {"opencsd/", {"decode/coresight/"}},
        {"decode/helper/", {"decode/helper/"}},
        {"babeltrace2/", {"decode/helper/ctf/"}},
        {"trace(-cmd|event|fs)", {"decode/helper/tracedat/"}},
        {"elfutils/", {"decode/symbols/"}},
        {"toml\\+\\+/", {"app/config/toml.cpp"}},
        {"pugixml", {"app/config/callisto.cpp"}},
        {"unicode/", {"decode/common/encoding.cpp"}},
        {"protozero/", {"decode/"}},
        {"archive", {"decode/"}},
        {"(unistd|fcntl|poll)\\.h|sys/|linux/",
         {"agent/", "model/platform/files.cpp", "decode/common/reader_process.cpp",
          "decode/helper/", "app/platform_posix.cpp", "app/cli/interruption.cpp",
          "app/record/functions/", "app/record/linux/"}},
    };
    return all;
}

/// A folder of model/analysis may use only itself and those before it.
const QStringList kAnalysisOrder{"settings", "jobs",    "query",   "timing",  "chains",
                                 "checks",   "explain", "profile", "listing", "tables"};

/// Holds the text of each file, by its path.
using Sources = QMap<QString, QString>;

Sources projectSources()
{
    const QDir root(CPT_SOURCE_DIR);
    Sources sources;
    for (const char *layer : {"agent", "app", "decode", "model", "widgets"}) {
        QDirIterator files(root.filePath(layer), {"*.c", "*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
                sources[root.relativeFilePath(file.fileName())] = file.readAll();
        }
    }
    return sources;
}

QStringList captured(const char *pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

bool mayUse(const QString &path, const QString &header)
{
    const auto rank = [](const QString &file) {
        return file.startsWith("model/analysis/") ? kAnalysisOrder.indexOf(file.section('/', 2, 2))
                                                  : -1;
    };
    if (path.startsWith("model/analysis/") && (rank(path) < 0 || rank(header) > rank(path)))
        return false;
    const auto holds = [&](const QString &folder) { return path.startsWith(folder); };
    return std::ranges::all_of(rules(), [&](const Rule &rule) {
        return header.indexOf(rule.includes) != 0
            || (std::ranges::any_of(rule.allowedIn, holds)
                && !(rule.exceptIn && holds(rule.exceptIn)));
    });
}

/// A forward declaration counts as an include of the header that defines the type. For a type of
/// a library, its name stands for that header.
QStringList violations(const Sources &sources)
{
    QMap<QString, QStringList> definedIn;
    for (const auto &[path, text] : sources.asKeyValueRange()) {
        for (const QString &type : captured("^(?:class|struct|enum class) (\\w+)[^;\\n]*$", text))
            definedIn[type] << path;
    }

    QStringList found;
    for (const auto &[file, text] : sources.asKeyValueRange()) {
        const auto isAllowed = std::bind_front(mayUse, file);
        for (const QString &header : captured("^ *# *include *[\"<]([^\">]+)", text)) {
            if (!isAllowed(header))
                found << file + " includes " + header;
        }
        for (const QString &type :
             captured("^(?: *friend )?(?:class|struct|enum class) (\\w+)(?: : [\\w:]+)?;", text)) {
            if (std::ranges::none_of(definedIn.value(type, {type}), isAllowed))
                found << file + " declares " + type;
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
        QCOMPARE(violations({{"model/core/a.h", "#include <QString>\n#include <vector>\n"}}),
                 QStringList{"model/core/a.h includes QString"});
        const auto count = [](const char *path, const char *header) {
            return violations({{path, QString("#include <%1>").arg(header)}}).size();
        };
        QCOMPARE(count("decode/a.cpp", "model/store/store.h"), 1);
        QCOMPARE(count("widgets/panels/a.cpp", "QLineSeries"), 1);
        QCOMPARE(count("app/config/a.h", "QFile"), 1);
        QCOMPARE(count("app/config/a.h", "toml++/toml.h"), 1);
        QCOMPARE(count("model/analysis/timing/a.h", "model/analysis/checks/b.h"), 1);
        QCOMPARE(count("model/analysis/checks/b.h", "model/analysis/timing/a.h"), 0);
    }

    void catchesAForwardDeclarationAgainstTheFlow()
    {
        QCOMPARE(
            violations({{"widgets/view.h", "class View : public Base {\n};\nstruct Row;\n"},
                        {"model/core/row.h", "class View;\nclass QFile;\nstruct Row {\n};"}}),
            QStringList({"model/core/row.h declares View", "model/core/row.h declares QFile"}));
    }

    void dependenciesRunOneWay()
    {
        const Sources sources = projectSources();
        QVERIFY(sources.contains("app/main.cpp"));
        QCOMPARE(violations(sources).join(u'\n'), QString());
    }

    void noFolderIsCrowded()
    {
        QMap<QString, int> files;
        for (const QString &path : projectSources().keys())
            ++files[path.section('/', 0, -2)];
        for (const auto &[folder, count] : files.asKeyValueRange())
            QVERIFY2(count <= 40, qPrintable(folder));
    }
};

CPT_TEST(LayersTest)

} // namespace layers_test

#include "layers_test.moc"
