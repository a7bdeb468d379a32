#include "tests/packaging/workplace.h"
#include "tests/support/runner.h"
#include "tests/support/trace_dat_writer.h"

#include <QDirIterator>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace install_test {

/// Installs into an empty prefix, and uses what is there from another folder.
class InstallTest : public QObject, private cpt::test::Workplace {
    Q_OBJECT

    QString program() const { return m_prefix.filePath("the prefix/bin/counterpoint"); }
    QString shared(const QString &path) const
    {
        return m_prefix.filePath("the prefix/share/" + path);
    }

    static QByteArray contentsOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QStringList matches(const QString &pattern, const QString &text)
    {
        QStringList found;
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        for (auto each = expression.globalMatch(text); each.hasNext();)
            found << each.next().captured(1);
        return found;
    }

    QString help(const QStringList &command = {})
    {
        run(program(), command + QStringList("--help"));
        return m_output;
    }

    QStringList commands() { return matches("^  (\\w+)", help().section("Subcommands:", 1)); }

    QStringList options(const QStringList &command)
    {
        return matches("^  (?:-\\w,)?(--[\\w-]+)", help(command));
    }

    /// Returns what bash would offer for the last word. Its own file completion shows as "default".
    QStringList completions(const QStringList &words, const QString &suffix = {})
    {
        const QString script = R"(
            source "$0"
            compopt() { echo "$2"; }
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _counterpoint "$1"
            printf '%s\n' "${COMPREPLY[@]}")";
        const QString completion = shared("bash-completion/completions/counterpoint" + suffix);
        run("bash", QStringList{"-c", script, completion, program() + suffix} + words);
        return QString(m_output).split('\n', Qt::SkipEmptyParts);
    }

    QTemporaryDir m_prefix;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        qputenv("XDG_DATA_HOME", shared({}).toUtf8());
        // Qt lets the magic of a later folder win, whatever its priority.
        qputenv("XDG_DATA_DIRS", shared({}).toUtf8());
        qunsetenv("QT_QPA_PLATFORM");
        qunsetenv("DESTDIR");
        QVERIFY2(run(CPT_CMAKE,
                     {"--install", CPT_BUILD_DIR, "--prefix", m_prefix.filePath("the prefix")}),
                 m_output);
    }

    void reportsOnEverySample()
    {
        const QDir folder(CPT_SOURCE_DIR "/resources/samples");
        QDirIterator samples(folder.path(), {"*.cpt"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(samples.hasNext());
        while (samples.hasNext()) {
            const QString input =
                shared("counterpoint/samples/" + folder.relativeFilePath(samples.next()));
            const QString sample = samples.fileName();
            for (const auto &[suffix, mark] : {std::pair(".html", "<img"), {".pdf", "%PDF"}}) {
                QVERIFY2(run(program(), {"report", input, "-o", sample + suffix}), m_output);
                QVERIFY(contentsOf(m_folder.filePath(sample + suffix)).contains(mark));
            }
        }
    }

    void findsItsHelperWhereverItIsMoved()
    {
        cpt::test::TraceDatWriter writer(m_folder.filePath("trace.dat").toStdString(), {});
        writer.switchTasks(20, 0, {}, writer.kRunnable, {7, "app"});
        writer.finish();
        const QStringList import{"import", "trace.dat", "-o", "trace.cptdb"};

        QVERIFY2(run("cp", {"-r", m_prefix.filePath("the prefix"), "moved"}), m_output);
        const QString link = m_folder.filePath("link");
        QVERIFY(QFile::link(m_folder.filePath("moved/bin/counterpoint"), link));
        // A build without libtracecmd hears that from the helper too.
        QVERIFY2(run(link, import) || m_output.contains("without libtracecmd"), m_output);

        const QByteArray helper = "moved/libexec/counterpoint/counterpoint-reader";
        QVERIFY(QFile::remove(m_folder.filePath(helper)));
        QFile::remove(m_folder.filePath("trace.cptdb"));
        QVERIFY(!run(link, import));
        QVERIFY2(m_output.contains(helper), m_output);
    }

    void theManPageHasEveryCommandAndOption()
    {
        QVERIFY(run("gzip", {"-dc", shared("man/man1/counterpoint.1.gz")}));
        const QString page = QString(m_output).replace("\\-", "-");
        const auto verify = [&](const QStringList &command, const QString &heading) {
            const QString part = page.section(heading, 1).section("\n.S", 0, 0);
            const QStringList named = matches("(--[\\w-]+)", part);
            const QStringList expected = options(command);
            QVERIFY(expected.contains("--help"));
            for (const QString &option : expected)
                QVERIFY2(named.contains(option), qPrintable(heading + option));
        };
        verify({}, ".SH OPTIONS");
        const QStringList names = commands();
        QVERIFY(names.contains("stats"));
        for (const QString &name : names)
            verify({name}, ".SS counterpoint " + name + ' ');
    }

    void bashCompletesEveryCommandAndOption()
    {
        QCOMPARE(completions({"--"}), options({}));
        const QStringList offered = completions({""});
        for (const QString &name : commands()) {
            QVERIFY2(offered.contains(name), qPrintable(name));
            QCOMPARE(completions({name, "--"}), options({name}));
        }
    }

    void theSmallRecorderHasTheOptionsOfRecord()
    {
        QStringList expected = options({"record"});
        QVERIFY(expected.contains("--pid"));
        expected.insert(1, "--version");
        QCOMPARE(completions({"--"}, "-record"), expected);
        const QString pid = QString::number(QCoreApplication::applicationPid());
        QVERIFY(completions({"--pid", pid.chopped(1)}, "-record").contains(pid));

        QVERIFY(run("gzip", {"-dc", shared("man/man1/counterpoint-record.1.gz")}));
        const QString page = QString(m_output).replace("\\-", "-");
        QCOMPARE(matches(R"(^\\fB(?:-\w, )?(--[\w-]+))", page), expected);
    }

    void bashCompletesValues_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("choices") << "stats --format "
                                 << "table csv json";
        QTest::newRow("after =") << "stats --format = j"
                                 << "json";
        QTest::newRow("listed") << "info --input-format bt"
                                << "btf";
        QTest::newRow("in a list") << "report --sections load,hea"
                                   << "load,health";
        QTest::newRow("a file") << "report -o "
                                << "default";
        QTest::newRow("a folder") << "agent --output "
                                  << "dirnames";
        QTest::newRow("a number") << "info --clock-hz "
                                  << "";
        QTest::newRow("after a flag") << "stats --net "
                                      << "default";
        QTest::newRow("after --") << "record -o x -- make --"
                                  << "default";
    }

    void bashCompletesValues()
    {
        QFETCH(QString, typed);
        QTEST(completions(typed.split(' ')).join(' '), "offered");
    }

    void theDesktopKnowsOurFilesByTheirContent()
    {
        const QString sample = shared("counterpoint/samples/qemu/freertos-qemu.cpt");
        QVERIFY2(run(program(), {"import", sample, "-o", "a.cptdb"}), m_output);
        QVERIFY2(run(program(), {"export", sample, "-o", "a.btf"}), m_output);
        const auto typeOf = [](const QString &path) {
            return QMimeDatabase().mimeTypeForData(contentsOf(path)).name();
        };
        const QString entry = contentsOf(shared("applications/counterpoint.desktop"));
        QCOMPARE(matches("^MimeType=(.*);$", entry).value(0).split(';'),
                 QStringList({typeOf(sample), typeOf(m_folder.filePath("a.cptdb")),
                              typeOf(m_folder.filePath("a.btf"))}));
        QVERIFY(QFile::exists(shared("icons/hicolor/scalable/apps/counterpoint.svg")));
    }

    void theManualsLinksHold()
    {
        const QDir manual(shared("doc/counterpoint"));
        const QStringList links =
            matches(R"(\]\(([\w./-]+)[#)])", contentsOf(manual.filePath("README.md")));
        QVERIFY(!links.isEmpty());
        for (const QString &link : links)
            QVERIFY2(manual.exists(link), qPrintable(link));
    }

    void theChangelogBeginsWithThisVersion()
    {
        QVERIFY(run(program(), {"--version"}));
        const QByteArray version = m_output.trimmed().split(' ').last();
        QVERIFY(run("gzip", {"-dc", shared("doc/counterpoint/changelog.gz")}));
        QVERIFY2(m_output.startsWith("counterpoint (" + version + ')'), m_output);
    }

    void theAgentsArchiveIsWhatTheProgramWrites()
    {
        QVERIFY2(run(CPT_CMAKE, {"-E", "tar", "xf", CPT_AGENT_ARCHIVE}), m_output);
        QVERIFY2(run(program(), {"agent", "-o", "written"}), m_output);
        const QString unpacked = QFileInfo(CPT_AGENT_ARCHIVE).fileName().remove(".tar.gz");
        QVERIFY2(run("diff", {"-r", unpacked, "written"}), m_output);
        QVERIFY(contentsOf(m_folder.filePath(unpacked + "/LICENSE")).startsWith("MIT License"));
    }
};

CPT_TEST(InstallTest)

} // namespace install_test

#include "install_test.moc"
