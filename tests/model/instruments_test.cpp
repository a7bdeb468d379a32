#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace instruments_test {

using namespace cpt;
using namespace cpt::test;

namespace {

struct Edge {
    int us;
    std::uint64_t cycles;
    std::uint64_t refills = 0;
};

/// Returns a trace in which task A runs from each edge with an even index to the next edge.
QByteArray trace(const std::vector<Edge> &edges)
{
    QString text = "#version 2.3.0\n#timeScale us\n";
    bool starts = true;
    for (const auto &[us, cycles, refills] : edges) {
        text += QString("%1,C,0,SIG,cycles,0,write,%2\n%1,C,0,SIG,refills,0,write,%3\n")
                    .arg(us)
                    .arg(cycles)
                    .arg(refills);
        text += QString(starts ? "%1,S,0,T,A,,activate\n%1,C,0,T,A,,start\n"
                               : "%1,C,0,T,A,,terminate\n")
                    .arg(us);
        starts = !starts;
    }
    return text.toUtf8();
}

/// Returns the count of each slice of A, with a + if that is only a lower bound.
QString countsOf(Imported &capture, const char *counter = "cycles")
{
    return capture.answer(
        QString("SELECT delta || iif(quality = 'exact', '', '+') FROM slice_counter JOIN entity ON "
                "id = entity_id WHERE name = 'A' AND counter = '%1' ORDER BY start_ns")
            .arg(counter));
}

Imported imported(const std::vector<Edge> &edges, unsigned bits)
{
    DecodeOptions options;
    options.counters = {{"cycles", bits}, {"refills", bits}};
    return Imported(trace(edges), options);
}

/// Returns the edges of six jobs, in the first `jobs` of which the second counter advances.
std::vector<Edge> ceasingAfter(std::uint64_t jobs)
{
    std::vector<Edge> edges(12);
    for (std::uint64_t edge = 0; edge < edges.size(); ++edge)
        edges[edge] = {500 * static_cast<int>(edge), 50'000 * edge, 10 * std::min(edge, 2 * jobs)};
    return edges;
}

constexpr std::uint64_t kWrap = std::uint64_t{1} << 32U;

} // namespace

/// Tests clocks and counters that break down. The core runs at 100 cycles a microsecond.
class InstrumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aWrapIsExactOnlyAtTheDeclaredWidth()
    {
        const std::vector<Edge> edges{{0, kWrap - 150'000, 1},
                                      {500, kWrap - 100'000, 2},
                                      {1000, kWrap - 50'000, 3},
                                      {2000, 50'000, 4}};
        Imported narrow = imported(edges, 32);
        QCOMPARE(countsOf(narrow), "50000; 100000");
        QCOMPARE(narrow.problems(), "");
        Imported wide = imported(edges, 64);
        QCOMPARE(countsOf(wide), "50000; 0+");
        QCOMPARE(wide.problems(), "CounterJumped");
    }

    void aReadingThatIsTooWideIsNotMasked()
    {
        Imported capture = imported({{0, 100, 100}, {100, 10'100, 200'100}}, 16);
        QCOMPARE(countsOf(capture, "refills"), "3392+");
        QCOMPARE(capture.problems(), "CounterTooWide");
    }

    void aResetIsNoWrap()
    {
        Imported capture = imported({{0, 1'000'000, 1},
                                     {500, 1'050'000, 2},
                                     {1000, 1'100'000, 3},
                                     {1500, 20'000, 4},
                                     {2000, 70'000, 5},
                                     {2500, 120'000, 6}},
                                    32);
        QCOMPARE(countsOf(capture), "50000; 0+; 50000");
        QCOMPARE(countsOf(capture, "refills"), "1; 1; 1");
    }

    void aTornReadingSpoilsBothItsSides()
    {
        // A second is long enough for 2^32 cycles to look possible, until the next reading falls.
        constexpr std::uint64_t start = 2 * kWrap;
        for (const std::uint64_t torn :
             {start + 100'000'000 + kWrap, start + 100'000'000 - kWrap}) {
            Imported capture = imported({{0, start, 1},
                                         {1'000'000, torn, 2},
                                         {1'000'000, torn, 2},
                                         {2'000'000, start + 200'000'000, 3},
                                         {2'000'500, start + 200'050'000, 4},
                                         {2'001'000, start + 200'100'000, 5}},
                                        64);
            QCOMPARE(countsOf(capture), "0+; 0+; 50000");
        }
    }

    void countersThatStopTakeTheSliceBeforeWithThem()
    {
        Imported capture = imported({{0, 0, 0},
                                     {500, 50'000, 7},
                                     {1000, 100'000, 7},
                                     {1500, 120'000, 9},
                                     {2000, 120'000, 9},
                                     {2500, 120'000, 9},
                                     {3000, 130'000, 9},
                                     {3500, 180'000, 9},
                                     {4000, 230'000, 9},
                                     {4500, 280'000, 9}},
                                    32);
        QCOMPARE(countsOf(capture), "50000; 20000+; 0+; 50000+; 50000");
        QCOMPARE(countsOf(capture, "refills"), "7; 2+; 0+; 0+; 0");
        QCOMPARE(capture.problems(), "CounterStalled");
    }

    void anEventThatAlwaysCameCannotJustCease()
    {
        const auto refillsAfter = [](std::uint64_t jobsWithRefills) {
            Imported capture = imported(ceasingAfter(jobsWithRefills), 32);
            return countsOf(capture, "refills");
        };
        QCOMPARE(refillsAfter(4), "10; 10; 10; 10+; 0+; 0+");
        QCOMPARE(refillsAfter(1), "10; 0; 0; 0; 0; 0"); // The cache is warm.
    }

    void aCounterThatNeverMovesMeasuresNothing()
    {
        Imported capture = imported({{0, 0, 5}, {500, 50'000, 5}}, 32);
        QCOMPARE(countsOf(capture), "50000");
        QCOMPARE(countsOf(capture, "refills"), "0+");
    }

    void pageFaultsMayCeaseOrNeverCome()
    {
        const auto faultsAfter = [](std::uint64_t jobsWithFaults) {
            DecodeOptions options;
            options.counters = {{"cycles", 32}, {"page-faults", 32}};
            Imported capture(trace(ceasingAfter(jobsWithFaults)).replace("refills", "page-faults"),
                             options);
            return countsOf(capture, "page-faults") + capture.problems();
        };
        QCOMPARE(faultsAfter(4), "10; 10; 10; 10; 0; 0");
        QCOMPARE(faultsAfter(0), "0; 0; 0; 0; 0; 0");
    }

    void cyclesShowThatTheClockStopped()
    {
        Imported capture = imported({{0, 0, 1},
                                     {5, 500, 2},
                                     {10, 1000, 3},
                                     {10, 900'000, 4},
                                     {20, 901'000, 5},
                                     {25, 901'500, 6}},
                                    32);
        QCOMPARE(capture.problems(), "ClockStalled");
        QCOMPARE(capture.answer("SELECT cet_ns FROM job WHERE complete"), "5000; 5000");
    }

    void aCoarseClockHasNotStopped()
    {
        // Four jobs of 100 us start in each step of a clock that counts milliseconds.
        std::vector<Edge> edges;
        for (int us = 0; us < 20'000; us += 250) {
            for (const int at : {us + 200, us + 300})
                edges.push_back({at / 1000 * 1000, static_cast<std::uint64_t>(at) * 100,
                                 static_cast<std::uint64_t>(at)});
        }
        QCOMPARE(imported(edges, 32).problems(), "");
    }

    void aClockThatNeverRunsGivesNoTimes()
    {
        Imported capture = imported({{0, 0, 1}, {0, 50'000, 2}}, 32);
        QCOMPARE(capture.answer("SELECT cet_ns, rt_ns, complete FROM job"), "- - 1");
        QCOMPARE(countsOf(capture), "50000");
    }
};

CPT_TEST(InstrumentsTest)

} // namespace instruments_test

#include "instruments_test.moc"
