// Tests which captures a bookmark belongs to.
#include "app/session/bookmark_file.h"
#include "app/session/paths.h"
#include "tests/app/program.h"

#include <QCryptographicHash>

#include "tests/support/runner.h"

namespace bookmark_file_test {

using namespace cpt;
using namespace cpt::test;

class BookmarkFileTest : public QObject, private Program {
    Q_OBJECT

    BookmarkFile notesOn(const QString &name) const
    {
        return BookmarkFile({toPath(m_folder.filePath(name))});
    }

    void add(const QString &name, const std::string &note) const
    {
        notesOn(name).edit({.after = Bookmark{{timeAt(400'000), timeAt(400'000)}, note}});
    }

    QString shown(const QString &name) const
    {
        QStringList notes;
        for (const Bookmark &bookmark : notesOn(name).bookmarks())
            notes << QString::fromStdString(bookmark.note);
        return notes.join("; ");
    }

    /// Returns the file in which version 1 kept the bookmarks of `name`.
    QString fileOfVersion1(const QString &name) const
    {
        const QByteArray path = QFileInfo(m_folder.filePath(name)).canonicalFilePath().toUtf8();
        return ".local/share/counterpoint/notes/"
            + QCryptographicHash::hash(path + '\0', QCryptographicHash::Sha256).left(16).toHex()
            + ".json";
    }

private slots:
    void init()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        qputenv("XDG_DATA_HOME", m_folder.filePath(".local/share").toUtf8());
        shell("rm -rf .local *");
        writeTwoTasks(m_folder);
    }

    void theyFollowTheContent()
    {
        add("two.btf", "mine");
        shell("mkdir far; mv two.btf far/renamed");
        writeTwoTasks(m_folder, "Other"); // The new file has the same size.
        QCOMPARE(shown("far/renamed"), "mine");
        QCOMPARE(shown("two.btf"), "");
        for (const QString input : {"far/renamed", "- < far/renamed", "two.btf"}) {
            QCOMPARE(shell("\"$CPT\" report --sections bookmarks -o a.html " + input).status, 0);
            QCOMPARE(read("a.html").contains(">mine<"), input != "two.btf");
        }
    }

    void anOpenCaptureKeepsItsOwnWhenTheFileIsReplaced()
    {
        const BookmarkFile open = notesOn("two.btf");
        shell("cp two.btf kept.btf");
        writeTwoTasks(m_folder, "Other");
        open.edit({.after = Bookmark{{}, "on the earlier one"}});
        QCOMPARE(shown("kept.btf"), "on the earlier one");
        QCOMPARE(shown("two.btf"), "");
    }

    void aCaptureThatGrowsKeepsThem()
    {
        const auto grow = [&] { shell("echo 2000,Timer,0,T,Slow,1,activate >> two.btf"); };
        add("two.btf", "first");
        grow();
        add("two.btf", "second");
        grow();
        QCOMPARE(shown("two.btf"), "first; second");
        shell("mv two.btf moved.btf");
        QCOMPARE(shown("moved.btf"), "first; second");
    }

    void aSnapshotIsTheFilesThatItNames()
    {
        write("snap/snapshot.ini", "[trace]\r\nmetadata = trace.ini\r\n");
        write("snap/trace.ini", "[buffer0]\nfile=a.bin, b.bin\n");
        write("snap/a.bin", "one");
        write("snap/b.bin", "two");
        add("snap", "mine");
        shell("mv snap moved; echo report > moved/report.html");
        QCOMPARE(shown("moved/snapshot.ini"), "mine");
        write("moved/b.bin", "2");
        QCOMPARE(shown("moved"), "");
    }

    void version1IsTakenOverWhole()
    {
        const QString frozen = "The first tick; Control waits for the bus – 总线";
        const QByteArray old = contentsOf(CPT_SOURCE_DIR "/tests/frozen/bookmarks-v1.json");
        shell("cp two.btf copy.btf");
        add("copy.btf", "newer");
        write(fileOfVersion1("two.btf"), old);
        QCOMPARE(shown("two.btf"), frozen + "; newer");
        QCOMPARE(read(fileOfVersion1("two.btf") + ".v1"), old);

        writeTwoTasks(m_folder, "Other");
        QCOMPARE(shown("two.btf"), "");
        QCOMPARE(shown("copy.btf"), frozen + "; newer");
        QVERIFY(notesOn("copy.btf").bookmarks()[1].span
                == (TimeRange{timeAt(23'500), timeAt(25'500)}));
    }

    void aDamagedVersion1IsLeftAlone()
    {
        write(fileOfVersion1("two.btf"), "{\"version\": 1, \"book");
        QVERIFY_THROWS_EXCEPTION(Failure, add("two.btf", "mine"));
        QCOMPARE(read(fileOfVersion1("two.btf")), "{\"version\": 1, \"book");
        QCOMPARE(run({"report", "two.btf", "--sections", "bookmarks", "-o", "a.html"}).status, 0);
        QVERIFY(read("a.html").contains("damaged") && !read("a.html").contains(".local"));
    }
};

CPT_TEST(BookmarkFileTest)

} // namespace bookmark_file_test

#include "bookmark_file_test.moc"
