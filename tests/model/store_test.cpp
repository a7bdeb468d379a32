// Tests the store and the analyses, on rows that the test keeps and can recount.

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/inspection.h"
#include "model/analysis/timing/history.h"
#include "model/core/error_codes.h"
#include "model/store/chunks/row_queue.h"
#include "model/store/store_writer.h"
#include "tests/support/imported.h"

#include <QFile>

#include <random>

#include "tests/support/runner.h"

namespace store_test {

using namespace cpt;
using namespace std::chrono_literals;

namespace {

// Two tasks take turns on one core. Every job is one slice, and counts twice a nanosecond.
constexpr std::int64_t kJobs = 20'000;
constexpr std::int64_t kLateJob = 12'346;
constexpr Duration kPeriod = 1000ns;
constexpr Duration kDelay = 10ns;
constexpr Duration kDeadline = 500ns;
constexpr Duration kLateLength = 900ns;
constexpr CoreId kCore{0};
constexpr EntityId kEven{0};
constexpr CounterId kCounter{0};

Slice sliceOfJob(std::int64_t job)
{
    const Time start = Time(job * kPeriod + kDelay);
    const Duration length = job == kLateJob ? kLateLength : 100ns + job % 7 * 10ns;
    Slice slice{static_cast<EntityId>(job % 2), kCore, {start, start + length}};
    slice.counts.known = 1;
    slice.counts.values[0] = static_cast<std::uint64_t>(2 * toNs(length));
    return slice;
}

void writeStore(const Path &path)
{
    Capture capture;
    capture.cores.add({.name = "Core"});
    capture.entities.add({.name = "Even", .kind = EntityKind::Task, .deadline = kDeadline});
    capture.entities.add({.name = "Odd", .kind = EntityKind::Task});
    capture.counters.add({.name = "n"});
    capture.span = {Time(), Time(kJobs * kPeriod)};

    StoreWriter writer(path, capture);
    for (std::int64_t job = 0; job < kJobs; ++job) {
        const Slice slice = sliceOfJob(job);
        writer.add(slice);
        writer.add(Job{.entity = slice.entity,
                       .core = kCore,
                       .activation = slice.span.start - kDelay,
                       .span = slice.span,
                       .cet = slice.span.length(),
                       .slices = 1,
                       .counts = slice.counts});
    }
    writer.finish(capture, {});
}

/// Returns columns of which the last takes `bits` bits.
Columns randomColumns(unsigned bits)
{
    std::mt19937_64 random(bits);
    RowQueue rows;
    for (std::int64_t row = 0; row < 67; ++row) {
        const auto value = static_cast<std::int64_t>(bits == 0 ? 0 : random() >> (64 - bits));
        rows.append(std::array{10 * row - 50, 10 * row - 50 + row % 11, value});
    }
    Columns columns;
    rows.copyTo(columns);
    return columns;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeStore(m_scratch.path("store"));
        m_store.emplace(m_scratch.path("store"));
    }

    /// The rows overlap, touch and may have no length, so they fill several tracks of many chunks.
    void scansAndSeeksFindTheRowsThatOverlapARange()
    {
        StoredCapture capture;
        const EntityId task = capture.entities.add({.name = "Task"});
        std::mt19937 random(1);
        const auto upTo = [&](unsigned most) { return Duration(random() % (most + 1)); };
        std::vector<TimeRange> spans;
        for (Time start; spans.size() < 9000; start += upTo(2))
            spans.push_back({start, start + upTo(3)});
        std::ranges::stable_sort(spans, {}, &TimeRange::end);
        StoreWriter writer(m_scratch.path("overlapping"), capture);
        for (const TimeRange span : spans)
            writer.add(Wait{task, span, span.length() > 1ns ? task : EntityId::None});
        writer.finish(capture, {});

        StoreReader store(m_scratch.path("overlapping"));
        const auto key = [](TimeRange span) { return std::pair(span.start, span.end); };
        std::ranges::sort(spans, {}, key);
        Scan<Wait> seeking = store.scan<Wait>(task);
        for (int round = 0; round < 400; ++round) {
            const Time start = timeAt(-5) + upTo(9200);
            const TimeRange range{start, start + upTo(round % 10 == 0 ? 4000 : 4)};
            std::vector<TimeRange> expected;
            std::ranges::copy_if(spans, std::back_inserter(expected),
                                 [&](TimeRange span) { return range.overlaps(span); });
            Scan<Wait> fresh = store.scan<Wait>(task, range);
            for (Scan<Wait> *scan : {&fresh, &seeking.seek(range)}) {
                std::vector<TimeRange> found;
                for (const Wait &wait : *scan) {
                    QVERIFY(wait.entity == task);
                    QCOMPARE(wait.releaser == task, wait.span.length() > 1ns);
                    found.push_back(wait.span);
                }
                QVERIFY(std::ranges::is_sorted(found, {}, &TimeRange::start));
                std::ranges::sort(found, {}, key);
                QVERIFY(found == expected);
            }
        }
    }

