// Tests counterpoint-record as a file, and against `counterpoint record`. The guest tests run the
// builds for Arm.

#include "tests/app/program.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

namespace small_recorder_test {

using cpt::test::Outcome;

class SmallRecorderTest : public QObject, private cpt::test::Program {
    Q_OBJECT

    Outcome small(const QString &arguments) { return shell("'" CPT_RECORDER "' " + arguments); }
    Outcome large(const QString &arguments)
    {
        return shell("LC_ALL=C.UTF-8 \"$CPT\" record " + arguments);
    }

private slots:
    void isStaticAndForItsMachine_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("header");
        if (CPT_RECORDER_IS_STATIC)
            QTest::newRow("native") << CPT_RECORDER << "EXEC";
        QTest::newRow("arm64") << CPT_RECORDERS "/arm64/bin/counterpoint-record"
                               << "ELF64.*Machine: +AArch64";
        QTest::newRow("armv7") << CPT_RECORDERS "/armv7/bin/counterpoint-record"
                               << "ELF32.*Machine: +ARM\n.*hard-float";
    }

    void isStaticAndForItsMachine()
    {
        QFETCH(const QString, program);
        QFETCH(const QString, header);
        if (!QFile::exists(program))
            QSKIP("Its cross compiler is not installed.");
        const QString told = shell("LC_ALL=C readelf -hl '" + program + '\'').out;
        const QRegularExpression expected(header, QRegularExpression::DotMatchesEverythingOption);
        QVERIFY2(told.contains(expected) && told.contains(" LOAD "), qPrintable(told));
        QVERIFY2(!told.contains("INTERP") && !told.contains("DYNAMIC"), qPrintable(told));
    }

    void bothRefuseInTheSameWords_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *arguments, const char *words) {
            QTest::newRow(arguments) << arguments << words;
        };
        row("-- true", "--output is required");
        row("-o - -- true", "is not a file's name");
        row("-o a", "Say what to record");
        row("-o a --pid 5 -- true", "excludes a command");
        row("-o a --pid 5 6", "takes one process");
        row("-o a --pid 0", "is not the number of one process");
        row("-o a --pid '5 6'", "is not the number of one process");
        row("-o a --pid 4294967297", "is not the number of one process");
        for (const char *time : {"10", "0s", "1.2.3s", "1,5s", "s", "9999999h", "-1s"})
            QTest::newRow(time) << QString("-o a --duration=%1 -- true").arg(time)
                                << "is not a time with its unit";
        row("-o a --function lib.so: -- true", "is not a function's name");
        row("-o a --function -- true", "is not a function's name");
        row("-o a --switches-only --system -- true", "excludes");
        row("-o a --switches-only --events nonsense -- true", "There is no event called");
        row("-o absent/a --switches-only -- true", "Cannot write absent/a");
    }

    void bothRefuseInTheSameWords()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, words);
        Outcome outcome = small(arguments);
        CPT_VERIFY_REFUSED(outcome, words);
        QCOMPARE(outcome.err.replace("counterpoint-record:", "counterpoint:"),
                 large(arguments).err);
        QVERIFY(!exists("a"));
    }

    void replacesOnlyAnEarlierRecording()
    {
        write("notes.txt", "Do not lose this.\n");
        CPT_VERIFY_REFUSED(small("-o notes.txt --switches-only -- true"), "was not replaced");
        QCOMPARE(read("notes.txt"), "Do not lose this.\n");

        for (const QByteArray word : {"[a,b]", "--pid"}) {
            const Outcome outcome = small("-o 'my run' --switches-only -- echo '" + word + '\'');
            if (outcome.err.contains("The kernel allows no recording"))
                QSKIP(qPrintable(outcome.err));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QCOMPARE(outcome.out, word + '\n');
            QVERIFY2(outcome.err.contains("counterpoint stats 'my run'"), qPrintable(outcome.err));
        }
        QCOMPARE(answer("my run", "SELECT count(*) FROM entity WHERE name = 'echo'"), "1");
    }
};

CPT_TEST(SmallRecorderTest)

} // namespace small_recorder_test

#include "small_recorder_test.moc"
