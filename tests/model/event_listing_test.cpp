#include "app/import/event_source.h"
#include "model/analysis/listing/event_listing.h"
#include "model/analysis/listing/search.h"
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

/// Reader waits for a queue. Writer sends twice, which lets Reader preempt it and take both
/// messages. Then Writer logs an event, is suspended, and is deleted.
struct Pipeline final : EventSource {
    Description describe() const override { return {.name = "pipeline", .format = "test"}; }

    void read(DecodeContext &context) override
    {
        using enum ObjectOperation;
        const CoreId core = context.names.core("A");
        const EntityId reader = context.names.entity("r", {"Reader"});
        const EntityId writer = context.names.entity("w", {"Writer"});
        const ObjectId queue = context.names.object("q", {"Queue", ObjectKind::Queue});
        const auto add = [&](std::int64_t ns, EventHead event) {
            event.time = timeAt(ns);
            event.core = core;
            context.events.add(event);
        };
        const auto operate = [&](std::int64_t ns, ObjectOperation operation, std::int64_t level,
                                 ObjectOutcome outcome = ObjectOutcome::Done) {
            add(ns,
                {.value = level,
                 .object = queue,
                 .kind = EventKind::Operation,
                 .operation = operation,
                 .outcome = outcome});
        };
        const auto run = [&](std::int64_t ns, EntityId task, LeaveReason leave) {
            add(ns, {.entity = task, .kind = EventKind::Switch, .leave = leave});
        };
        add(0, {.entity = reader, .kind = EventKind::Wake});
        run(1, reader, LeaveReason::Unstated);
        add(2, {.entity = writer, .kind = EventKind::Wake});
        operate(5, Receive, 0, ObjectOutcome::Blocked);
        run(10, writer, LeaveReason::Finished);
        operate(15, Send, 1);
        add(16, {.entity = reader, .kind = EventKind::Wake});
        operate(18, Send, 2);
        run(20, reader, LeaveReason::Preempted);
        operate(25, Receive, 1);
        operate(30, Receive, 0);
        add(35, {.kind = EventKind::Delay});
        run(40, writer, LeaveReason::Finished);
        const std::array fields{FieldView{"at", Hex{255}}, FieldView{"why", "low battery"}};
        add(45, context.otherEvent("alarm", fields));
        add(50, {.entity = writer, .kind = EventKind::Dormant});
        run(55, context.names.idle(), LeaveReason::Blocked);
        add(70, {.entity = writer, .kind = EventKind::Delete});
        add(80, {});
    }
};

/// Thread 1 logs each event but every 1,000th, which thread 2 logs on another CPU.
QByteArray rareEvents(int count)
{
    QByteArray text;
    for (int number = 1; number <= count; ++number) {
        const int thread = number % 1000 == 0 ? 2 : 1;
        text += QString::asprintf("t%d-%d [00%d] .... 1.%06d: e%d: n=%d who=T%d\n", thread, thread,
                                  thread, number, number % 3, number, thread)
                    .toUtf8();
    }
    return text;
}

