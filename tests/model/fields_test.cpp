#include "model/store/store_reader.h"
#include "model/store/store_writer.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

#include <limits>

namespace fields_test {

using namespace cpt;

namespace {

class Answer final : public TableSink {
public:
    void begin(std::vector<Column>) override {}
    void addRow(std::vector<TableValue> row) override { rows.push_back(std::move(row)); }

    std::vector<std::vector<TableValue>> rows;
};

/// Returns the first value of the answer, as text.
std::string ask(StoreReader &store, const std::string &sql, TimeRange range = TimeRange::all())
{
    Answer answer;
    store.query("SELECT '' || (" + sql + ")", range, answer);
    const auto *text = std::get_if<std::string>(&answer.rows.at(0).at(0).value);
    return text ? *text : "NULL";
}

/// Every seventh event has other names and types than those around it.
std::vector<EventField> fieldsOfEvent(std::int64_t number)
{
    if (number % 7 == 0)
        return {{"n", number},
                {"least", std::numeric_limits<std::int64_t>::min()},
                {"size", "none"},
                {"", ""}};
    return {{"n", number},
            {"ptr", Hex{0xFFFF'8880'0000'0000U - static_cast<std::uint64_t>(number) * 64}},
            {"size", static_cast<double>(number) / 4},
            {"file", "file " + std::to_string(number % 300)}};
}

std::vector<FieldView> viewsOf(const std::vector<EventField> &fields)
{
    std::vector<FieldView> views;
    for (const EventField &field : fields) {
        FieldView &view = views.emplace_back(FieldView{field.name});
        std::visit([&](const auto &value) { view.value = value; }, field.value);
    }
    return views;
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kEvents = 60'000;

    QTemporaryDir m_folder;

    Path pathOf(const char *name) const { return m_folder.filePath(name).toStdString(); }

private slots:
    /// Event n is at n ns, on one of three lanes in turn. Packets lie between those lanes.
    void initTestCase()
    {
        StoredCapture capture;
        const CoreId core = capture.cores.add({"CPU"});
        const EntityId task = capture.entities.add({"Task"});
        const ChannelId first = capture.channels.add({"a", ChannelKind::Mark});
        const ChannelId port = capture.channels.add({"port", ChannelKind::Stimulus});
        const std::array lanes{first, capture.channels.add({"b", ChannelKind::Mark}),
                               capture.channels.add({"c", ChannelKind::Mark})};
        StoreWriter writer(pathOf("events"), capture);
        for (std::int64_t number = 0; number < kEvents; ++number) {
            const ChannelId lane = lanes[static_cast<std::size_t>(number % 3)];
            writer.add(
                Point{.channel = lane,
                      .time = timeAt(number),
                      .entity = number % 2 == 0 ? task : EntityId::None,
                      .core = core,
                      .fields = writer.texts().addFields(lane, viewsOf(fieldsOfEvent(number)))});
            writer.add(Point{port, timeAt(number), number, {.bits = 32}});
        }
        writer.finish(capture, {});
    }

    void fieldsComeBackAsTheyWent()
    {
        StoreReader store(pathOf("events"));
        std::int64_t seen = 0;
        for (const int lane : {0, 2, 3}) {
            for (const Point &point : store.scan<Point>(static_cast<ChannelId>(lane))) {
                QVERIFY(store.fields(point) == fieldsOfEvent(toNs(point.time)));
                QCOMPARE(point.entity == EntityId::None, toNs(point.time) % 2 == 1);
                ++seen;
            }
        }
        QCOMPARE(seen, kEvents);
    }

    /// A quadratic join of this many rows would outlast the test's time limit.
    void tablesJoinFromEitherSide()
    {
        StoreReader store(pathOf("events"));
        for (const char *tables : {"event e JOIN event_field f", "event e CROSS JOIN event_field f",
                                   "event_field f CROSS JOIN event e"})
            QCOMPARE(ask(store,
                         std::string("SELECT count(*) FROM ") + tables
                             + " ON f.event_id = e.id WHERE f.name = 'n' AND f.value = e.ts_ns"),
                     "60000");
        QCOMPARE(
            ask(store, "SELECT min(id) || ' ' || max(id) || ' ' || count(entity_id) FROM event"),
            "1 60000 30000");
        QCOMPARE(ask(store, "SELECT count(*) FROM event WHERE id IN (0, 1, 60000, 60001)"), "2");
        QCOMPARE(ask(store, "SELECT count(*) FROM event_field", {timeAt(10), timeAt(20)}), "40");
    }

    void valuesKeepTheirTypes()
    {
        StoreReader store(pathOf("events"));
        QCOMPARE(ask(store,
                     "SELECT group_concat(f.name || ' ' || typeof(value) || ' ' || value, ', ') "
                     "FROM event e JOIN event_field f ON event_id = id WHERE ts_ns = 1"),
                 "n integer 1, ptr integer -131391639519296, size real 0.25, file text file 1");
    }

    void fieldsPastTheLimitAreCounted()
    {
        StoredCapture capture;
        const ChannelId lane = capture.channels.add({"wide", ChannelKind::Mark});
        StoreWriter writer(pathOf("wide"), capture);
        const std::vector<FieldView> fields(1000, {"x", "line\nbreak"});
        const Point point{.channel = lane, .fields = writer.texts().addFields(lane, fields)};
        writer.add(point);
        writer.finish(capture, {});

        const std::vector<EventField> kept = StoreReader(pathOf("wide")).fields(point);
        QCOMPARE(kept.size(), kMaxFields);
        QCOMPARE(std::get<std::string>(kept.front().value), printable("line\nbreak"));
        QVERIFY(kept.back() == (EventField{"fields_left_out", std::int64_t{751}}));
    }
};

CPT_TEST(FieldsTest)

} // namespace fields_test

#include "fields_test.moc"
