// These tests cover BTF's semaphores, OS events, stimuli and signals, and FreeRTOS loggers' notes.
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace btf_objects_test {

using cpt::test::Imported;

namespace {

/// Takes rows with bars between them.
QByteArray btf(const char *rows)
{
    return "#timeScale ns\n" + QByteArray(rows).replace('|', '\n') + '\n';
}

constexpr const char *kOperations =
    "SELECT ts_ns, e.name, operation, outcome, level FROM object_event LEFT JOIN entity e ON e.id "
    "= entity_id ORDER BY 1, 3";

} // namespace

class BtfObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aSemaphoreHasWhatIsLeftOfItsCount()
    {
        Imported imported(
            btf("0,C1,0,T,A,0,start|0,C2,0,T,B,0,start|1,A,0,SEM,S,0,requestsemaphore,0|"
                "1,S,0,SEM,S,0,lock,1|1,A,0,SEM,S,0,assigned,1|2,B,0,SEM,S,0,waiting,2|"
                "5,A,0,SEM,S,0,released,2|6,B,0,SEM,S,0,assigned,1|8,B,0,SEM,S,0,released,1"));
        QCOMPARE(imported.answer("SELECT name, kind, capacity FROM object"), "S semaphore 1");
        QCOMPARE(imported.answer(kOperations),
                 "1 A take done 0; 2 B take blocked 0; 5 A give done 0; 6 B take done 0; "
                 "8 B give done 1");
        QCOMPARE(imported.answer("SELECT name FROM mutex"), "S");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM mutex_hold ORDER BY 1"), "1 5; 6 8");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM mutex_wait"), "2 6");
        QCOMPARE(imported.answer("SELECT name FROM event ORDER BY 1"),
                 "SEM lock; SEM requestsemaphore");
    }

    void aTaskWaitsForItsOwnOsEvent()
    {
        Imported imported(btf(
            "0,C1,0,T,A,0,start|0,C2,0,T,B,0,start|3,A,0,EVENT,E,0,wait_event|3,C1,0,T,A,0,wait|"
            "7,B,0,EVENT,E,0,set_event,A|7,C1,0,T,A,0,release|8,C1,0,T,A,0,resume|"
            "9,A,0,EVENT,E,0,clear_event|10,B,0,EVENT,E,0,set_event,A|"
            "11,A,0,EVENT,E,0,wait_event|12,C1,0,T,A,0,terminate"));
        QCOMPARE(imported.answer(kOperations),
                 "3 A wait blocked 0; 7 B set done 1; 8 A wait done 1; 9 A clear done 0; "
                 "10 B set done 1; 11 A wait done 1");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns, name FROM wait JOIN object ON id = "
                                 "object_id"),
                 "3 7 E");
        QCOMPARE(imported.answer("SELECT from_ns, to_ns FROM flow ORDER BY 1"), "7 8; 10 11");
    }

    void whoeverTriggersAStimulusIsTheActivator()
    {
        Imported imported(btf(
            "0,C,0,T,A,0,start|1,A,0,STI,Go,0,trigger|1,Go,0,T,B,0,activate|2,C,0,T,A,0,terminate|"
            "2,C,0,T,B,0,start|3,C,0,T,B,0,terminate|5,SIM,0,STI,Go,1,trigger,by hand|"
            "5,Go,1,T,B,1,activate|5,C,0,T,B,1,start|6,C,0,T,B,1,terminate"));
        QCOMPARE(imported.answer("SELECT activate_ns, name FROM job LEFT JOIN entity ON id = "
                                 "activator_id WHERE activate_ns NOT NULL ORDER BY 1"),
                 "1 A; 5 -");
        QCOMPARE(imported.answer("SELECT value FROM event_field"), "by hand");
    }

    void aReadTakesTheLatestWrite()
    {
        Imported imported(btf("0,C1,0,T,A,0,start|0,C2,0,T,B,0,start|1,Init,0,SIG,X,0,write,-4|"
                              "2,A,0,SIG,X,0,write,7|3,B,0,SIG,X,0,read,7|"
                              "4,C1,0,SIG,cycles,0,write,9"),
                          {.counters = {{"cycles"}}});
        QCOMPARE(imported.answer("SELECT name, kind FROM object"), "X signal");
        QCOMPARE(imported.answer(kOperations),
                 "1 - write done -; 2 A write done -; 3 B read done -");
        QCOMPARE(imported.answer("SELECT from_ns, to_ns FROM flow"), "2 3");
        QCOMPARE(imported.answer("SELECT ts_ns, value FROM point ORDER BY 1"), "1 -4; 2 7");
    }

    void deletingALockEndsItsHold()
    {
        Imported imported(btf(
            "0,Core_0,0,T,[0/0001]A,0,preempt,create pri:1|1,Core_0,0,T,[0/0001]A,0,resume|"
            "6,Core_0,0,STI,mutex,0,trigger,take 0x90|9,Core_0,0,STI,mutex,0,trigger,delete 0x90|"
            "20,Core_0,0,T,[0/0001]A,0,preempt"));
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM mutex_hold"), "6 9");
    }

    void readsAFreeRtosLoggersNotes()
    {
        Imported imported(btf(
            "0,Core_0,0,T,[0/0001]A,0,preempt,create pri:1|0,Core_0,0,T,[0/0002]B,0,preempt,create "
            "pri:2|1,Core_0,0,T,[0/0001]A,0,resume|2,Core_0,0,STI,queue,0,trigger,create 0x80|"
            "3,Core_0,0,STI,interval_start,0,trigger,4 tid:1|4,Core_0,0,STI,queue,0,trigger,send "
            "0x80|5,Core_0,0,STI,interval_stop,0,trigger,4 tid:1|6,Core_0,0,STI,mutex,0,trigger,"
            "take 0x90|7,Core_0,0,STI,task,0,trigger,suspend B[2]|8,Core_0,0,STI,task,0,trigger,"
            "set_priority A[1] pri:3|9,Core_0,0,STI,mutex,0,trigger,give 0x90|"
            "10,Core_0,0,STI,task,0,trigger,resume/isr|11,Core_0,0,T,[0/0001]A,0,preempt|"
            "11,Core_0,0,T,[0/0002]B,0,resume|12,Core_0,0,STI,queue,0,trigger,recv 0x80|"
            "13,Core_0,0,STI,task,0,trigger,delete A[1]|20,Core_0,0,T,[0/0002]B,0,preempt"));
        QCOMPARE(imported.answer("SELECT name FROM object ORDER BY 1"), "Mutex 0x90; Queue 0x80");
        QCOMPARE(imported.answer(kOperations),
                 "2 A create done 0; 4 A send done 1; 6 A take done -; 9 A give done -; "
                 "12 B receive done 0");
        QCOMPARE(imported.answer("SELECT start_ns, end_ns, deleted FROM suspension ORDER BY 1"),
                 "7 11 0; 13 20 1");
        QCOMPARE(imported.answer("SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = "
                                 "entity_id WHERE kind = 'runnable'"),
                 "Interval 4 3 5");
        QCOMPARE(imported.answer("SELECT ts_ns, name FROM event ORDER BY 1"),
                 "8 A priority; 10 task");
    }
};

CPT_TEST(BtfObjectsTest)

} // namespace btf_objects_test

#include "btf_objects_test.moc"