    void aScanOfTheMainColumnsHasTheTimesButNoCounts()
    {
        std::int64_t number = 0;
        for (const Job &job : m_store->scan<Job>(kEven, TimeRange::all(), ScanColumns::Main)) {
            const TimeRange span = sliceOfJob(number).span;
            QVERIFY(job.span == span && job.core == kCore && job.cet == span.length());
            QVERIFY(job.activation == span.start - kDelay && job.counts.known == 0);
            QCOMPARE(job.misses(kDeadline), number == kLateJob);
            number += 2;
        }
        QCOMPARE(number, kJobs);
    }

    void columnsOfEveryWidthSurvivePacking()
    {
        std::vector<std::uint8_t> blob;
        for (unsigned bits = 0; bits <= 64; ++bits) {
            const Columns columns = randomColumns(bits);
            PackedChunk::pack(columns, blob);
            const std::optional<PackedChunk> packed = PackedChunk::parse(blob);
            QVERIFY(packed);
            Columns unpacked;
            packed->unpackTo(unpacked);
            for (std::size_t index = 0; index < columns.width(); ++index)
                QVERIFY(std::ranges::equal(unpacked.column(index), columns.column(index)));
        }
    }

    void narrowRowsAreFilledWithZeros()
    {
        RowQueue rows;
        rows.append(std::array<std::int64_t, 2>{1, 2});
        rows.append(std::array<std::int64_t, 3>{3, 4, 5});
        rows.append(std::array<std::int64_t, 2>{6, 7});
        Columns columns = randomColumns(64);
        rows.copyTo(columns);
        QVERIFY(std::ranges::equal(columns.column(1), std::array{2, 4, 7}));
        QVERIFY(std::ranges::equal(columns.column(2), std::array{0, 5, 0}));
    }

    void malformedBlobsAreRefused()
    {
        std::vector<std::uint8_t> blob;
        PackedChunk::pack(randomColumns(13), blob);
        for (std::size_t size = 0; size < blob.size(); ++size)
            QVERIFY(!PackedChunk::parse(Bytes(blob).first(size)));
        // These are the top bytes of the row count, width, first start and gap base, and the bits.
        for (const std::size_t at : {1U, 2U, 10U, 18U, 19U}) {
            std::vector<std::uint8_t> damaged = blob;
            damaged[at] = 0x90;
            QVERIFY(!PackedChunk::parse(damaged));
        }
    }

    void totalsEqualARecount()
    {
        std::mt19937 random(1);
        std::uniform_int_distribution<std::int64_t> anyNs(-1000, toNs(kJobs * kPeriod) + 1000);
        for (int round = 0; round < 200; ++round) {
            const Time start = timeAt(anyNs(random));
            const TimeRange range{start, start + abs(Duration(anyNs(random) >> (round % 20)))};
            Duration onCore{};
            Duration even{};
            for (std::int64_t job = 0; job < kJobs; ++job) {
                const Duration inside = sliceOfJob(job).span.clampedTo(range).length();
                onCore += inside;
                even += job % 2 == 0 ? inside : 0ns;
            }
            QCOMPARE(toNs(m_store->totals(Lane::slicesOn(kCore), range).busyTime()), toNs(onCore));
            const Totals totals = m_store->totals(Lane::slicesOf(kEven), range);
            QCOMPARE(toNs(totals.time()), toNs(even));
            QCOMPARE(totals.count(kCounter).value_or(Count{}).value,
                     static_cast<std::uint64_t>(2 * toNs(even)));
        }
    }

