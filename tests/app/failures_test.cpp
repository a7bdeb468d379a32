// Tests what the program leaves behind when killed or unable to write, and what it never replaces.
#include "tests/app/program.h"
#include "tests/app/store_surgery.h"

#include <filesystem>

#include <unistd.h>

#include "tests/support/runner.h"

namespace failures_test {

using namespace cpt::test;

namespace {

constexpr int kJobs = 20'000;
constexpr const char *kCountJobs = "SELECT count(*), sum(cet_ns) FROM job";
constexpr const char *kAllJobs = "20000,60000000";

/// Each job runs for 3 microseconds.
QByteArray manyJobs()
{
    QByteArray text = "#version 2.3.0\n#timeScale us\n";
    for (int job = 0; job < kJobs; ++job) {
        text += QByteArray::number(10 * job) + ",Cpu,0,T,Work,0,start\n"
            + QByteArray::number(10 * job + 3) + ",Cpu,0,T,Work,0,terminate\n";
    }
    return text;
}

/// Returns the start of a ring of wire format 2, whose further fields this version cannot read.
QByteArray newerRing()
{
    const QByteArray body = QByteArray::fromHex("01 05 0200000000");
    unsigned sum = 0;
    unsigned sumOfSums = 0;
    for (const char byte : body)
        sumOfSums += sum += static_cast<unsigned char>(byte);
    return QByteArray::fromHex("ff4350") + body + static_cast<char>(sum)
        + static_cast<char>(sumOfSums) + QByteArray(4096, 0);
}

} // namespace

class FailuresTest : public QObject, private Program {
    Q_OBJECT

    /// Lists every command that writes a file. The file's name is to follow the command.
    static void listWriters()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        const auto add = [](const char *command, const char *output) {
            QTest::addRow("%s %s", command, output) << command << output;
        };
        add("import -o", "out.cptdb");
        for (const char *output : {"out.btf", "out.json", "out.csv", "out.sqlite"})
            add("export -o", output);
        add("render -o", "out.png");
        add("report -o", "out.html");
        add("model -o", "out.json");
        add("check --junit", "out.xml");
    }

    QStringList filesIn(const QString &folder) const
    {
        return QDir(m_folder.filePath(folder))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Leaves the store of many.btf as the only entry in the cache, and returns its path.
    QString cachedStore()
    {
        shell("rm -rf cache; \"$CPT\" info many.btf");
        return "cache/counterpoint/" + filesIn("cache/counterpoint").value(0);
    }

    /// Changes a file as a failing disk would, without changing its modification time.
    void decay(const QString &name, const std::function<void()> &change)
    {
        const std::string path = m_folder.filePath(name).toStdString();
        const auto time = std::filesystem::last_write_time(path);
        change();
        std::filesystem::last_write_time(path, time);
    }

private slots:
    void initTestCase()
    {
        writeTwoTasks(m_folder);
        write("many.btf", manyJobs());
        const QByteArray config = "[[task]]\nname = '*'\ndeadline = '1s'\n";
        // The many budgets make even the JUnit file outgrow one block.
        write(
            "counterpoint.toml",
            config
                + QByteArray("[[budget]]\ntask = '*'\nmetric = 'cet'\nmax = '1s'\n").repeated(20));
    }

    void init() { shell("chmod -f u+w work; rm -rf work; mkdir work"); }

    void aFullDiskLeavesTheOldFile_data() { listWriters(); }

    void aFullDiskLeavesTheOldFile()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        QCOMPARE(run({"info", "many.btf"}).status, 0);
        write("work/" + output, "old");
        CPT_VERIFY_REFUSED(shell("trap '' XFSZ; ulimit -f 1; \"$CPT\" " + command + " work/"
                                 + output + " many.btf"),
                           "Cannot write work/" + output);
        QCOMPARE(filesIn("work"), {output});
        QCOMPARE(read("work/" + output), "old");
    }

    void aKillWhileWritingLeavesTheOldFile_data() { listWriters(); }

