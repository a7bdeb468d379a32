// Tests kernel objects, due times, callbacks, stacks and logs, from the calls to the rows.
#include "tests/agent/target.h"
#include "tests/support/imported.h"

#include <cinttypes>
#include <cstdio>

#include "tests/support/runner.h"

namespace objects_test {

using namespace cpt::test;

namespace {

constexpr cpt_id kAddress = 0x2000'1234;

void pass(std::uint64_t ticks = 100)
{
    cpu().run({.ticks = ticks});
}

void startTask()
{
    cpt_start();
    cpt_task_create(1, "Loop", 1);
    cpt_task_switch(1, CPT_PREEMPTED);
}

void use(unsigned kind, cpt_id object, cpt_operation operation, std::uintptr_t level,
         cpt_outcome outcome = CPT_OUTCOME_DONE)
{
    pass();
    cpt_object_operation(kind, object, operation, outcome, level);
}

QString operationsOf(Imported &capture)
{
    return capture.answer("SELECT name, operation, outcome, level, amount FROM object_event "
                          "JOIN object ON id = object_id ORDER BY ts_ns");
}

QString logOf(Imported &capture)
{
    return capture.answer("SELECT text FROM point JOIN text ON text.id = value ORDER BY ts_ns");
}

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void operationsKeepTheirObjectLevelAndAmount()
    {
        Target target(CPT_OVERWRITE, 4);
        startTask();
        cpt_object_create(CPT_KIND_QUEUE, 1, nullptr, 8, 0);
        cpt_object_name(CPT_KIND_QUEUE, 1, "Samples", 8);
        use(CPT_KIND_QUEUE, 1, CPT_OP_SEND_TO_FRONT, 1);
        use(CPT_KIND_SEMAPHORE, kAddress, CPT_OP_TAKE, 0, CPT_OUTCOME_FAILED);
        use(CPT_KIND_NOTIFICATION, 1, CPT_OP_GIVE, 3);
        use(CPT_KIND_NOTIFICATION_AT(2), 1, CPT_OP_GIVE, 1);
        use(CPT_KIND_TASK_EVENTS, 1, CPT_OP_SET, 6);
        pass(), cpt_mutex_lock(1);
        use(CPT_KIND_MUTEX, 1, CPT_OP_GIVE, CPT_UNKNOWN);
        pass();
        cpt_object_transfer(CPT_KIND_STREAM_BUFFER, 1, CPT_OP_SEND, CPT_OUTCOME_DONE, 300, 200);
        pass(), cpt_heap_allocate(0, CPT_OUTCOME_DONE, 96, 64);
        pass(), cpt_heap_free(0, 32, 64);

        Imported capture(target.dump());
        QCOMPARE(operationsOf(capture),
                 "Samples create done 0 -; Samples send-to-front done 1 -; "
                 "Semaphore 0x20001234 take failed 0 -; Loop notification give done 3 -; "
                 "Loop notification 2 give done 1 -; Loop events set done 6 -; "
                 "Mutex 1 take done - -; Mutex 1 give done - -; Stream buffer 1 send done 300 200; "
                 "Heap 0 allocate done 96 64; Heap 0 free done 32 64");
        QCOMPARE(capture.answer("SELECT kind, capacity FROM object WHERE name IN "
                                "('Samples', 'Loop events') ORDER BY name"),
                 "event-group -; queue 8");
        QCOMPARE(capture.answer("SELECT count(*) FROM mutex_hold WHERE complete"), "1");
    }

    void theLongestOperationsFitAtTheEndOfABlock()
    {
        Target target(CPT_OVERWRITE, 60);
        startTask();
        for (int count = 0; count < 500; ++count) {
            pass(20000);
            cpt_object_transfer(CPT_KIND_STREAM_BUFFER, UINTPTR_MAX, CPT_OP_SEND,
                                CPT_OUTCOME_FAILED, INTPTR_MAX, INTPTR_MAX);
        }
        Imported capture(target.dump());
        QCOMPARE(capture.answer("SELECT count(*), min(level), min(amount) FROM object_event"),
                 QString("500 %1 %1").arg(INTPTR_MAX));
    }

    void anUnknownKindIsCounted()
    {
        Target target(CPT_OVERWRITE, 4);
        startTask();
        use(CPT_KIND_TASK_EVENTS + 1, 1, CPT_OP_SEND, 0);
        QVERIFY(Imported(target.dump()).problems().contains("UnknownRecords"));
    }

    void anAddressThatIsUsedAgainIsANewObject()
    {
        Target target(CPT_OVERWRITE, 60);
        startTask();
        for (std::uintptr_t size = 1; size <= 200; ++size) {
            pass();
            cpt_object_create(CPT_KIND_QUEUE, kAddress, qPrintable(QString("Q%1").arg(size)), size,
                              0);
            use(CPT_KIND_QUEUE, kAddress, CPT_OP_SEND, size);
            cpt_object_delete(CPT_KIND_QUEUE, kAddress);
            use(CPT_KIND_QUEUE, kAddress, CPT_OP_RECEIVE, size, CPT_OUTCOME_FAILED);
        }
        Imported capture(target.dump());
        QVERIFY(!capture.problems().contains("NamesDropped"));
        QCOMPARE(capture.answer("SELECT count(DISTINCT id), sum(name = 'Q' || level AND capacity = "
                                "level) FROM object_event JOIN object ON id = object_id "
                                "WHERE operation IN ('send', 'receive')"),
                 "200 400");
    }

    void mereCapacitiesLeaveRoomForNames()
    {
        Target target(CPT_OVERWRITE, 20);
        cpt_start();
        for (cpt_id queue = 0; queue < 100; ++queue)
            cpt_object_create(CPT_KIND_QUEUE, queue, nullptr, 4, 0);
        startTask();
        Imported capture(target.dump());
        QVERIFY(!capture.problems().contains("NamesDropped"));
        QCOMPARE(capture.answer("SELECT count(*) FROM object WHERE capacity = 4"), "100");
    }

