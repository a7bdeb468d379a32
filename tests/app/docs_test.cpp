#include "tests/app/run_in.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace docs_test {

using namespace cpt::test;

namespace {

const QDir kRoot(CPT_SOURCE_DIR);

/// Holds a page of the manual, split into its blocks of code and its prose.
struct Page {
    QString code;
    QString prose;

    explicit Page(const QString &markdown)
    {
        bool fenced = false;
        bool indented = false;
        bool afterBlank = true;
        for (const QString &line : markdown.split('\n')) {
            const bool isFence = line.trimmed().startsWith("```");
            fenced ^= isFence;
            indented = line.startsWith("    ") && (indented || afterBlank);
            afterBlank = line.trimmed().isEmpty();
            if (!isFence)
                (fenced || indented ? code : prose) += line + '\n';
        }
    }
};

Page pageAt(const QString &path)
{
    return Page(contentsOf(kRoot.filePath(path)));
}

QStringList allPages()
{
    QStringList paths{"README.md"};
    QDirIterator pages(kRoot.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
    while (pages.hasNext())
        paths << kRoot.relativeFilePath(pages.next());
    paths.sort();
    return paths;
}

/// Returns the lines that run the program, each with any lines that a quote or backslash joins on.
QStringList commandsIn(const Page &page)
{
    static const QRegularExpression command(
        R"re(^(?:.*(?:[|;&(]|\b(?:sudo|time|env|xvfb-run) ))? *(?:\$ )?(?:\w+=\S* +)*)re"
        R"re((?:\S*/)?counterpoint(?=\s)(?:"[^\x22]*"|\\\n|.)*)re",
        QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : command.globalMatch(page.code))
        found << match.captured().replace("\\\n", " ").trimmed();
    return found;
}

struct Command {
    QStringList arguments;
    int status = 0; ///< 0 unless a comment says "exits with N".
};

/// Returns nothing if `line` needs more than quotes, a comment, and a pipe or file for its output.
std::optional<Command> parse(const QString &line)
{
    static const QRegularExpression word(R"re("([^\x22$`]*)"|'([^']*)'|(\S+))re");
    static const QRegularExpression plain(R"(^[\w./:,=+-]+$)");
    static const QRegularExpression status(R"(#.*exits with (\d+))");

    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        const QString bare = match.captured(3);
        if (bare == "#" || bare == "|" || bare == ">")
            break;
        if (!bare.isEmpty() && !bare.contains(plain))
            return std::nullopt;
        words << match.captured(match.lastCapturedIndex());
    }
    if (QFileInfo(words.value(0)).fileName() != "counterpoint")
        return std::nullopt;
    words.replaceInStrings("/usr/share/counterpoint/samples/", "resources/samples/");
    return Command{words.mid(1), status.match(line).captured(1).toInt()};
}

/// Gives a file to each name that the manual's commands read. The format is found from the content,
/// so one sample stands for all captures.
bool furnish(const QTemporaryDir &folder)
{
    const QByteArray sample =
        contentsOf(kRoot.filePath("resources/samples/simulated-controller.cpt"));
    for (const char *name : {"branch.cpt", "capture.cpt", "main.cpt", "new.cpt", "old.cpt",
                             "run.cpt", "samples.log", "trace.cpt"})
        writeFileIn(folder, name, sample);
    // `record` replaces only an earlier recording.
    writeFileIn(folder, "run.txt", contentsOf(kRoot.filePath("tests/frozen/record-v1.txt")));
    // With this config, the copies meet every deadline. The original sample still misses six.
    writeFileIn(folder, "counterpoint.toml", "[[task]]\nname = 'Trajectory'\ndeadline = '10ms'\n");
    for (const char *name : {"app", "firmware.elf", "libc.so.7"})
        writeFileIn(folder, name, "0000000000001000 T main\n");
    return QFile::setPermissions(writeFileIn(folder, "server", "#!/bin/sh\n"),
                                 QFile::ReadOwner | QFile::ExeOwner)
        && QFile::link(kRoot.filePath("resources"), folder.filePath("resources"));
}

/// Returns the anchors that GitHub makes from the page's headings.
QStringList anchorsIn(const Page &page)
{
    static const QRegularExpression heading("^#+ (.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression sign(R"([^\w -])",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList anchors;
    for (const QRegularExpressionMatch &match : heading.globalMatch(page.prose))
        anchors << match.captured(1).toLower().remove(sign).replace(' ', '-');
    return anchors;
}

QStringList brokenLinksIn(const Page &page, const QString &path)
{
    static const QRegularExpression link(R"(\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\))");
    const QDir folder = QFileInfo(kRoot.filePath(path)).dir();
    QStringList broken;
    for (const QRegularExpressionMatch &match : link.globalMatch(page.prose)) {
        const QString file = match.captured(1);
        const QString anchor = match.captured(2);
        const auto hasAnchor = [&] {
            return anchorsIn(file.isEmpty() ? page : pageAt(folder.filePath(file)))
                .contains(anchor);
        };
        if (!QFile::exists(folder.filePath(file)) || (!anchor.isEmpty() && !hasAnchor()))
            broken << match.captured().sliced(2).chopped(1);
    }
    return broken;
}

} // namespace

/// Runs the commands that the manual shows, and follows its links.
class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void findsCommandsAndRefusesWhatItCannotRun()
    {
        const QStringList found = commandsIn(Page("counterpoint in prose\n\n"
                                                  "    bin/counterpoint check a # exits with 1\n"
                                                  "    cd counterpoint\n\n"
                                                  "```sh\ncounterpoint query --sql \"A\n B\"\n"
                                                  "cat a | counterpoint info -\n"
                                                  "counterpoint info $FILE\n```\n"));
        QCOMPARE(found.size(), 4);
        QCOMPARE(parse(found[0]).value().status, 1);
        QCOMPARE(parse(found[1]).value().arguments, QStringList({"query", "--sql", "A\n B"}));
        QVERIFY(!parse(found[2]) && !parse(found[3]));
    }

    void findsBrokenLinks()
    {
        const Page page("## One, two\n[a](#one-two) [b](#three) [c](LICENSE) [d](none.md)\n"
                        "[e](README.md#counterpoint) [f](README.md#none) [g](https://a.example)\n");
        QCOMPARE(brokenLinksIn(page, "page.md").join(' '), "#three none.md README.md#none");
    }

    void aCommandWorks_data()
    {
        QTest::addColumn<QString>("line");
        for (const QString &path : allPages()) {
            int number = 0;
            for (const QString &line : commandsIn(pageAt(path)))
                QTest::addRow("%s, %d", qPrintable(path), ++number) << line;
        }
    }

    void aCommandWorks()
    {
        QFETCH(QString, line);
        const std::optional<Command> command = parse(line);
        QVERIFY2(command, qPrintable("This test cannot run: " + line));
        const QTemporaryDir folder;
        QVERIFY(furnish(folder));
        if (line.contains("loop.txt")) {
            writeFileIn(folder, "loop.txt",
                        contentsOf(kRoot.filePath("tests/kernels/linux/loop.txt.xz")));
            writeFileIn(folder, "counterpoint.toml", "[[task]]\nname = 'ctrl'\ndeadline = '1ms'\n");
        }

        QStringList arguments = command->arguments;
        // Only the guest's tests may open events on whole CPUs.
        if (arguments.value(0) == "record")
            arguments.insert(1, "--switches-only");
        const Outcome outcome = runIn(folder, CPT_PROGRAM, arguments);
        if (outcome.err.contains("no display for the window")) {
            // A misspelt command would be taken for the name of a capture.
            const QString input = command->arguments.value(0, ".");
            QVERIFY2(input.contains(QRegularExpression("[./]|^-")), qPrintable(line));
            QSKIP("It was parsed, but opening the window needs a display.");
        }
        if (outcome.err.contains("The kernel allows no recording"))
            QSKIP("It was parsed, but recording needs a privilege.");
        QVERIFY2(outcome.status == command->status, qPrintable(line + '\n' + outcome.err));
    }

    void everyLinkResolves_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : allPages())
            QTest::newRow(qPrintable(path)) << path;
    }

    void everyLinkResolves()
    {
        QFETCH(QString, path);
        QCOMPARE(brokenLinksIn(pageAt(path), path).join(' '), "");
    }

    void linksResolveInTheAgentsOwnPages()
    {
        const QTemporaryDir folder;
        QCOMPARE(runIn(folder, CPT_PROGRAM, {"agent", "-o", "agent"}).status, 0);
        QDirIterator pages(folder.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(pages.hasNext());
        while (pages.hasNext()) {
            const QString path = pages.next();
            QCOMPARE(brokenLinksIn(pageAt(path), path).join(' '), "");
        }
    }
};

CPT_TEST(DocsTest)

} // namespace docs_test

#include "docs_test.moc"
