#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/decode/systemview_packets.h"
#include "tests/support/runner.h"

#include <QFileInfo>

#include <random>

namespace systemview_test {

using namespace cpt;
using namespace cpt::test;
using namespace systemview_packets;

namespace {

constexpr const char *kSlices =
    "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = entity_id ORDER BY 2, id";
constexpr const char *kPoints =
    "SELECT name, ts_ns, value FROM point JOIN channel ON id = channel_id ORDER BY 2";
constexpr const char *kProblemKinds =
    "SELECT kind FROM problem WHERE kind NOT IN ('NoIdle', 'NoWakeups') ORDER BY 1";

/// Each interrupt takes 10 ticks, of which the ISR has 3.
QByteArray interrupts(int count)
{
    return (packet(7, IsrEnter, {15}) + packet(3, IsrExit)).repeated(count);
}

/// Creates a task, whose start-up takes no time.
QByteArray startUp(quint32 id)
{
    return packet(0, Create, {id}) + packet(0, Run, {id}) + packet(0, Block, {id, 4})
        + packet(0, StopExec);
}

/// B preempts A, and the names come last.
QByteArray schedule()
{
    return startUp(1) + startUp(2) + packet(10, Ready, {1}) + packet(5, Run, {1})
        + packet(5, IsrEnter, {15}) + packet(2, Ready, {2}) + packet(3, ToScheduler)
        + packet(0, Run, {2}) + packet(0, 600, {1, 2, 3}) + packet(10, Block, {2, 4})
        + packet(1, Run, {1}) + packet(3, Terminate, {1}) + packet(1, StopExec) + packet(2, Idle)
        + task(1, "A") + task(2, "B", 7)
        + packet(8, Description, {}, text("N=App,O=embOS,I#15=SysTick"));
}

} // namespace

class SystemViewTest : public QObject {
    Q_OBJECT

private slots:
    void readsASchedule_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("problems");
        QTest::newRow("raw") << QByteArray() << "";
        QTest::newRow("header") << QByteArray(";\r\n; Version SEGGER SystemViewer V3.52\r\n;\r\n")
                                << "";
        QTest::newRow("greeting") << QByteArray("SV\x03\x20") << "";
        QTest::newRow("noise") << QByteArray("boot\n\x02\x05\xff\xff\x04") << "SkippedToSync";
    }