    void waitsKeepWhenTheyWereDue()
    {
        Target target(CPT_OVERWRITE, 4);
        cpt_object_name(CPT_KIND_TIMER, 3, "Beat", 0);
        startTask();
        const auto sleep = [] {
            cpt_idle(CPT_FINISHED);
            pass(1000);
            cpt_task_ready(1);
            cpt_task_switch(1, CPT_PREEMPTED);
        };
        cpt_task_delay(1900), sleep();
        cpt_task_delay(0), sleep();
        cpt_task_await_period(3950, 500, true), sleep();
        pass(), cpt_task_await_timer(3, 4050, 100, false);

        Imported capture(target.dump());
        QCOMPARE(capture.answer("SELECT start_ns, end_ns, due_ns, period_ns, name FROM wait_call "
                                "LEFT JOIN object ON id = object_id ORDER BY start_ns"),
                 "1000 2000 1900 - -; 2000 3000 - - -; 3000 4000 3950 500 -; "
                 "4100 4100 4050 100 Beat");
    }

    void aLateInterruptDoesNotMoveTheTicks()
    {
        constexpr std::uint32_t hz = kHz / 1000;
        constexpr std::uint32_t first = 0xFFFF'FFFE; // The count wraps.
        Target target(CPT_OVERWRITE, 4);
        cpt_start();
        QCOMPARE(cpt_os_tick_time(first), 0U);
        cpt_os_tick(first, hz);
        pass(1300), cpt_os_tick(first + 1, hz);
        QCOMPARE(cpt_os_tick_time(first + 5), kBootTicks + 5000);
        pass(700), cpt_os_tick(first + 2, hz);
        QCOMPARE(cpt_os_tick_time(first), kBootTicks);
        QCOMPARE(cpt_os_tick_span(7), 7000U);

        // Two late ticks show a drift, and a tick that is a whole period late has lost one.
        pass(1020), cpt_os_tick(first + 3, hz);
        pass(1010), cpt_os_tick(first + 4, hz);
        QCOMPARE(cpt_os_tick_time(first + 4), kBootTicks + 4020);
        pass(2000), cpt_os_tick(first + 5, hz);
        QCOMPARE(cpt_os_tick_time(first + 5), kBootTicks + 6030);
    }

    void ticksNeedNotDivideTheClock()
    {
        Target target(CPT_OVERWRITE, 4);
        cpt_os_tick_at(0, 32768, 5);
        QCOMPARE(cpt_os_tick_time(100 * 32768 + 16384), 100'500'000'005U);
    }

    void callbacksAreRunnables()
    {
        Target target(CPT_OVERWRITE, 4);
        startTask();
        cpt_object_create(CPT_KIND_TIMER, 1, "Blink", 0, CPT_UNKNOWN);
        pass(), cpt_timer_enter(1), pass(30), cpt_timer_exit(1);
        pass(), cpt_work_enter(0x4001), pass(40), cpt_work_exit(0x4001);
        pass(), cpt_stack_unused(1, 96);

        const QString runnables = "SELECT name, cet_ns FROM job JOIN entity ON id = entity_id "
                                  "WHERE kind = 'runnable' ORDER BY start_ns";
        Imported capture(target.dump());
        QCOMPARE(capture.answer(runnables), "Blink 30; Function 0x4001 40");
        QCOMPARE(capture.answer("SELECT name, value FROM point JOIN channel ON id = channel_id"),
                 "Loop unused stack 96");

        const Scratch scratch;
        cpt::DecodeOptions options;
        options.symbolFiles = {scratch.write("map", "00004000 T flush\n00004100 T other\n")};
        QCOMPARE(Imported(target.dump(), options).answer(runnables), "Blink 30; flush 40");
    }

    void aMessageReadsAsPrintfWouldWriteIt()
    {
        Target target(CPT_OVERWRITE, 8);
        startTask();
        QStringList expected;
        std::array<char, 200> line{};
#define CPT_TEST_LOG(...)                                                                          \
    pass(), cpt_log(__VA_ARGS__), std::snprintf(line.data(), line.size(), __VA_ARGS__),            \
        expected << QString::fromUtf8(line.data())
        CPT_TEST_LOG("100%% plain");
        CPT_TEST_LOG("%d|%+5d|%-5i|%05d|%.3d", -7, 7, -7, -7, 7);
        CPT_TEST_LOG("%u %lx %#X %#o %c %zu %hhu", 4'000'000'000U, 255UL, 255U, 8U, 'k',
                     sizeof(std::int32_t), std::uint8_t{200});
        CPT_TEST_LOG("%lld %" PRIu64, -9'000'000'000LL, UINT64_MAX);
        CPT_TEST_LOG("%s|%8s|%.2s|%.*s|%*d", "Grüße", "right", "cut", 3, "three", 4, 1);
        CPT_TEST_LOG("%f %.1f %8.2e %g", 1.5, -0.25, 12345.678, 0.0001);
#undef CPT_TEST_LOG
        Imported capture(target.dump());
        QCOMPARE(logOf(capture), expected.join("; "));
    }

    void aLongMessageIsCutShort()
    {
        Target target(CPT_OVERWRITE, 8);
        startTask();
        cpt_log("%s %d", QByteArray(500, 'x').constData(), 1);
        Imported capture(target.dump());
        const QString line = logOf(capture);
        QVERIFY2(line.endsWith("x %d") && line.size() > CPT_LOG_BYTES - 10, qPrintable(line));
    }
};

CPT_TEST(ObjectsTest)

} // namespace objects_test

#include "objects_test.moc"