    /// SIGXFSZ ends the program as abruptly as SIGKILL, and always in the middle of a write.
    void aKillWhileWritingLeavesTheOldFile()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        QCOMPARE(run({"info", "many.btf"}).status, 0);
        write("work/" + output, "old");
        QCOMPARE(shell("ulimit -c 0; ulimit -f 1; exec \"$CPT\" " + command + " work/" + output
                       + " many.btf")
                     .status,
                 -1);
        QCOMPARE(QDir(m_folder.filePath("work")).entryList(QDir::Files), {output});
        QCOMPARE(read("work/" + output), "old");
    }

    void aKilledImportLeavesNothingInTheCache()
    {
        const qint64 blocks = read(cachedStore()).size() / 512;
        for (const qint64 limit : {qint64{1}, blocks / 2, blocks - 1}) {
            QCOMPARE(
                shell(
                    QString("rm -rf cache; ulimit -c 0; ulimit -f %1; exec \"$CPT\" info many.btf")
                        .arg(limit))
                    .status,
                -1);
            QCOMPARE(filesIn("cache/counterpoint").filter(".cptdb"), QStringList());
            QCOMPARE(answer("many.btf", kCountJobs), kAllJobs);
        }
    }

    void aReadOnlyFolderIsRefusedOrAvoided()
    {
        if (geteuid() == 0 && shell("setpriv --bounding-set=-all true").status != 0)
            QSKIP("Root can write anywhere, and cannot give that up here.");
        const QString program =
            geteuid() == 0 ? "setpriv --bounding-set=-all \"$CPT\"" : "\"$CPT\"";
        shell("cp two.btf work; chmod a-w work");
        CPT_VERIFY_REFUSED(shell(program + " import two.btf -o work/a.cptdb"),
                           "Cannot write work/a.cptdb");
        CPT_VERIFY_REFUSED(shell(program + " model two.btf -o work/a.json"),
                           "Cannot write work/a.json");
        QCOMPARE(shell("XDG_CACHE_HOME=$PWD/work " + program + " stats work/two.btf").status, 0);
        QCOMPARE(filesIn("work"), {"two.btf"});
    }

    void aReadOnlyFileStays_data() { listWriters(); }

    void aReadOnlyFileStays()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        write("work/" + output, "old");
        CPT_VERIFY_REFUSED(
            shell("chmod a-w work/*; \"$CPT\" " + command + " work/" + output + " two.btf"),
            "Cannot write work/" + output);
        QCOMPARE(filesIn("work"), {output});
        QCOMPARE(read("work/" + output), "old");
    }

    void importsAtTheSameTimeAllSucceed()
    {
        shell("rm -rf cache");
        std::array<QProcess, 6> processes;
        for (std::size_t index = 0; index < processes.size(); ++index)
            start(processes[index], CPT_PROGRAM,
                  index % 2 == 0 ? QStringList{"stats", "many.btf"}
                                 : QStringList{"import", "many.btf", "-o", "work/a.cptdb"});
        for (QProcess &process : processes) {
            process.waitForFinished(-1);
            QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                     process.readAllStandardError().constData());
        }
        QCOMPARE(filesIn("work"), {"a.cptdb"});
        QCOMPARE(filesIn("cache/counterpoint").size(), 1);
        QCOMPARE(answer("work/a.cptdb", kCountJobs), kAllJobs);
        QCOMPARE(answer("many.btf", kCountJobs), kAllJobs);
    }

    void aSoundCacheEntryIsUsedAgain()
    {
        const QString entry = cachedStore();
        decay(entry, [&] {
            QVERIFY(alterStore(m_folder.filePath(entry), "UPDATE core SET name = 'Kept'"));
        });
        QCOMPARE(answer("many.btf", "SELECT name FROM core"), "Kept");
    }

    void aCacheEntryThatWasWrittenToIsRebuilt()
    {
        QVERIFY(alterStore(m_folder.filePath(cachedStore()), "UPDATE core SET name = 'Changed'"));
        QCOMPARE(answer("many.btf", "SELECT name FROM core"), "Cpu");
    }

    void aCutCacheEntryIsRebuilt()
    {
        const QString entry = cachedStore();
        const QByteArray whole = read(entry);
        for (const qsizetype size :
             {qsizetype{0}, whole.size() / 2, whole.size() - 4096, whole.size() - 1}) {
            decay(entry, [&] { write(entry, whole.left(size)); });
            QCOMPARE(answer("many.btf", kCountJobs), kAllJobs);
            QCOMPARE(read(entry).size(), whole.size());
        }
    }

    void damageThatAQueryFindsIsMended()
    {
        const QString entry = cachedStore();
        const QByteArray statistics = run({"stats", "many.btf"}).out;
        const auto damage = [&] {
            decay(entry, [&] {
                QVERIFY(alterStore(m_folder.filePath(entry),
                                   "UPDATE chunk SET bytes = x'00' WHERE id > 10"));
            });
        };
        damage();
        QCOMPARE(answer("many.btf", kCountJobs), kAllJobs);
        damage();
        QCOMPARE(run({"stats", "many.btf"}).out, statistics);

        // Printed rows cannot be taken back, so only the next run gives the whole result.
        damage();
        const QStringList listing{"query", "many.btf", "--format",
                                  "csv",   "--sql",    "SELECT cet_ns FROM job"};
        CPT_VERIFY_REFUSED(run(listing), "is damaged");
        QCOMPARE(run(listing).out.count("3000\r\n"), kJobs);
    }

    void oneChangedByteNeverPassesForAMeasurement_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("blob");
        QTest::addColumn<int>("byte");
        // Each change leaves the blob well formed.
        QTest::newRow("last column") << "chunk"
                                     << "bytes" << -10;
        QTest::newRow("busy time") << "chunk"
                                   << "prefix_sums" << 17;
        QTest::newRow("checksum") << "level"
                                  << "chunks" << -1;
    }

    void oneChangedByteNeverPassesForAMeasurement()
    {
        QFETCH(QString, table);
        QFETCH(QString, blob);
        QFETCH(int, byte);
        QCOMPARE(run({"import", "many.btf", "-o", "work/a.cptdb"}).status, 0);
        const QString at = QString::number(byte) + (byte < 0 ? " + length(" + blob + ") + 1" : "");
        const QString change = "UPDATE %1 SET %2 = CAST(substr(%2, 1, %3 - 1) || iif(substr(%2, "
                               "%3, 1) = x'01', x'02', x'01') || substr(%2, %3 + 1) AS BLOB)";
        QVERIFY(
            alterStore(m_folder.filePath("work/a.cptdb"), qPrintable(change.arg(table, blob, at))));
        CPT_VERIFY_REFUSED(run({"stats", "work/a.cptdb"}), "a.cptdb is damaged");
    }

    void aNewerVersionIsRefusedByName()
    {
        write("work/newer.toml", "clock_hz = { base = 1 }\nsomething_new = 1\nversion = 2\n");
        CPT_VERIFY_REFUSED(run({"info", "two.btf", "--config", "work/newer.toml"}),
                           "newer.toml was written for a newer Counterpoint (config version 2)");

        QCOMPARE(run({"import", "two.btf", "-o", "work/newer.cptdb"}).status, 0);
        QVERIFY(alterStore(m_folder.filePath("work/newer.cptdb"),
                           "DROP TABLE chunk; PRAGMA user_version = 4"));
        CPT_VERIFY_REFUSED(run({"info", "work/newer.cptdb"}),
                           "newer.cptdb was written by a newer Counterpoint (store version 4)");

        write("work/newer.cpt", newerRing());
        CPT_VERIFY_REFUSED(run({"info", "work/newer.cpt"}),
                           "newer.cpt was written by a newer agent (wire format 2)");
    }

    void noOutputOverwritesAnInput_data() { listWriters(); }

    void noOutputOverwritesAnInput()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        const auto refuses = [&](const char *source, const char *rest) {
            const QString script = QString("rm -rf work; mkdir work; cd work; cp ../%1 $O; ln -s "
                                           "$O soft; ln $O hard; \"$CPT\" %2 $O %3")
                                       .arg(source, command, rest);
            const Outcome outcome = shell("O=" + output + "; " + script);
            return outcome.status == 2 && outcome.err.contains("is one of the inputs")
                && read("work/" + output) == read(source);
        };
        for (const char *input :
             {"$O", "soft", "hard", "- < $O", "/dev/stdin < $O", "../two.btf ./$O"})
            QVERIFY2(refuses("two.btf", input), input);
        QVERIFY(refuses("counterpoint.toml", "../two.btf --config soft"));
        QVERIFY(refuses("counterpoint.toml", "../two.btf --elf hard"));
    }

    void neitherSideOfAComparisonIsOverwritten()
    {
        write("work/a.html", read("two.btf"));
        for (const char *command :
             {"report two.btf --baseline work/a.html -o", "compare work/a.html two.btf --junit",
              "compare two.btf work/a.html --junit", "record -o work/a.html -- cat <"})
            CPT_VERIFY_REFUSED(shell(QString("\"$CPT\" %1 work/a.html").arg(command)),
                               "is one of the inputs");
        QCOMPARE(read("work/a.html"), read("two.btf"));
    }

    void aFileOfASnapshotIsNotOverwrittenWhateverItsName()
    {
        write("work/snapshot.ini", "[trace]\n");
        write("work/buffer.cptdb", "trace data");
        CPT_VERIFY_REFUSED(run({"import", "work", "-o", "work/buffer.cptdb"}),
                           "is one of the inputs");
    }

    void aLinkToStandardOutputIsWrittenThrough_data() { listWriters(); }

    void aLinkToStandardOutputIsWrittenThrough()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        const QString writing = "\"$CPT\" " + command + " work/" + output + " two.btf";
        const Outcome outcome =
            shell("set -e; " + writing + " > printed; mv work/* plain; ln -s /proc/self/fd/1 work/"
                  + output + "; { echo before; " + writing + "; echo after; } > log; " + writing
                  + " | cat > piped");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(QFileInfo(m_folder.filePath("work/" + output)).isSymLink());
        // A report has the time at which it was made, so only its length is sure to repeat.
        const QByteArray expected = read("printed") + read("plain");
        QCOMPARE(read("piped").size(), expected.size());
        QCOMPARE(read("log").size(), expected.size() + 13);
        QVERIFY(read("log").startsWith("before\n" + expected.left(read("printed").size() + 50)));
        QVERIFY(read("log").endsWith(expected.right(20) + "after\n"));
    }

    void aLinkStaysAndItsTargetIsWritten_data() { listWriters(); }

    void aLinkStaysAndItsTargetIsWritten()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        const QString writing = "\"$CPT\" " + command + " work/" + output + " two.btf";
        shell("mkdir work/far; ln -s far/target work/hop; ln -s hop work/" + output);
        QCOMPARE(shell(writing).status, 0);
        const qsizetype size = read("work/far/target").size();
        QVERIFY(size > 0);
        // On the second run, the target is an earlier output.
        QCOMPARE(shell("chmod 600 work/far/target; " + writing).status, 0);
        QCOMPARE(read("work/far/target").size(), size);
        QCOMPARE(shell("stat -c %a work/far/target; readlink work/hop work/" + output).out,
                 "600\nfar/target\nhop\n");
        QCOMPARE(filesIn("work/far"), {"target"});
        CPT_VERIFY_REFUSED(shell("ln -sfn " + output + " work/hop; " + writing), "symbolic links");
    }

    void noOutputReplacesAnotherCaptureStoreOrConfig_data()
    {
        listWriters();
        QTest::newRow("record") << "record --switches-only -o"
                                << "out.txt";
    }

    void noOutputReplacesAnotherCaptureStoreOrConfig()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        shell("gzip -c many.btf > packed; head -c 999 /dev/zero > raw; \"$CPT\" import two.btf -o "
              "store.cptdb; \"$CPT\" export two.btf -o exported.btf");
        const QString rest = command.startsWith("record") ? " -- true" : " two.btf";
        for (const QString source :
             {"many.btf", "packed", "raw", "counterpoint.toml", "store.cptdb", "exported.btf"}) {
            write("work/" + output, read(source));
            const Outcome outcome = shell("\"$CPT\" " + command + " work/" + output + rest);
            if (source != "many.btf" && QFileInfo(source).suffix() == QFileInfo(output).suffix()) {
                QCOMPARE(outcome.status, 0);
                continue;
            }
            CPT_VERIFY_REFUSED(outcome, "may be a capture, a store or a config");
            QCOMPARE(read("work/" + output), read(source));
        }
    }

    void aForgottenJunitNameCostsNoCapture()
    {
        shell(R"("$CPT" export two.btf -o work/r1.btf; "$CPT" import two.btf -o work/r1.cptdb)");
        for (const QString first : {"work/r1.btf", "work/r1.cptdb"}) {
            const QByteArray before = read(first);
            CPT_VERIFY_REFUSED(run({"check", "--junit", first, "two.btf"}), "may be a capture");
            QCOMPARE(read(first), before);
        }
    }

    void noJunitFileOutlastsAFailure_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("no input") << "check absent.btf --junit work/a.xml";
        QTest::newRow("bad config") << "check two.btf --config many.btf --junit work/a.xml";
        QTest::newRow("bad value") << "check two.btf --from soon --junit work/a.xml";
        QTest::newRow("bad flag") << "check --what two.btf --junit=work/a.xml";
        QTest::newRow("one of two") << "compare two.btf --junit work/a.xml";
        QTest::newRow("by a link") << "check absent.btf --junit work/link";
        QTest::newRow("cannot print") << "check two.btf --junit work/a.xml 1< two.btf";
    }

    void noJunitFileOutlastsAFailure()
    {
        QFETCH(QString, command);
        QCOMPARE(run({"check", "two.btf", "--junit", "work/a.xml"}).status, 0);
        QCOMPARE(run({"check", "--junit", "work/a.xml", "--help"}).status, 0);
        QVERIFY(read("work/a.xml").contains("<testcase"));
        QCOMPARE(shell("ln -s a.xml work/link; \"$CPT\" " + command).status, 2);
        QCOMPARE(shell("ls work").out, "link\n");
    }

    void aPipeIsNeverReplacedOrTakenForEmpty()
    {
        QCOMPARE(shell("mkfifo work/pipe.csv").status, 0);
        QVERIFY(shell("\"$CPT\" export two.btf -o work/pipe.csv & cat work/pipe.csv; wait")
                    .out.contains("Slow"));
        CPT_VERIFY_REFUSED(run({"info", "two.btf", "--config", "work/pipe.csv"}), "it is a pipe");
        QVERIFY(shell("\"$CPT\" check two.btf --junit work/pipe.csv & cat work/pipe.csv; wait")
                    .out.contains("<testsuite"));
        QCOMPARE(shell("test -p work/pipe.csv").status, 0);
    }
};

CPT_TEST(FailuresTest)

} // namespace failures_test

#include "failures_test.moc"