    void aSpikeAndAMissShowAtEveryZoom()
    {
        const TimeRange late = sliceOfJob(kLateJob).span;
        for (Duration resolution = 1ns; resolution < 1s; resolution *= 3) {
            int spikes = 0;
            std::int64_t rows = 0;
            for (const Cell &cell :
                 m_store->cells(Lane::slicesOf(kEven), TimeRange::all(), resolution, kCounter)) {
                rows += cell.rows;
                QCOMPARE(cell.delta.high > 1700, cell.span.overlaps(late));
                spikes += cell.span.overlaps(late) ? 1 : 0;
            }
            QCOMPARE(rows, kJobs / 2);
            QCOMPARE(spikes, 1);

            auto misses =
                m_store->cells(Lane::jobsOf(kEven), TimeRange::all(), resolution, kCounter);
            std::erase_if(misses,
                          [](const Cell &cell) { return Duration(cell.high) <= kDeadline; });
            QCOMPARE(misses.size(), 1U);
            QVERIFY(misses.front().span.overlaps(late));
        }
    }

    void pushdownEqualsAFullScan_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql :
             {"slice WHERE entity_id = 1", "slice WHERE entity_id IN (0, 7, -1)",
              "slice WHERE entity_id = '1'", "slice WHERE entity_id = 1.0",
              "slice WHERE start_ns = 2048010", "slice WHERE end_ns = 110",
              "slice WHERE start_ns >= 5010 AND start_ns <= 9010", "slice WHERE end_ns <= 1120",
              "slice WHERE end_ns >= 19998110", "slice WHERE start_ns < 1010.5",
              "slice WHERE start_ns < 'text'", "slice WHERE start_ns <= 9223372036854775807",
              "slice WHERE end_ns > -9223372036854775808",
              "slice WHERE entity_id = 1 OR start_ns < 9000",
              "slice WHERE (entity_id = 0 AND end_ns < 5000) OR (entity_id = 1 AND end_ns < 9000)",
              "slice_counter WHERE start_ns < 3000 OR end_ns > 19990000",
              "job WHERE entity_id = 0 AND end_ns > 12346900",
              "slice JOIN job USING (entity_id, start_ns) WHERE start_ns < 200000",
              "entity JOIN slice ON id = entity_id WHERE name = 'Odd'"})
            QTest::newRow(sql) << sql;
    }

    void pushdownEqualsAFullScan()
    {
        QFETCH(QString, sql);
        const QString select = "SELECT count(*), sum(start_ns) FROM ";
        const QString table = sql.startsWith("entity") ? "slice" : sql.section(' ', 0, 0);
        const QString scanned = answer("WITH " + table + " AS MATERIALIZED (SELECT * FROM main."
                                       + table + ") " + select + sql);
        QVERIFY(!scanned.startsWith("0 "));
        QCOMPARE(answer(select + sql), scanned);
    }

    void sqlOnlyReads()
    {
        const QString other = m_scratch.path("other").c_str();
        for (const QString &sql :
             QStringList{"DELETE FROM entity", "DROP TABLE core", "CREATE TEMP TABLE t(a)",
                         "PRAGMA user_version = 9", "SELECT 1; DELETE FROM entity",
                         "ATTACH '" + other + "' AS other", "VACUUM INTO '" + other + "'"})
            QVERIFY2(test::errorOf([&] { answer(sql); }), qPrintable(sql));
        QCOMPARE(answer("SELECT count(*) FROM entity"), "2");
        QVERIFY(!QFile::exists(other));
        QCOMPARE(test::errorOf([&] { answer("SELECT nothing"); }), ErrorCode::BadSql);
    }

    void aNewerOrCutStoreIsRefused()
    {
        QFile file(m_scratch.path("store"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray bytes = file.readAll();
        QCOMPARE(test::errorOf(
                     [&] { ConfiguredStore(m_scratch.write("cut", bytes.left(9000))).capture(); }),
                 ErrorCode::DamagedStore);
        constexpr qsizetype userVersion = 60; // The offset in SQLite's header, high byte first.
        bytes[userVersion] = 1;
        QCOMPARE(test::errorOf([&] { ConfiguredStore(m_scratch.write("newer", bytes)).capture(); }),
                 ErrorCode::NewerStore);
    }

    void statisticsLeaveOutJobsThatTheRangeCuts()
    {
        // The range holds half of job 0, and then jobs 2 and 4.
        const Statistics part = computeStatistics(*m_store, {timeAt(60), timeAt(5000)});
        const EntityStatistics &even = part.entities[kEven];
        QCOMPARE(even.jobs, 2);
        QCOMPARE(even.jobsLeftOut, 1);
        QCOMPARE(qRound(*even[Parameter::Cet].mean), 130);
        QCOMPARE(even.totals.time(), 50ns + 120ns + 140ns);
        QCOMPARE(even.totals.count(kCounter).value_or(Count{}).quality, Quality::Inferred);
        QCOMPARE(part.misses(), 0);

        const Statistics whole = computeStatistics(*m_store, TimeRange::all());
        QCOMPARE(whole.misses(), 1);
        QCOMPARE(whole.entities[kEven][Parameter::Rt].greatest, toNs(kDelay + kLateLength));
        QCOMPARE(whole.entities[kEven][Parameter::Rt].greatestAt, sliceOfJob(kLateJob).span.start);
    }

    void inspectionFindsWhatIsPointedAt()
    {
        const Lane lane = Lane::slicesOn(kCore);
        const TimeRange late = sliceOfJob(kLateJob).span;
        const Inspection inside = inspectAt(*m_store, lane, late.start + 5ns, 0ns);
        QCOMPARE(inside.span(), late);
        QVERIFY(inside.job && inside.job->misses(kDeadline));
        QCOMPARE(inspectAt(*m_store, lane, late.end + 20ns, 30ns).span(), late);
        QVERIFY(inspectAt(*m_store, lane, late.end + 20ns, 10ns).empty());

        for (const std::int64_t job : {1023, 1024, 2047, 2048}) { // At the edges of chunks.
            const Time start = sliceOfJob(job).span.start;
            QCOMPARE(inspectNext(*m_store, lane, start, Direction::Later).span(),
                     sliceOfJob(job + 1).span);
            QCOMPARE(inspectNext(*m_store, lane, start, Direction::Earlier).span(),
                     sliceOfJob(job - 1).span);
        }

        const TimeRange response{late.start - kDelay, late.end};
        QCOMPARE(inspectNextMiss(*m_store, Time(), Direction::Later).span(), response);
        QCOMPARE(inspectNextMiss(*m_store, Time(1s), Direction::Earlier).span(), response);
        QVERIFY(inspectNextMiss(*m_store, late.start, Direction::Later).empty());
    }

    void aThinnedHistoryKeepsTheMiss()
    {
        History history = computeHistory(MetricReader(*m_store, kEven, TimeRange::all()), kCounter,
                                         m_store->capture().span, 50);
        QCOMPARE(history.coverage.tally.measured, kJobs / 2);
        QVERIFY(history.samples.size() <= 150);
        std::vector<MetricSample> &counts = history.samples;
        std::erase_if(counts, [](const MetricSample &sample) { return !sample.missed; });
        QCOMPARE(counts.size(), 1U);
        QCOMPARE(counts.front().value, 1800.0);
    }

private:
    QString answer(const QString &sql)
    {
        ResultTable table;
        m_store->query(sql.toStdString(), TimeRange::all(), table);
        return test::rowsOf(table).join("; ");
    }

    test::Scratch m_scratch;
    std::optional<ConfiguredStore> m_store;
};

CPT_TEST(StoreTest)

} // namespace store_test

#include "store_test.moc"
