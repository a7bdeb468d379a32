// These tests cover BTF from spreadsheets, BTF with damage, and tasks that are called idle.
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "tests/support/imported.h"

#include "tests/support/runner.h"

namespace btf_test {

using namespace cpt;
using test::Imported;

namespace {

constexpr const char *kSlices = "SELECT start_ns, end_ns FROM slice JOIN entity ON id = entity_id "
                                "WHERE kind = 'task' ORDER BY 1";

/// Returns BTF in which a task starts and terminates by turns at the bar-separated `times`.
QByteArray runsAt(const char *unit, const QByteArray &times, char separator = ';')
{
    QByteArray text = QByteArray("#timescale ") + unit + '\n';
    int index = 0;
    for (const QByteArray &time : times.split('|'))
        text += time
            + (index++ % 2 == 0 ? QByteArray(",Core_0,0,T,A,0,start\n")
                                : QByteArray(",Core_0,0,T,A,0,terminate\n"))
                  .replace(',', separator);
    return text;
}

QByteArray withLine(const QByteArray &line)
{
    return runsAt("ns", "10|20|30|40", ',').replace("\n30,", '\n' + line + "\n30,");
}

/// Returns the stretches of the problem, as "20 30".
QString stretchesOf(const QByteArray &content, ProblemKind kind)
{
    Imported imported(content);
    for (const Problem &problem : imported.store().capture().problems) {
        if (problem.kind != kind)
            continue;
        QStringList stretches;
        for (const TimeRange stretch : problem.stretches)
            stretches << QString("%1 %2").arg(toNs(stretch.start)).arg(toNs(stretch.end));
        return stretches.empty() ? "anywhere" : stretches.join("; ");
    }
    return "absent";
}

QString kindOfIdle1(const QByteArray &rows, const std::vector<std::string> &idleTasks = {})
{
    Imported imported("#timescale us\n0,Core_0,0,T,A,0,start\n10,Core_0,0,T,A,0,terminate\n" + rows,
                      {.idleTasks = idleTasks});
    return imported.answer("SELECT kind FROM entity WHERE name = 'Idle_1' UNION ALL "
                           "SELECT kind FROM problem WHERE code = 'idle-assumed'");
}

} // namespace

class BtfTest : public QObject {
    Q_OBJECT

private slots:
    void timesReadAsASpreadsheetWritesThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("decimal commas") << runsAt("ms", "0,5|1,25|12|1234,5");
        QTest::newRow("with tabs") << runsAt("ms", "0,5|1,25|12|1234,5", '\t');
        QTest::newRow("in quotes") << runsAt("ms", R"("0,5"|"1,25"|12|"1234,5")", ',');
        QTest::newRow("all in quotes") << runsAt("ms", R"("0,5"|"1,25"|"12"|"1234,5")");
        QTest::newRow("three decimals") << runsAt("ms", "0,500|1,250|12,000|1.234,500");
        QTest::newRow("three after a point") << runsAt("ms", "0.500|1.250|12.000|1234.500");
        QTest::newRow("German thousands") << runsAt("us", "500|1.250|12.000|1.234.500");
        QTest::newRow("English thousands")
            << runsAt("us", R"(500|"1,250"|"12,000"|"1,234,500")", ',');
        QTest::newRow("French thousands") << runsAt("us", "500|1\u202f250|12\u00a0000|1 234 500");
        QTest::newRow("Swiss thousands") << runsAt("us", "500|1'250|12\u2019000|1'234'500");
        QTest::newRow("exponents with all digits")
            << runsAt("us", "5.000000E+02|1.250000E+03|1.200000E+04|1.234500E+06", ',');
        QTest::newRow("small times") << runsAt("s", "5E-04|1,25E-03|0,012|1,2345");
    }

    void timesReadAsASpreadsheetWritesThem()
    {
        QFETCH(QByteArray, content);
        Imported imported(content);
        QCOMPARE(imported.answer(kSlices), "500000 1250000; 12000000 1234500000");
        QCOMPARE(imported.problems(), "");
    }

    void theOrderOfTimesCanTellWhatAMarkMeans()
    {
        QCOMPARE(Imported(runsAt("ns", "900|1.250")).answer(kSlices), "900 1250");
        QCOMPARE(Imported(runsAt("us", "1,250|2")).answer(kSlices), "1250 2000");
        QCOMPARE(Imported(runsAt("us", "1.250|2.500", ',')).answer(kSlices), "1250 2500");
        for (const char *times : {"1,250|2,500", "1.250|2.500"})
            QCOMPARE(test::errorOf([&] { Imported(runsAt("us", times)).problems(); }),
                     ErrorCode::AmbiguousTimes);
    }

