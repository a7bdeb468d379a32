// Scripts kernel traces in which threads wait for futexes, locks and descriptors.
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace linux_waits_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr int kWait = 0x80, kWake = 0x81, kLockPi = 0x86, kUnlockPi = 0x87, kConditionWait = 0x189;
constexpr int kTryAgain = -11, kInterrupted = -4, kTimedOut = -110;

constexpr const char *kObjects = "SELECT name, kind FROM object ORDER BY id";
constexpr const char *kHolds = "SELECT name, start_ns / 1000, end_ns / 1000, complete FROM "
                               "mutex_hold JOIN entity ON id = entity_id ORDER BY 2";
constexpr const char *kMutexWaits = "SELECT name, start_ns / 1000, end_ns / 1000 FROM mutex_wait "
                                    "JOIN entity ON id = entity_id ORDER BY 2";
/// This leaves out the run in which the thread first comes to its wait.
constexpr const char *kJobsOfTwo =
    "SELECT activate_ns / 1000, end_ns / 1000 FROM job JOIN entity ON id = entity_id "
    "WHERE name = 't2' AND complete AND activate_ns > 1000 ORDER BY 2";

/// Writes ftrace's text. Threads are called "t" and their id, and a higher id is more urgent. Those
/// from 50 up are a process of their own. Each event is logged by what runs on the chosen CPU.
class Script {
public:
    Script &at(int us, int cpu = 0)
    {
        m_us = us;
        m_cpu = cpu;
        return *this;
    }

    Script &event(const QString &text, const char *flags = "d..2")
    {
        const int thread = m_running[m_cpu];
        m_text += QString::asprintf("%10s-%-5d (%7d) [%03d] %s %d.%06d: ", "<...>", thread,
                                    thread < 50 ? 1 : 50, m_cpu, flags, m_us / 1'000'000,
                                    m_us % 1'000'000)
            + text + '\n';
        return *this;
    }

    Script &switchTo(int next, const QString &state = "R")
    {
        const int previous = m_running[m_cpu];
        event(QString("sched_switch: prev_comm=t%1 prev_pid=%1 prev_prio=%2 prev_state=%3 ==> "
                      "next_comm=t%4 next_pid=%4 next_prio=%5")
                  .arg(previous)
                  .arg(priorityOf(previous))
                  .arg(state)
                  .arg(next)
                  .arg(priorityOf(next)));
        m_running[m_cpu] = next;
        return *this;
    }

    Script &sleep(int next) { return switchTo(next, "S"); }

    Script &wake(int thread, const char *flags = "d..2")
    {
        return event(QString("sched_wakeup: comm=t%1 pid=%1 prio=%2 target_cpu=000")
                         .arg(thread)
                         .arg(priorityOf(thread)),
                     flags);
    }

    /// Wakes the thread and lets it preempt.
    Script &run(int thread) { return wake(thread).switchTo(thread); }
    Script &interrupt(int thread) { return wake(thread, "d.h2").switchTo(thread); }

    Script &lend(int holder, int lender)
    {
        const int before = priorityOf(holder);
        m_lenders[holder] = lender;
        return event(QString("sched_pi_setprio: comm=t%1 pid=%1 oldprio=%2 newprio=%3")
                         .arg(holder)
                         .arg(before)
                         .arg(priorityOf(holder)));
    }

    Script &futex(int operation, unsigned value, unsigned address = 0x1000)
    {
        return event(
            QString::asprintf("sys_futex(uaddr: %x, op: %x, val: %x, utime: 0, uaddr2: 0, val3: 0)",
                              address, static_cast<unsigned>(operation), value));
    }

    Script &call(const char *name, unsigned descriptor, unsigned bytes = 4)
    {
        return event(
            QString::asprintf("sys_%s(fd: %x, buf: 10, count: %x)", name, descriptor, bytes));
    }

    Script &result(qint64 value, const QString &name = "futex")
    {
        return event(QString("sys_%1 -> 0x%2").arg(name).arg(static_cast<quint64>(value), 0, 16));
    }

    Script &write(unsigned descriptor = 4, unsigned bytes = 4)
    {
        return call("write", descriptor, bytes).result(bytes, "write");
    }
    Script &read(unsigned bytes = 4) { return call("read", 3, bytes).result(bytes, "read"); }

    Script &lose()
    {
        m_text += QString("CPU:%1 [LOST 9 EVENTS]\n").arg(m_cpu);
        return *this;
    }

    QByteArray text() const { return "# tracer: nop\n" + m_text.toUtf8(); }

private:
    int priorityOf(int thread) const
    {
        return thread == 0 ? 120 : 99 - m_lenders.value(thread, thread);
    }