    void readsASchedule()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, problems);
        Imported imported(before + start() + schedule());
        QCOMPARE(imported.answer(kProblemKinds), problems);
        QCOMPARE(imported.answer(kSlices), "A 15 20; SysTick 20 25; B 25 36; A 36 40; Idle 42 50");
        QCOMPARE(imported.answer("SELECT name, activate_ns, start_ns, end_ns, cet_ns FROM job JOIN "
                                 "entity ON id = entity_id WHERE complete ORDER BY 3"),
                 "A 10 15 40 9; SysTick - 20 25 5; B 22 25 36 11");
        QCOMPARE(
            imported.answer("SELECT printf('%x', os_id), priority FROM entity WHERE name = 'B'"),
            "20000008 7");
        QCOMPARE(imported.answer("SELECT format, cpu_hz FROM capture"), "systemview 64000000");
    }

    void withoutBlockingJobsAreOnlyInferred()
    {
        Imported imported(start() + packet(0, Create, {1}) + task(1, "A") + packet(1, Ready, {1})
                          + packet(1, Run, {1}) + packet(1, Idle) + packet(1, Run, {1})
                          + packet(1, Stop));
        QCOMPARE(imported.answer(kSlices), "A 2 3; Idle 3 4; A 4 5");
        QCOMPARE(imported.answer("SELECT count(*) FROM job WHERE NOT inferred"), "0");
        QCOMPARE(imported.problems(), "NoWakeups");
    }

    void sumsTicksBeforeScaling()
    {
        const QByteArray packets = packet(0xFFFF'FFFF, Idle).repeated(3) + interrupts(30);
        const char *end = "SELECT end_ns, time_base FROM capture";
        QCOMPARE(Imported(start(3'000'000) + packets).answer(end), "4294967395000 ns");
        QCOMPARE(Imported(start(7) + packets, {.tick = TickScale::ofRate(3'000'000)}).answer(end),
                 "4294967395000 ns");
        QCOMPARE(Imported(start(1000) + interrupts(1) + start(100, 0) + interrupts(1)).answer(end),
                 "110000000 ns");

        Imported rateless(QByteArray(10, '\0') + packet(5, Start) + interrupts(30));
        QCOMPARE(rateless.answer(end), "300 ticks");
        QCOMPARE(rateless.answer(kProblemKinds), "ClockRateUnknown");
    }

    void tellsTasksAtOneAddressApart()
    {
        Imported imported(start() + packet(0, Description, {}, text("O=ThreadX"))
                          + packet(0, Create, {1}) + task(1, "unnamed", 9) + packet(1, Run, {1})
                          + task(1, "First", 4) + packet(1, Idle) + packet(0, Create, {1})
                          + task(1, "Second", 2) + packet(1, Run, {1}) + packet(1, Stop));
        QCOMPARE(imported.answer(kSlices), "First 1 2; Idle 2 3; Second 3 4");
        QCOMPARE(imported.answer("SELECT priority FROM entity WHERE kind = 'task'"), "-9; -2");
        QCOMPARE(imported.answer(kPoints), "First priority 1 -4");
        QCOMPARE(namesOf(imported), "unnamed > First; Second");
    }

    void aTaskThatAnotherSuspendsWaits()
    {
        const QByteArray recording = start() + startUp(1) + task(1, "A") + task(2, "B")
            + packet(10, Ready, {1}) + packet(1, Run, {1}) + packet(4, Run, {2})
            + packet(5, Block, {1, 27}) + packet(30, Ready, {1}) + packet(1, Terminate, {2})
            + packet(1, Run, {1}) + packet(7, Block, {1, 27}) + packet(1, Idle);
        // FreeRTOS gives the same cause for an endless wait, so A's own block is not a suspension.
        QCOMPARE(eventsOf(recording, EventKind::Dormant), "A 20");
        QCOMPARE(eventsOf(recording, EventKind::Delete), "B 52");
        QCOMPARE(Imported(recording).answer(
                     "SELECT cet_ns, waiting_ns, preempted_ns FROM job WHERE complete"),
                 "12 30 7");
    }

    void aLowerUptimeAtAStartIsAReset()
    {
        const auto run = [](quint32 uptime) {
            return start(1'000'000'000, 5) + packet(0, Uptime, {uptime, 0}) + interrupts(1);
        };
        QCOMPARE(eventsOf(run(900) + run(2000) + run(30), EventKind::Restart), "- 30");
        QCOMPARE(eventsOf(run(0xFFFF'FFF8) + run(7), EventKind::Restart), ""); // 15 ticks later.
    }

    void aLongSilenceMayHideAWrap()
    {
        Imported imported(start() + interrupts(1) + packet(3'000'000'000, Idle) + interrupts(1));
        QCOMPARE(doubtsOf(imported), "ClockMayWrap 10..3000000010");
    }

    void readsRunnablesAndPoints()
    {
        Imported imported(start() + task(1, "A") + packet(0, Run, {1}) + packet(1, TimerEnter, {8})
                          + packet(1, MarkStart, {3}) + packet(1, Extended, {0, 3})
                          + packet(1, MarkStop, {3}) + packet(1, TimerExit)
                          + packet(0, NameResource, {8}, text("Blink"))
                          + packet(0, Extended, {1, 3}, text("Filter"))
                          + packet(0, Extended, {6, 1}, text("Error") + numbers({1}))
                          + packet(0, Extended, {6, 2}, text("Volts") + numbers({2}))
                          + packet(1, Data, {0, 0xFFFF'FFFF}) + packet(1, Data, {1, 0xFFFF'FFFF})
                          + packet(1, Data, {2, 0x3FC0'0000}));
        QCOMPARE(imported.answer(kSlices), "A 0 8; Blink 1 5; Filter 2 4");
        QCOMPARE(imported.answer(kPoints),
                 "Filter 3 -; Data 0 6 4294967295; Error 7 -1; Volts × 1000 8 1500");
    }

    void formatsMessages()
    {
        const QByteArray format = text("%d|%04x|%-3u|%c 5%%\n");
        Imported imported(start() + packet(1, Print, {}, text("100%d") + numbers({0, 0}))
                          + packet(1, Print, {}, format + numbers({1, 4, ~1U, 0xAB, 7, 'z'}))
                          + packet(1, Print, {}, QByteArray::fromHex("ff0002 6869 02 00")));
        QCOMPARE(imported.answer("SELECT text FROM point JOIN text ON id = value ORDER BY ts_ns"),
                 "100%d; Warning: -2|00ab|7  |z 5%; Error: hi");
    }

    void drawsNothingAcrossAGap_data()
    {
        QTest::addColumn<QByteArray>("gap");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("losses");
        QTest::newRow("overflow") << packet(20, Overflow, {500}) << "RecorderDropped"
                                  << "10 30";
        QTest::newRow("stop") << packet(0, Stop) + start(1'000'000'000, 20) << ""
                              << "10 30";
        QTest::newRow("damage") << QByteArray(9, '\xff') + start(1'000'000'000, 20) << "BadRecords"
                                << "10 30";
        QTest::newRow("a wrong length") << "\x40\x7f" + start(1'000'000'000, 20) << "BadRecords"
                                        << "10 30";
    }

    void drawsNothingAcrossAGap()
    {
        QFETCH(QByteArray, gap);
        QFETCH(QString, problems);
        QFETCH(QString, losses);
        Imported imported(start() + task(1, "A") + packet(0, Run, {1}) + packet(10, 40) + gap
                          + packet(1, IsrExit) + packet(4, Run, {1}) + packet(5, Stop));
        QCOMPARE(imported.answer(kSlices), "A 0 10; A 35 40");
        QCOMPARE(imported.answer(kProblemKinds), problems);
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM loss"), losses);
        QCOMPARE(doubtsOf(imported), problems.isEmpty() ? "" : problems + " 10..30");
    }

    void resumesWithoutASync()
    {
        // The second part is longer than a piece of the file. Its first three ISRs are given up.
        Imported imported(start() + interrupts(5) + QByteArray(9, '\xff') + interrupts(40'000)
                          + '\x02');
        QCOMPARE(imported.answer("SELECT count(*), min(cet_ns), max(cet_ns) FROM job"),
                 "40002 3 3");
        QCOMPARE(imported.answer(kProblemKinds), "BadRecords; EndsInRecord");
    }

    void readsTwoCores()
    {
        const QByteArray first =
            start() + task(1, "A") + packet(1, Run, {1}) + packet(2, Idle) + packet(6, Stop);
        const QByteArray second =
            start() + task(1, "A") + packet(1, Idle) + packet(4, Run, {1}) + packet(4, Stop);
        const char *sql =
            "SELECT c.name, start_ns, end_ns, e.id FROM slice JOIN entity e ON e.id = "
            "entity_id JOIN core c ON c.id = core_id WHERE e.name = 'A' ORDER BY 2";
        const QByteArray offsets =
            "; Offset Core0 0\n; Offset Core1 " + QByteArray::number(first.size());
        QCOMPARE(Imported(kEspressif + offsets + "\n;\n" + first + second).answer(sql),
                 "Core 0 1 3 0; Core 1 5 9 0");
        QCOMPARE(Imported(kEspressif + offsets + "\n;\n" + first.chopped(2)).answer(kProblemKinds),
                 "CutShort");
        QCOMPARE(Imported(kEspressif + QByteArray("; ESP_Extension\n;\n") + start() + task(1, "A")
                          + packet(1, Run, {1}) + packet(2, Idle)
                          + QByteArray::fromHex("440102 4b04"))
                     .answer(sql),
                 "Core 0 1 3 0; Core 1 5 9 0");

        const Scratch scratch;
        const Path a = scratch.write("a", kEspressif + first);
        const Path b = scratch.write("b", kEspressif + second);
        QCOMPARE(Imported(ImportRequest{{a, b}}).answer(sql), "Core 0 1 3 0; Core 1 5 9 0");
        QCOMPARE(Imported(ImportRequest{{b, a}}).answer(sql), "Core 1 1 3 0; Core 0 5 9 0");
        QCOMPARE(Imported(ImportRequest{{b}}).answer(sql), "Core 0 5 9 0");
        QCOMPARE(Imported(ImportRequest{{scratch.write("c", first), scratch.write("d", second)}})
                     .problems(),
                 "InputKeptApart; NoWakeups");
    }

    /// The figures are those of the expected output beside the files.
    void agreesWithEspIdf()
    {
        const Path folder = CPT_SOURCE_DIR "/../shared/corpus/sysview";
        if (!QFileInfo::exists(folder.c_str()))
            QSKIP("The public captures are absent.");
        const char *isrs = "SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE kind = "
                           "'isr' GROUP BY core_id ORDER BY core_id";
        Imported pair(ImportRequest{{folder / "heap_log0.svdat", folder / "heap_log1.svdat"}});
        QCOMPARE(pair.answer(isrs), "313; 336");
        QCOMPARE(pair.answer("SELECT start_ns, end_ns FROM capture"), "0 329919950");
        QCOMPARE(pair.problems(), "");
        Imported one(ImportRequest{{folder / "heap_log_mcore.svdat"}});
        QCOMPARE(one.answer(isrs), "313; 336");
        QCOMPARE(one.answer("SELECT start_ns, end_ns FROM capture"), "0 327044075");
        QCOMPARE(one.problems(), "");
        // Each of three tasks sends nine blocks to a task of its own, and sleeps in between.
        for (Imported *each : {&pair, &one}) {
            QCOMPARE(each->answer("SELECT operation, count(*) FROM object_event JOIN object ON id "
                                  "= object_id WHERE kind = 'heap' GROUP BY 1"),
                     "allocate 72; free 27");
            QCOMPARE(each->answer("SELECT count(*) FROM flow JOIN object ON id = object_id WHERE "
                                  "kind = 'queue' GROUP BY id"),
                     "9; 8; 9"); // One is taken before its queue is seen to be empty.
            QCOMPARE(each->answer("SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE "
                                  "name GLOB 'free?' GROUP BY id"),
                     "9; 9; 9");
        }
    }

    void survivesDamage()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            QByteArray bytes = schedule().repeated(4);
            for (int count = 0; count < 4; ++count)
                bytes[static_cast<qsizetype>(random() % 256) % bytes.size()] =
                    static_cast<char>(random());
            QCOMPARE(
                Imported(start() + interrupts(1) + bytes).rows(kSlices).value(0).section(' ', -2),
                "7 10");
        }
        QVERIFY(errorOf([] { const Imported imported("words", {.format = "systemview"}); })
                == ErrorCode::WrongFormat);
    }
};

CPT_TEST(SystemViewTest)

} // namespace systemview_test

#include "systemview_test.moc"
