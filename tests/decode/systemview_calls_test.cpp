// These tests cover the OS calls, heaps and stacks of SystemView recordings. The ids and arguments
// are those of each OS's own recorder.
#include "tests/decode/systemview_packets.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace systemview_calls_test {

using namespace cpt::test;
using namespace systemview_packets;

namespace {

constexpr quint32 kForever = 0xFFFF'FFFF;
/// The id that a null pointer shrinks to.
constexpr quint32 kNull = (0 - 0x2000'0000U) >> 2U;

constexpr quint32 address(quint32 id)
{
    return 0x2000'0000 + 4 * id;
}

/// Lets a test give each packet's time, rather than the time since the last.
class Recording {
public:
    /// A is task 1 and B is task 2, which is more urgent. The core starts idle.
    explicit Recording(const QByteArray &description, const QByteArray &header = {})
        : m_bytes(header + start() + packet(0, Description, {}, text(description)))
    {
        const bool lowIsUrgent = description.contains("Zephyr");
        m_bytes += task(1, "A", 2) + task(2, "B", lowIsUrgent ? 1 : 3) + packet(0, Idle);
    }

    Recording &at(quint32 time, quint32 id, std::initializer_list<quint32> values = {},
                  const QByteArray &more = {})
    {
        m_bytes += packet(time - std::exchange(m_now, time), id, values, more);
        return *this;
    }
    Recording &wake(quint32 time, quint32 id) { return at(time, Ready, {id}).at(time, Run, {id}); }
    Recording &block(quint32 time, quint32 id) { return at(time, Block, {id, 4}); }

    const QByteArray &bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    quint32 m_now = 0;
};

constexpr const char *kOperations =
    "SELECT ts_ns, e.name, operation, outcome FROM object_event LEFT JOIN entity e ON e.id = "
    "entity_id ORDER BY 1, 4";
constexpr const char *kObjects = "SELECT name, kind FROM object ORDER BY 1";
constexpr const char *kFlows = "SELECT from_ns, to_ns FROM flow ORDER BY 2";
constexpr const char *kWaits = "SELECT e.name, start_ns, end_ns, reason FROM wait_call JOIN entity "
                               "e ON e.id = entity_id ORDER BY 2";
constexpr const char *kEvents = "SELECT ts_ns, name FROM event ORDER BY 1";

} // namespace

class SystemViewCallsTest : public QObject {
    Q_OBJECT

private slots:
    void aHookNamesTheWaitBeforeIt()
    {
        Recording recording("O=FreeRTOS");
        recording.at(0, NameResource, {9}, text("Samples"));
        recording.wake(10, 2).block(12, 2).at(12, Idle);
        recording.wake(20, 1).at(21, 90, {9, 0x1234, 0, 0}).wake(22, 2);
        recording.at(23, 92, {9, kNull, 50, 1}).at(24, 92, {9, kNull, 0, 1});
        recording.block(25, 2).at(25, Run, {1}).at(26, 35, {5}).block(27, 1).at(27, Idle);
        recording.wake(40, 2).at(41, 92, {9, kNull, 0, 1}).wake(45, 1);
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kObjects), "Samples queue");
        QCOMPARE(imported.answer(kOperations),
                 "12 B receive blocked; 21 A send done; 23 B receive done; 24 B receive failed; "
                 "25 B receive blocked; 41 B receive timed-out");
        QCOMPARE(imported.answer(kFlows), "21 23");
        QCOMPARE(imported.answer(kWaits), "B 12 22 input; B 25 40 input; A 27 45 delay");
        QCOMPARE(imported.answer(kEvents), "26 vTaskDelay");
        QCOMPARE(imported.answer("SELECT value FROM event_field"), "5");
    }

    void aWaitThatNothingExplainsHasNoObject()
    {
        // B waits for an event group, which no hook records, and then finds a message at once.
        Recording recording("O=FreeRTOS");
        recording.wake(10, 2).block(12, 2).at(12, Idle).wake(20, 2).at(21, 92, {9, kNull, 50, 1});
        recording.at(22, 92, {8, kNull, 0, 1});
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kOperations), "21 B receive done");
        // Nothing says whether the second queue had a message.
        QCOMPARE(imported.answer(kEvents), "22 xQueueGenericReceive");
    }

    void espIdfShowsItsWaitsByItsWakeUps()
    {
        Recording recording("D=esp32c3,O=FreeRTOS", kEspressif + QByteArray(";\n"));
        recording.wake(5, 1).at(6, 34, {3}).at(7, Idle);
        recording.wake(10, 1).at(11, 49, {9, kNull, 10, 0}).wake(12, 2);
        // B lends its priority to A, which is put on another ready list, and blocks.
        recording.at(13, Ready, {1}).at(14, 39, {address(1)}).at(15, Run, {1});
        recording.at(18, 53, {9, 0, 0, 0}).at(18, 42, {address(1)}).at(18, Ready, {1}).wake(19, 2);
        recording.at(20, 49, {9, kNull, 10, 0}).at(21, 53, {9, 0, 0, 0}).at(22, 34, {3});
        recording.at(23, Run, {1}).at(25, 34, {3}).at(26, Idle).at(30, Stop);
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kObjects), "Mutex 0x20000024 mutex");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM mutex_hold ORDER BY 1"),
                 "11 18; 20 21");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM wait"), "15 19");
        QCOMPARE(imported.answer("SELECT activate_ns, end_ns, cet_ns FROM job WHERE complete"),
                 "10 26 9");
    }

    void freeRtos11GivesResults()
    {
        Recording recording("O=FreeRTOS");
        recording.wake(1, 1).at(2, 152, {1, 4, 0}).at(2, 150, {9, 1}).at(2, CallEnd, {150, 1});
        recording.at(3, CallEnd, {152, 9});
        recording.at(4, 161, {9, 77, 0, 0}).at(5, CallEnd, {161, 1});
        recording.at(6, 161, {9, 77, 0, 0}).at(7, CallEnd, {161, 0});
        // An endless wait sends no packet of its own.
        recording.at(8, 161, {9, 77, kForever, 0}).at(9, Idle);
        recording.wake(20, 2).at(21, 164, {9, 78, 0}).at(22, Ready, {1}).at(23, CallEnd, {164, 1});
        recording.at(24, 196, {70, 10}).at(25, CallEnd, {196, 0});
        recording.at(26, 196, {70, 10}).block(27, 2).at(28, Run, {1}).at(29, CallEnd, {161, 1});
        recording.wake(35, 2);
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer("SELECT kind, capacity FROM object"), "queue 1");
        QCOMPARE(imported.answer(kOperations),
                 "3 A create done; 4 A send done; 6 A send failed; 9 A send blocked; "
                 "23 B receive done; 28 A send done");
        QCOMPARE(imported.answer(kWaits),
                 "A 9 22 room; B 23 23 input; B 25 25 period; B 28 35 period");
    }

    void zephyrSleepsWithoutSayingSo()
    {
        Recording recording("O=Zephyr");
        recording.wake(10, 1).at(11, 95, {9}).at(12, StopExec).at(13, Idle);
        // This sleep is for less than a millisecond.
        recording.wake(20, 1).at(21, 95, {0}).at(22, StopExec).at(23, Idle);
        // This one is for no time, so it only yields.
        recording.wake(30, 1).at(31, 95, {0}).at(32, StopExec).wake(33, 2).block(34, 2);
        recording.at(35, Run, {1}).at(36, CallEnd, {95, 0}).at(37, 97, {500}).at(38, Idle);
        recording.wake(50, 1);
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kWaits), "A 12 20 delay; A 22 30 delay; A 38 50 delay");
    }

    void zephyrsObjects()
    {
        Recording recording("O=Zephyr");
        recording.wake(1, 1).at(2, 39, {address(8), 0}).at(3, CallEnd, {39, 0});
        recording.at(4, 39, {address(8), 0}).at(5, CallEnd, {39, 0});
        recording.at(6, 38, {address(8)}).at(7, CallEnd, {38, 0});
        recording.wake(10, 2).at(11, 39, {address(8), kForever}).block(12, 2).at(13, Run, {1});
        recording.at(14, 38, {address(8)}).wake(15, 2).at(16, CallEnd, {39, 0});
        recording.at(17, 61, {address(9), 100}).block(18, 2).at(19, Run, {1});
        recording.at(20, CallEnd, {38, 0}).at(21, IsrEnter, {15}).at(22, 60, {address(9), 0});
        recording.at(23, Ready, {2}).at(24, CallEnd, {60}).at(25, IsrExit).at(26, Run, {2});
        recording.at(27, CallEnd, {61}).at(28, 61, {address(9), 100}).block(29, 2);
        recording.at(30, Run, {1}).wake(40, 2).at(41, CallEnd, {61});
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kOperations),
                 "3 A take done; 13 B take blocked; 14 A give done; 16 B take done; "
                 "19 B receive blocked; 22 ISR 15 send done; 27 B receive done; "
                 "30 B receive blocked; 41 B receive timed-out");
        QCOMPARE(imported.answer(kFlows), "22 27");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM mutex_wait"), "13 15");
        QCOMPARE(imported.answer(kEvents), "");
    }

    void aCallSuspendsOrDeletesATask()
    {
        Recording recording("O=Zephyr");
        recording.wake(1, 1).wake(5, 2).at(6, 102, {address(1)}).at(9, Ready, {1});
        recording.at(12, 100, {address(1)}).at(20, Idle);
        QCOMPARE(Imported(recording.bytes())
                     .answer("SELECT start_ns, end_ns, deleted FROM suspension ORDER BY 1"),
                 "6 9 0; 12 20 1");
    }

    void heapsHaveTheBytesInUse()
    {
        const char *sql =
            "SELECT operation, outcome, level, amount FROM object_event ORDER BY ts_ns";
        Recording segger("O=embOS");
        segger.at(1, Extended, {2, 9, 100, 256, 8}).at(2, Extended, {3, 9, 100, 4});
        segger.at(3, Extended, {4, 9, 110, 2, 7}).at(4, Extended, {5, 9, 100});
        segger.at(5, Overflow, {1}).at(6, Extended, {3, 9, 100, 1});
        Imported imported(segger.bytes());
        QCOMPARE(imported.answer(sql),
                 "create done 0 -; allocate done 16 16; allocate done 24 8; free done 8 16; "
                 "allocate done - 4");
        QCOMPARE(imported.answer("SELECT kind, capacity FROM object"), "heap 1024");

        Recording esp("D=esp32s2,O=FreeRTOS");
        esp.at(0, Module, {0, 512}, text("M=ESP32 SystemView Heap Tracing Module"));
        esp.at(1, 512, {0x3000, 10, 0x4000}).at(2, 512, {0, 99, 0}).at(3, 513, {0x2000, 0});
        esp.at(4, 513, {0x3000, 0});
        QCOMPARE(Imported(esp.bytes()).answer(sql),
                 "allocate done 10 10; allocate failed 10 99; free done 10 -; free done 0 10");
    }

    void stacksAndUnknownCallsKeepTheirNumbers()
    {
        Recording recording("O=embOS");
        recording.at(1, StackInfo, {1, 0x100, 512, 96}).at(2, StackInfo, {2, 0x400, 256, 0});
        recording.at(3, 42, {7, 8}).at(4, CallEnd, {42, 1}).at(5, 600, {}, "\xff");
        Imported imported(recording.bytes());
        QCOMPARE(imported.answer(kEvents),
                 "1 A stack; 2 Stack info; 3 Event 42; 4 Event 42 return; 5 Event 600");
        QCOMPARE(imported.answer("SELECT value FROM point WHERE ts_ns = 1"), "96");
        QCOMPARE(imported.answer("SELECT value FROM event_field ORDER BY 1"),
                 "1; 7; 8; 96; 256; 1024; ff");
    }
};

CPT_TEST(SystemViewCallsTest)

} // namespace systemview_calls_test

#include "systemview_calls_test.moc"
