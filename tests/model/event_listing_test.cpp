#include "model/analysis/listing/event_listing.h"
#include "model/analysis/listing/sql_answer.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace event_listing_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// High preempts Low on core A. Later Low blocks, and Other releases it from core B.
constexpr const char *kTrace = R"(#version 2.3.0
#timeScale ns
0,Timer,0,T,Low,0,activate
10,A,0,T,Low,0,start
40,Timer,0,T,High,0,activate
40,A,0,T,Low,0,preempt
40,A,0,T,High,0,start
60,A,0,T,High,0,terminate
60,A,0,T,Low,0,resume
65,Timer,0,T,Other,0,activate
68,B,0,T,Other,0,start
70,A,0,T,Low,0,wait
80,B,0,T,Low,0,release
85,A,0,T,Low,0,resume
90,B,0,T,Other,0,terminate
100,A,0,T,Low,0,terminate
)";

/// Each of `jobs` rounds gives an activation, a start and an end on each of three cores at once.
QByteArray inLockstep(int jobs)
{
    QString trace = "#version 2.3.0\n#timeScale ns\n";
    for (int job = 0; job < jobs; ++job) {
        for (const auto &[offset, line] : {std::pair{0, "%1,Timer,0,T,T%2,%3,activate\n"},
                                           {3, "%1,C%2,0,T,T%2,%3,start\n"},
                                           {10, "%1,C%2,0,T,T%2,%3,terminate\n"}}) {
            for (int core = 0; core < 3; ++core)
                trace += QString(line).arg(job * 10 + offset).arg(core).arg(job);
        }
    }
    return trace.toUtf8();
}

EntityId entityNamed(const Capture &capture, std::string_view name)
{
    for (const EntityId id : capture.entities.ids()) {
        if (capture.entities[id].name == name)
            return id;
    }
    return EntityId::None;
}

/// Returns each event's time, core, name, kind, length and response time, leaving out idleness.
QStringList listed(ConfiguredStore &store, EventFilter filter = {},
                   TimeRange range = TimeRange::all())
{
    ResultTable table;
    eventListing(store.capture(), filter)->writeTo(store, range, table);
    for (std::vector<TableValue> &row : table.rows)
        row = {row[0], row[1], row[2], row[3], row[5], row[6]};
    QStringList rows = rowsOf(table);
    rows.removeIf([](const QString &row) { return row.contains("idle", Qt::CaseInsensitive); });
    return rows;
}

Inspection leadOf(ConfiguredStore &store, const char *sql)
{
    const ResultTable table = answerSql(store, sql, TimeRange::all(), 1).table;
    return inspectRow(store, RowAddress::of(table.columns, table.rows.at(0), store.capture()));
}

} // namespace

class EventListingTest : public QObject {
    Q_OBJECT

private slots:
    void givesBackTheEventsOfTheTrace()
    {
        Imported trace(kTrace);
        QCOMPARE(listed(trace.store()),
                 (QStringList{
                     "0 - Low activated - -", "10 A Low started 30 -", "40 - High activated - -",
                     "40 A Low preempted - -", "40 A High started 20 -", "60 A High finished - 20",
                     "60 A Low resumed 10 -", "65 - Other activated - -", "68 B Other started 22 -",
                     "70 A Low blocked 10 -", "80 - Low released - -", "85 A Low resumed 15 -",
                     "90 B Other finished - 25", "100 A Low finished - 100"}));
    }

    void filtersByTaskCoreAndRange()
    {
        Imported trace(kTrace);
        ConfiguredStore &store = trace.store();
        QCOMPARE(listed(store, {.entity = entityNamed(store.capture(), "High")}),
                 (QStringList{"40 - High activated - -", "40 A High started 20 -",
                              "60 A High finished - 20"}));
        QCOMPARE(listed(store, {.core = CoreId{1}}),
                 (QStringList{"68 B Other started 22 -", "90 B Other finished - 25"}));
        QCOMPARE(listed(store, {}, {Time(70ns), Time(85ns)}),
                 (QStringList{"70 A Low blocked 10 -", "80 - Low released - -"}));
    }

    void theEndOfTheCaptureIsNoPreemption()
    {
        Imported trace(QByteArray(kTrace).replace("100,A,0,T,Low,0,terminate\n", ""));
        QCOMPARE(listed(trace.store()).mid(11),
                 (QStringList{"85 A Low resumed 5 -", "90 B Other finished - 25"}));
    }

    void pagesJoinUpInBothDirections()
    {
        constexpr int jobs = 1100; // This is more than a chunk holds.
        Imported trace(inLockstep(jobs));
        ConfiguredStore &store = trace.store();
        QCOMPARE(listed(store).size(), jobs * 9);

        const auto listing = eventListing(store.capture());
        ResultTable whole;
        listing->writeTo(store, TimeRange::all(), whole);
        for (const Direction direction : {Direction::Later, Direction::Earlier}) {
            const bool later = direction == Direction::Later;
            QStringList joined;
            Page page{.more = true};
            for (RowPosition from = later ? RowPosition::first() : RowPosition::pastLast();
                 page.more;) {
                page = listing->read(store, {from, direction, 47});
                ResultTable part;
                for (const ListedRow &row : page.rows)
                    part.addRow(row.figures);
                joined = later ? joined + rowsOf(part) : rowsOf(part) + joined;
                from = later ? page.rows.back().place.following() : page.rows.front().place;
            }
            QCOMPARE(joined, rowsOf(whole));
        }
    }

    void aRowOfSqlLeadsToWhatItShows()
    {
        Imported trace(kTrace);
        ConfiguredStore &store = trace.store();
        const TimeRange firstSlice{Time(10ns), Time(40ns)};
        const TimeRange wholeJob{Time(0ns), Time(100ns)};
        QCOMPARE(leadOf(store, "SELECT * FROM slice WHERE start_ns = 10").span(), firstSlice);
        QCOMPARE(leadOf(store, "SELECT 0 AS core_id, 10 AS start_ns").span(), firstSlice);
        QCOMPARE(leadOf(store, "SELECT * FROM job WHERE start_ns = 10").span(), wholeJob);
        QCOMPARE(leadOf(store, "SELECT entity_id, activate_ns FROM job WHERE start_ns = 10").span(),
                 wholeJob);

        const Inspection wait = leadOf(store, "SELECT * FROM wait");
        QCOMPARE(wait.entity, entityNamed(store.capture(), "Low"));
        QVERIFY(!wait.span());
        QVERIFY(leadOf(store, "SELECT 4294967296 AS entity_id, -1 AS core_id, 9 AS ts_ns").empty());
    }
};

CPT_TEST(EventListingTest)

} // namespace event_listing_test

#include "event_listing_test.moc"
