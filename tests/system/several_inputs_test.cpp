#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace several_inputs_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

class SeveralInputsTest : public QObject {
    Q_OBJECT

    /// Writes a trace of one task that runs from 10 to 30 us.
    Path input(const char *name, const char *core, const char *task)
    {
        return m_scratch.write(
            name,
            QString("#timeScale us\n10,%1,0,T,%2,0,start\n30,%1,0,T,%2,0,terminate\n")
                .arg(core, task)
                .toUtf8());
    }

    static QString slices(Imported &imported)
    {
        return imported.answer("SELECT c.name, e.name, start_ns / 1000, end_ns / 1000 FROM slice "
                               "JOIN core c ON c.id = core_id JOIN entity e ON e.id = entity_id "
                               "WHERE kind = 'task' ORDER BY 1, 3");
    }

    Scratch m_scratch;

private slots:
    void movesEachInputByItsOffset()
    {
        Imported both(
            {{input("a.btf", "Core_0", "A"), input("b.btf", "Core_1", "B")},
             {.offsets = {*OffsetOption::parse("b.btf=-15us"), *OffsetOption::parse("1 = +1ms")}}});
        QCOMPARE(slices(both), "Core_0 A 1010 1030; Core_1 B -5 15");
        QCOMPARE(both.problems(), "");
    }

    void joinsPartsThatFollowEachOther()
    {
        Imported both({{input("a.btf", "Core_0", "A"), input("b.btf", "Core_0", "A")},
                       {.offsets = {{"2", 100us}}}});
        QCOMPARE(slices(both), "Core_0 A 10 30; Core_0 A 110 130");
        QCOMPARE(both.answer("SELECT count(*) FROM entity WHERE name = 'A'"), "1");
    }

    void theTimeBetweenTwoPartsIsALoss()
    {
        Imported both({{input("xa.btf", "Core_0", "A"), input("a.btf", "Core_0", "A")},
                       {.offsets = {{"2", 100us}}}});
        QCOMPARE(both.answer("SELECT start_ns, end_ns FROM loss"), "30000 110000");
        QCOMPARE(both.answer("SELECT source FROM capture"), "xa.btf, a.btf");
    }

    /// At 400 MHz, 16 bits can wrap in each millisecond between readings.
    void aClockThatIsDeclaredLateJudgesEarlierCounts()
    {
        QByteArray early = "#timeScale us\n";
        for (int job = 0; job < 6000; ++job)
            early += QString("%1,Core_0,0,SIG,refills,0,write,%3\n%1,Core_0,0,T,A,0,start\n"
                             "%2,Core_0,0,SIG,refills,0,write,%4\n%2,Core_0,0,T,A,0,terminate\n")
                         .arg(2000 * job)
                         .arg(2000 * job + 1000)
                         .arg(2000 * job % 65'536)
                         .arg((2000 * job + 1000) % 65'536)
                         .toUtf8();
        const QByteArray late = "#timeScale s\n#counterpoint clock ns 400000000\n"
                                "20,Core_0,0,T,A,0,start\n21,Core_0,0,T,A,0,terminate\n";
        Imported both({{m_scratch.write("early.btf", early), m_scratch.write("late.btf", late)},
                       {.counters = {{"refills", 16}}}});
        QCOMPARE(both.problems(), "CounterAmbiguous");
    }

    void keepsApartTwoStoriesOfOneCore()
    {
        Imported both({{input("a.btf", "Core_0", "A"), input("b.btf", "Core_0", "A")},
                       {.offsets = {{"2", 5us}}}});
        QCOMPARE(slices(both), "Core_0 A 10 30; b.btf: Core_0 A 15 35");
        QCOMPARE(both.answer("SELECT count(*) FROM entity WHERE name = 'A'"), "2");
        QCOMPARE(both.problems(), "InputKeptApart");
    }

    void anInputHasItsCoresUntilItsOwnEnd()
    {
        const Path longer = m_scratch.write(
            "long.btf", "#timeScale us\n0,Core_0,0,T,A,0,start\n50,Core_1,0,T,B,0,start\n");
        Imported both({{input("short.btf", "Core_0", "C"), longer}});
        QCOMPARE(slices(both), "Core_0 C 10 30; long.btf: Core_0 A 0 50");
    }

    void reportsAnOffsetForNoInput()
    {
        Imported one({{input("a.btf", "Core_0", "A")}, {.offsets = {{"c.btf", 5us}}}});
        QCOMPARE(slices(one), "Core_0 A 10 30");
        QCOMPARE(one.problems(), "UnknownInputInConfig");
        QVERIFY(!OffsetOption::parse("5us") && !OffsetOption::parse("a=soon"));
    }
};

CPT_TEST(SeveralInputsTest)

} // namespace several_inputs_test

#include "several_inputs_test.moc"
