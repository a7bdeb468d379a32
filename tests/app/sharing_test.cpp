// Tests what the files that users share with others hold, and what they must not hold.
#include "tests/app/program.h"
#include "tests/app/store_surgery.h"

#include <QXmlStreamReader>

#include "tests/support/runner.h"

namespace sharing_test {

using namespace cpt::test;

namespace {

constexpr const char *kSamples = R"(app 7/7 [000] 1.000000: 1000 cycles:
	1000 work (/home/secret/bin/app)
  /home/secret/src/work.c:12

app 7/7 [000] 1.001000: 1000 cycles:
	1000 rest (/home/secret/bin/app)
  C:\secret\rest.c:5

)";

} // namespace

class SharingTest : public QObject, private Program {
    Q_OBJECT

    static void listOutputs()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        for (const QString row :
             {"import -o out.cptdb", "export -o out.btf", "export -o out.json", "export -o out.csv",
              "export -o out.sqlite", "render -o out.svg", "report -o out.html",
              "model -o out.json", "check --junit out.xml"})
            QTest::addRow("%s", qPrintable(row)) << row << row.section(' ', -1);
    }

private slots:
    void initTestCase()
    {
        write("secret/run.btf", QByteArray(kTwoTasks).replace("%1", "Quick") + "1001,no row\n");
        write("secret/System.map", "00001000 T main\n");
        write("secret/counterpoint.toml",
              "# A secret remark\nelf = '" + m_folder.filePath("secret/System.map").toUtf8()
                  + "'\noffsets = ['secret/other.btf=1ms']\n"
                    "[[task]]\nname = 'Slow' # secret too\ndeadline = '2ms'\n"
                    "[[task]]\nname = 'Absent'\ndeadline = '2ms'\n");
    }

    void noOutputHoldsAFolderOrAComment_data() { listOutputs(); }

    void noOutputHoldsAFolderOrAComment()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        for (const QString &input :
             {QString("secret/run.btf"), m_folder.filePath("secret/run.btf")}) {
            QVERIFY(shell("rm -f out.*; \"$CPT\" " + command + ' ' + input).status < 2);
            QVERIFY(!read(output).isEmpty());
            QVERIFY(!read(output).contains("secret"));
            QVERIFY(!read(output).contains(m_folder.path().toUtf8()));
        }
    }

    void aReportHasFileNamesAndTheSettings()
    {
        QCOMPARE(run({"report", "secret/run.btf", "-o", "a.html"}).status, 0);
        for (const char *part : {">run.btf<", ">counterpoint.toml<", "--elf System.map",
                                 "[[task]]\nname = &quot;Slow&quot;\ndeadline = &quot;2ms&quot;"})
            QVERIFY2(read("a.html").contains(part), part);
        QCOMPARE(answer("secret/run.btf",
                        "SELECT substr(arguments, 1, 7) FROM problem WHERE code = 'damaged'"),
                 "run.btf");
    }

    void aReportNamesAConfigWhoseFolderIsNotUtf8()
    {
        QCOMPARE(shell("D=$(printf 'caf\\351'); cp -r secret $D; \"$CPT\" report $D/run.btf "
                       "--sections settings -o latin.html")
                     .status,
                 0);
        QVERIFY(read("latin.html").contains(">counterpoint.toml<"));
    }

    void placesInTheCodeHaveFileNames()
    {
        write("perf.txt", kSamples);
        QCOMPARE(answer("perf.txt", "SELECT module, file, line FROM code_place ORDER BY line"),
                 "app,rest.c,5; app,work.c,12");
    }

    void pathsInAnOlderStoreGoNoFurther()
    {
        write("perf.txt", kSamples);
        QCOMPARE(run({"import", "perf.txt", "-o", "older.cptdb"}).status, 0);
        QVERIFY(alterStore(
            m_folder.filePath("older.cptdb"),
            "UPDATE code_place SET file = '/home/secret/' || file;"
            "INSERT INTO problem VALUES('damaged', 'warning', 1, NULL, 'In ../secret/perf.txt: no "
            "\"/my secret/x\"', 'BadTail', '../secret/perf.txt\nno \"/my secret/x\"\n')"));
        QCOMPARE(run({"export", "older.cptdb", "-o", "older.sqlite"}).status, 0);
        QCOMPARE(run({"report", "older.cptdb", "-o", "older.html"}).status, 0);
        QVERIFY(read("older.sqlite").contains("In perf.txt: no \"x\""));
        for (const char *output : {"older.sqlite", "older.html"}) {
            QVERIFY2(read(output).contains("work.c") || read(output).contains(">work<"), output);
            QVERIFY2(!read(output).contains("secret"), output);
        }
    }

    void markupHoldsOnlyLegalCharacters()
    {
        writeTwoTasks(m_folder,
                      "a\xEF\xBF\xBE"
                      "b\xEF\xBF\xBF"
                      "c\x01",
                      "odd.btf");
        write("odd.toml",
              "[[task]]\nname = '*'\ndeadline = '2ms'\n"
              "[[budget]]\ntask = \"x\\u0001\\uFFFE\"\nmetric = 'cet'\nmax = '1s'\n");
        for (const QString command :
             {"render -o odd.svg", "check --junit odd.xml", "report -o odd.html"}) {
            QVERIFY(shell("\"$CPT\" " + command + " odd.btf --config odd.toml").status < 2);
            const QByteArray bytes = read(command.section(' ', -1));
            QVERIFY(bytes.contains("Slow"));
            for (const char *illegal : {"\xEF\xBF\xBE", "\xEF\xBF\xBF", "\x01"})
                QVERIFY2(!bytes.contains(illegal), qPrintable(command));
            QXmlStreamReader xml(bytes);
            while (!command.endsWith("html") && !xml.atEnd())
                xml.readNext();
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        }
    }
};

CPT_TEST(SharingTest)

} // namespace sharing_test

#include "sharing_test.moc"