    void valuesAndInstancesHaveSeparatorsToo()
    {
        Imported imported("#timescale ns\n1;Core_0;1.000;SIG;v;1.000;write;1.500\n"
                          "2;Core_0;0;SIG;v;0;write;2.000.000\n3;Core_0;0;SIG;v;0;write;7,0\n");
        QCOMPARE(imported.answer("SELECT value FROM point ORDER BY ts_ns"), "1500; 2000000; 7");
        QVERIFY(Imported(withLine("25,Core_0,0,SIG,v,0,write,1.23457E+11"))
                    .problems()
                    .contains("UnreadableValues"));
    }

    void roundedTimesAreReported()
    {
        // Six digits of twelve are left, so each time may be off by a million.
        QCOMPARE(stretchesOf(runsAt("ns", "5|6|1.23457E+11|1.235E+11"), ProblemKind::TimesRounded),
                 "123456000000 123501000000");
        QCOMPARE(hiddenBy(ProblemKind::TimesRounded), Hides::Timing);

        const QByteArray fifteenDigits = runsAt("ns;;;", "1700000000123450000|1700000000123470000");
        QCOMPARE(stretchesOf(fifteenDigits, ProblemKind::TimesRounded),
                 "1700000000123440000 1700000000123480000");
        QCOMPARE(Imported(fifteenDigits + runsAt("ns", "1700000000123471000")).problems(), "");
    }

    void anUnreadableRowLiesBetweenItsNeighbours()
    {
        for (const char *line : {"2x,Core_0,0,T,B,0,start", "25,Core_0,0,T", "booting...",
                                 "####,Core_0,0,T,B,0,start", "#VALUE!,Core_0,0,T,B,0,start"})
            QCOMPARE(stretchesOf(withLine(line), ProblemKind::UnreadableRows), "20 30");
        QCOMPARE(stretchesOf(withLine("noise") + runsAt("ns", "1|2"), ProblemKind::UnreadableRows),
                 "anywhere");
        QCOMPARE(
            stretchesOf(withLine("20,000,001,Core_0,0,T,B,0,start"), ProblemKind::UnreadableRows),
            "anywhere");
    }

    void whatCannotBeARowHidesNothing()
    {
        const QByteArray plain = runsAt("ns", "10|20", ',');
        QCOMPARE(Imported("2031-01-05 run 5 on rig 2\n" + plain).problems(), "");
        QCOMPARE(Imported(withLine("Time,Source,SourceInstance,Type,Target,TargetInstance,Event"))
                     .problems(),
                 "");
        QCOMPARE(Imported(withLine("#25,Core_0,0,T,B,0,start")).problems(), "");
        QCOMPARE(Imported(plain + "Checked by QA,,,,,,\n").problems(), "TextAfterRows");
    }

    void aLastLineThatIsCutIsNoDamage()
    {
        const QByteArray last = "40,Core_0,0,T,A,0,terminate";
        for (qsizetype size = 1; size < last.size(); ++size)
            QCOMPARE(Imported(runsAt("ns", "10|20|30", ',') + last.first(size)).problems(),
                     "EndsInRecord");
        QCOMPARE(Imported(runsAt("ns", "10|20|30", ',') + "4x" + last.sliced(2)).problems(),
                 "UnreadableRows");
    }

    void anUnknownEventHidesEventsOnlyIfItMayBeScheduling()
    {
        for (const char *line :
             {"25,Core_0,0,T,A,0,termnate", "25,Core_0,0,I,B,0,sta", "25,Core_0,0,TSK,A,0,start"})
            QCOMPARE(stretchesOf(withLine(line), ProblemKind::UnknownScheduling), "25 25");
        QCOMPARE(Imported(withLine("25,Core_0,0,BUS,can,0,send")).problems(), "UnknownEvents");
        QCOMPARE(hiddenBy(ProblemKind::UnknownScheduling), Hides::Events);
        QCOMPARE(hiddenBy(ProblemKind::UnknownEvents), Hides::Nothing);
    }

    void aNameAloneDecidesIdlenessOnlyWhereTheRowsCannot()
    {
        const QByteArray fills = "11,Core_0,0,T,Idle_1,0,start\n90,Core_0,0,T,Idle_1,0,terminate\n";
        const QByteArray job = "10,Stim,0,T,Idle_1,0,activate\n" + fills;
        const QByteArray late = "60,Core_0,0,T,Idle_1,0,start\n90,Core_0,0,T,Idle_1,0,preempt\n";
        QCOMPARE(kindOfIdle1(fills), "idle; IdleByName");
        QCOMPARE(kindOfIdle1(job), "task; BusyDespiteName");
        QCOMPARE(kindOfIdle1(late), "task; BusyDespiteName");
        QCOMPARE(kindOfIdle1(fills, {"idle*", "!Idle_1"}), "task");
        QCOMPARE(kindOfIdle1(job, {"Idle_1"}), "idle");
    }
};

CPT_TEST(BtfTest)

} // namespace btf_test

#include "btf_test.moc"