/// Returns the rows of these kinds, with the columns that have these keys.
QStringList columnsOf(ConfiguredStore &store, const QStringList &kinds, const QStringList &keys,
                      const EventFilter &filter = {})
{
    ResultTable table;
    eventListing(store.capture(), filter)->writeTo(store, TimeRange::all(), table);
    ResultTable chosen;
    for (const std::vector<TableValue> &row : table.rows) {
        if (!kinds.contains(std::get<std::string>(row[3].value).c_str()))
            continue;
        std::vector<TableValue> &own = chosen.rows.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (keys.contains(table.columns[column].key.c_str()))
                own.push_back(row[column]);
        }
    }
    return rowsOf(chosen);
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
QStringList listed(ConfiguredStore &store, const EventFilter &filter = {},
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

    void listsOperationsWaitsAndFields()
    {
        Imported trace(ImportRequest{.sources = {std::make_shared<Pipeline>()}});
        ConfiguredStore &store = trace.store();
        QCOMPARE(
            columnsOf(store, {"send", "receive"},
                      {"ts_ns", "name", "event", "by", "object", "result", "level"}),
            (QStringList{"5 Reader receive - Queue blocked 0", "15 Writer send - Queue done 1",
                         "18 Writer send - Queue done 2", "25 Reader receive Writer Queue done 1",
                         "30 Reader receive Writer Queue done 0"}));
        QCOMPARE(columnsOf(store, {"waits-for-input", "sleeps", "suspended", "deleted"},
                           {"ts_ns", "name", "event", "length_ns", "object"}),
                 (QStringList{"10 Reader waits-for-input 6 Queue", "40 Reader sleeps 40 -",
                              "50 Writer suspended 20 -", "70 Writer deleted - -"}));
        const QStringList keys{"ts_ns", "core", "name", "by", "fields"};
        QCOMPARE(columnsOf(store, {"mark"}, keys),
                 QStringList{"45 A alarm Writer at=0xff why=low battery"});
        // A lane labels any value but 0.
        QCOMPARE(store.cells(Lane::pointsOf(ChannelId{}), TimeRange::all(), 1ns).at(0).high, 0);
        QCOMPARE(columnsOf(store, {"mark", "send"}, keys, {entityNamed(store.capture(), "Reader")}),
                 QStringList());
    }

    /// Reader's slice is split at 30, where it takes its second message.
    void onlyLosingTheCoreIsAPreemption()
    {
        Imported trace(ImportRequest{.sources = {std::make_shared<Pipeline>()}});
        QCOMPARE(trace.answer("SELECT count(*) FROM slice WHERE start_ns = 30"), "1");
        QCOMPARE(
            columnsOf(trace.store(), {"preempted", "resumed"}, {"ts_ns", "name", "event", "by"}),
            (QStringList{"20 Writer preempted Reader", "40 Writer resumed -"}));
    }

    void findsTheRareEventsOfATaskOrCore()
    {
        Imported trace(rareEvents(9500));
        ConfiguredStore &store = trace.store();
        for (const EventFilter &filter :
             {EventFilter{entityNamed(store.capture(), "t2")}, EventFilter{.core = CoreId{1}}}) {
            const auto listing = eventListing(store.capture(), filter);
            const Page first = listing->read(store, {RowPosition::first(), Direction::Later, 2});
            const Page last =
                listing->read(store, {RowPosition::pastLast(), Direction::Earlier, 2});
            QCOMPARE(first.rows.at(1).place.time, Time(1s + 2ms));
            QCOMPARE(last.rows.at(0).place.time, Time(1s + 8ms));
            QCOMPARE(listed(store, filter).size(), 9);
        }
        QCOMPARE(listed(store, {entityNamed(store.capture(), "t1")}).size(), 9491);
    }

    void searchesTheTextOfFields()
    {
        Imported trace(rareEvents(9500));
        ConfiguredStore &store = trace.store();
        Search search{.inFields = "WHO=t2"};
        for (const ChannelId channel : store.capture().channels.ids())
            search.lanes.push_back(Lane::pointsOf(channel));
        QCOMPARE(search.count(store), 9);

        const auto step = [&](Search::MatchOrder from, Direction direction) {
            return search.next(store, from, direction).value_or(Search::Match{});
        };
        const Search::Match third = step({Time(1s + 2500us)}, Direction::Later);
        QVERIFY(third.item.fields.at(0) == (EventField{"n", std::int64_t{3000}}));
        QCOMPARE(step(third.place, Direction::Later).place.time, Time(1s + 4ms));
        QCOMPARE(step(third.place, Direction::Earlier).place.time, Time(1s + 2ms));
        const Search::Match wrapped = step({Time(1s + 9100us)}, Direction::Later);
        QVERIFY(wrapped.wrapped);
        QCOMPARE(wrapped.place.time, Time(1s + 1ms));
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