    QString m_text;
    QMap<int, int> m_running, m_lenders;
    int m_us = 0;
    int m_cpu = 0;
};

/// Thread 1 runs, and thread 3 blocks at 20.
Script contended(int operation = kWait, unsigned value = 2)
{
    Script script;
    script.at(1).run(1).at(10).run(3).at(20).futex(operation, value).sleep(1);
    return script;
}

/// Thread 2 sleeps in a read, and thread 3 wakes it with a write at 100 and goes on running.
Script piped(unsigned descriptor = 4, unsigned bytes = 4)
{
    Script script;
    script.at(1).run(2).at(10).call("read", 3, bytes).sleep(0).at(90).run(3);
    script.at(100).call("write", descriptor, bytes).wake(2).result(bytes, "write");
    return script;
}

} // namespace

class LinuxWaitsTest : public QObject {
    Q_OBJECT

private slots:
    void aHoldIsKnownOnlyFromTheFirstWait()
    {
        Script script = contended();
        script.at(50).futex(kWake, 1).at(52).run(3).result(0).at(70).futex(kWake, 1).result(0);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kObjects), "futex 0x1000 mutex");
        QCOMPARE(trace.answer(kHolds), "t1 20 52 0");
        QCOMPARE(trace.answer(kMutexWaits), "t3 20 52");
    }

    void theFirstWaitCountsHoweverLateTheProofComes()
    {
        Script script = contended();
        script.at(50).futex(kWake, 1).run(3).result(0);
        for (int us = 100; us < 40'000; ++us)
            script.at(us).event("tick: a=1");
        Imported trace(script.futex(kWake, 1).result(0).text());
        QCOMPARE(trace.answer(kHolds), "t1 20 50 0");
        QCOMPARE(trace.answer(kMutexWaits), "t3 20 50");
    }

    /// musl's condition variables wait just as glibc's mutexes do.
    void aWaitThatOnlyLooksLikeOneForAMutexHasNoHolder()
    {
        Script script = contended();
        for (int us = 100; us < 500; us += 100)
            script.at(us)
                .futex(kWake, 1)
                .run(3)
                .result(0)
                .at(us + 20)
                .futex(kWait, 2)
                .sleep(1)
                .result(1);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kObjects), "futex 0x1000 futex");
        QCOMPARE(trace.answer(kHolds) + trace.answer(kMutexWaits), "");
        QCOMPARE(trace.answer("SELECT count(*) FROM flow"), "4");
    }

    /// The waiter's unlock need not enter the kernel, so it cannot be known to hold on.
    void muslsMutexIsKnownByItsValue()
    {
        Script script = contended(kWait, 0x80000010);
        script.at(50).futex(kWake, 1).run(3).result(0);
        script.at(300).run(4).at(310).futex(kWait, 0x80000010).sleep(3);
        script.at(330).futex(kWake, 1).run(4).result(0);
        QCOMPARE(Imported(script.text()).answer(kHolds), "t1 20 50 0; t3 310 330 0");
    }

    void aCallThatDoesNotBlockMakesNoObject()
    {
        Script script;
        script.at(1).run(1).futex(kWait, 2).result(kTryAgain).futex(kWake, 1).result(0);
        script.futex(kUnlockPi, 0).result(-1).read().write();
        QCOMPARE(Imported(script.text()).answer(kObjects), "");
    }

    void aSignalOrATimeoutDoesNotEndTheHold_data()
    {
        QTest::addColumn<int>("result");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("signal") << kInterrupted << "failed";
        QTest::newRow("timeout") << kTimedOut << "timed-out";
    }

    void aSignalOrATimeoutDoesNotEndTheHold()
    {
        QFETCH(int, result);
        QFETCH(QString, outcome);
        Script script = contended();
        script.at(30).interrupt(3).result(result).at(35).futex(kWait, 2).sleep(1);
        script.at(50).futex(kWake, 1).run(3).result(0).futex(kWake, 1).result(0);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kHolds), "t1 20 50 0");
        QCOMPARE(trace.answer(kMutexWaits), "t3 20 30; t3 35 50");
        QCOMPARE(trace.answer("SELECT outcome FROM wait_call ORDER BY start_ns"),
                 outcome + "; done");
    }

    void aThreadThatGetsThereFirstIsTheNextHolder()
    {
        Script script = contended();
        script.at(50).futex(kWake, 1).wake(3).result(1).at(55).run(4).at(60).sleep(3).result(0);
        script.at(62).futex(kWait, 2).sleep(0).at(80).interrupt(4).at(90).futex(kWake, 1).wake(3);
        script.result(1).sleep(3).result(0).futex(kWake, 1).result(0);
        QCOMPARE(Imported(script.text()).answer(kHolds), "t1 20 50 0; t4 62 90 0");
    }

    void noHoldReachesBackOverALoss()
    {
        Script script = contended(kLockPi);
        script.at(25, 1).run(2).at(40, 1).lose().sleep(0);
        script.at(50).futex(kUnlockPi, 0).run(3).result(0);
        QCOMPARE(Imported(script.text()).answer(kHolds), "");
    }

    void anExportedHoldStaysALowerBound()
    {
        Imported exported(QByteArray("#version 2.3.0\n#timeScale us\n"
                                     "#counterpoint mutex lock lock mutex - partly-seen\n"
                                     "1,Core,0,T,low,0,start\n10,Core,0,T,low,0,preempt\n"
                                     "10,Core,0,T,high,0,start\n20,Core,0,T,high,0,wait\n"
                                     "20,high,0,SEM,lock,0,waiting\n20,low,0,SEM,lock,0,assigned\n"
                                     "20,Core,0,T,low,0,resume\n50,low,0,SEM,lock,0,released\n"
                                     "50,Core,0,T,high,0,release\n90,Core,0,T,low,0,terminate\n"));
        QCOMPARE(exported.answer(kHolds), "low 20 50 0");
    }

    void twoProcessesCanUseOneAddress()
    {
        Script script = contended(kLockPi);
        script.at(25, 1).run(50).run(51).at(30, 1).futex(kLockPi, 0).sleep(50);
        script.at(40, 1).futex(kUnlockPi, 0).run(51).result(0);
        script.at(50).futex(kUnlockPi, 0).run(3).result(0);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kObjects), "futex 0x1000 mutex; futex 0x1000 (50) mutex");
        QCOMPARE(trace.answer(kHolds), "t1 20 50 0; t50 30 40 0");
    }

    void aConditionVariableHasTwoWords()
    {
        Script script = contended(kConditionWait, 0);
        script.at(50).futex(kWake, 1).run(3).result(0).futex(kConditionWait, 2, 0x1004).sleep(1);
        script.result(1).at(80).futex(kWake, 1, 0x1004).run(3).result(0);
        script.futex(kConditionWait, 0, 0x1008).sleep(1);
        QCOMPARE(Imported(script.text()).answer(kObjects),
                 "futex 0x1000 condition; futex 0x1008 futex");
    }

    void theMemoryOfAMutexCanGetAnotherUse()
    {
        Script script = contended(kLockPi);
        for (int us = 50; us < 500; us += 50) {
            script.at(us).futex(kUnlockPi, 0).run(3).result(0).futex(kConditionWait, 0).sleep(1);
            script.at(us + 20).futex(kWake, 1).run(3).result(0).futex(kLockPi, 0).sleep(1);
        }
        QCOMPARE(Imported(script.text()).answer(kObjects),
                 "futex 0x1000 mutex; futex 0x1000 futex");
    }

    /// The thread's jobs must survive too, although it never waits twice for one object.
    void shortLivedFutexesShareOneObject()
    {
        Script script;
        script.at(1).run(1).run(2);
        constexpr int rounds = 3000;
        for (int round = 1; round <= rounds; ++round) {
            const auto address = static_cast<unsigned>(round) * 64;
            script.at(round * 100).futex(kConditionWait, 0, address).sleep(1);
            script.at(round * 100 + 10 + round * round % 67)
                .futex(kWake, 1, address)
                .run(2)
                .result(0);
        }
        script.futex(kLockPi, 0, 8).sleep(1);
        Imported trace(script.text());
        QCOMPARE(trace.answer("SELECT count(*), sum(kind = 'mutex'), sum(name = 'other futexes') "
                              "FROM object"),
                 "202 1 1");
        QCOMPARE(trace.rows(kJobsOfTwo).size(), rounds - 1);
    }

    void theKernelNamesAHolderThatNeverUnlocks()
    {
        Script script;
        script.at(1)
            .run(1)
            .at(10)
            .run(3)
            .at(20)
            .futex(kLockPi, 0)
            .at(21)
            .lend(1, 3)
            .at(22)
            .sleep(1);
        Imported trace(script.at(900).event("tick: a=1").text());
        QCOMPARE(trace.answer(kHolds), "t1 20 900 0");
        QCOMPARE(trace.answer("SELECT count(*) FROM object_event"), "1");
        QCOMPARE(trace.answer("SELECT priority FROM entity WHERE name = 't1'"), "1");
        QCOMPARE(trace.answer("SELECT value FROM point JOIN entity ON channel_id = "
                              "priority_channel_id"),
                 "1; 3");
    }

    void aWaiterCanSpinInTheKernel()
    {
        Script script;
        script.at(1).run(1).at(10, 1).run(3).at(20, 1).futex(kLockPi, 0).lend(1, 3);
        script.at(50).futex(kUnlockPi, 0).lend(1, 1).at(51).result(0).at(52, 1).result(0);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kMutexWaits), "t3 20 52");
        QCOMPARE(trace.answer(kHolds), "t1 20 50 0");
    }

    void inheritanceAloneShowsALock_data()
    {
        QTest::addColumn<QString>("state");
        QTest::newRow("the kernel's lock") << "D";
        QTest::newRow("a PI mutex") << "S";
    }

    void inheritanceAloneShowsALock()
    {
        QFETCH(QString, state);
        Script script;
        script.at(1).run(2).sleep(1).at(10).interrupt(2).at(20).lend(1, 2).switchTo(1, state);
        script.at(50).lend(1, 1).run(2).at(60).sleep(1).at(70).event("tick: a=1");
        Imported trace(script.text());
        QCOMPARE(trace.answer(kObjects), "rt_mutex (t1) mutex");
        QCOMPARE(trace.answer(kHolds), "t1 20 50 0");
        QCOMPARE(trace.answer(kMutexWaits), "t2 20 50");
        QCOMPARE(trace.answer(kJobsOfTwo), "10 60");
    }

    void eachWriteIsAJobOfTheReader()
    {
        Script script = piped();
        script.at(110).write().at(120).write().at(130).sleep(2).result(4, "read");
        script.at(140).read().at(150).read(2).at(155).read(2).at(160).call("read", 3).sleep(0);
        Imported trace(script.at(200).run(3).text());
        QCOMPARE(trace.answer(kObjects), "read of fd 3 system-call");
        QCOMPARE(trace.answer(kJobsOfTwo), "100 140; 110 150; 120 160");
    }

    void aFailedWriteIsNoMessage()
    {
        Script script = piped();
        script.at(110).call("write", 4).result(kTryAgain, "write").at(120).write();
        script.at(130).sleep(2).result(4, "read").at(140).read().at(160).call("read", 3).sleep(0);
        QCOMPARE(Imported(script.at(200).run(3).text()).answer(kJobsOfTwo), "100 140; 120 160");
    }

    /// Splitting the job there would hide how long the message had waited.
    void aReadOfUnknownDataStaysInTheJobBefore()
    {
        Script script = piped();
        script.at(110).write(9).at(130).sleep(2).result(4, "read");
        script.at(140).read().at(160).call("read", 3).sleep(0);
        QCOMPARE(Imported(script.at(200).run(3).text()).answer(kJobsOfTwo), "100 160");
    }

    void oneReadEmptiesAnEventfd()
    {
        Script script = piped(3, 8);
        script.at(110).write(3, 8).at(130).sleep(2).result(8, "read");
        script.at(135)
            .run(3)
            .write(3, 8)
            .at(137)
            .sleep(2)
            .at(140)
            .read(8)
            .at(160)
            .call("read", 3)
            .sleep(0);
        QCOMPARE(Imported(script.at(200).run(3).text()).answer(kJobsOfTwo), "100 140; 135 160");
    }

    /// Under PREEMPT_RT, a reader that preempts the writer runs into the pipe's own lock.
    void aKernelLockInsideAReadBeginsNoJob()
    {
        Script script;
        script.at(1).run(2).at(10).call("read", 3).sleep(1).at(100).call("write", 4).run(2);
        script.at(102).lend(1, 2).switchTo(1, "D").at(105).lend(1, 1).run(2).at(107).result(4,
                                                                                            "read");
        script.at(160).call("read", 3).sleep(1).result(4, "write").at(200).sleep(0);
        Imported trace(script.text());
        QCOMPARE(trace.answer(kJobsOfTwo), "100 160");
        QCOMPARE(trace.answer("SELECT name FROM wait JOIN object ON id = object_id"),
                 "rt_mutex (t1)");
    }

    void aWaitForTheDiskIsNamedAndStaysInItsJob()
    {
        Script script;
        script.at(1).run(2).sleep(0).at(10).interrupt(2);
        for (int us = 20; us < 120; us += 20)
            script.at(us).call("read", 7).switchTo(0, "D").at(us + 15).interrupt(2).result(4,
                                                                                           "read");
        Imported trace(script.at(130).sleep(0).at(200).run(3).text());
        QCOMPARE(trace.answer(kJobsOfTwo), "10 130");
        QCOMPARE(trace.answer("SELECT name, count(*) FROM wait JOIN object ON id = object_id"),
                 "read of fd 7 5");
    }
};

CPT_TEST(LinuxWaitsTest)

} // namespace linux_waits_test

#include "linux_waits_test.moc"
