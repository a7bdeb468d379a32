// Tests which process each thread is found to belong to.

#include "tests/decode/ftrace_rows.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace linux_processes_test {

using namespace cpt::test;
using namespace cpt::test::ftrace;

namespace {

QString cloned(int by, int child, const char *flags)
{
    return logged(1, {by},
                  QString("task_newtask: pid=%1 comm=t%2 clone_flags=%3 oom_score_adj=0")
                      .arg(child)
                      .arg(by)
                      .arg(flags));
}

QString claims(int by, int process)
{
    return logged(1, {by}, QString("tracing_mark_write: B|%1|step").arg(process));
}

QString seen(int thread)
{
    return woke(1, {0}, thread);
}

} // namespace

class LinuxProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void findsProcesses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("processes");
        const char *thread = "3d0f00";
        const char *fork = "1200000";
        const QString exec =
            logged(1, {100}, "sched_process_exec: filename=./a pid=100 old_pid=100");
        const QString column = logged(1, {.pid = 101, .tgid = 100}, "e: a=1");
        QTest::newRow("nothing") << seen(100) + seen(101) << "";
        QTest::newRow("TGID") << column + seen(100) << "100 100 t100; 101 100 t100";
        QTest::newRow("the main thread never runs") << column << "101 100 -";
        QTest::newRow("fork") << cloned(50, 100, fork) + seen(100) << "100 100 t100";
        QTest::newRow("flags that look decimal")
            << seen(100) + exec + cloned(100, 101, "10000") << "100 100 t100; 101 100 t100";
        QTest::newRow("threads of threads") << cloned(50, 100, fork) + seen(100)
                + cloned(100, 101, thread)
                + cloned(101, 102, thread) << "100 100 t100; 101 100 t100; 102 100 t100";
        QTest::newRow("an unknown creator") << cloned(101, 102, thread) << "";
        QTest::newRow("known later") << cloned(101, 102, thread) + column << "101 100 -; 102 100 -";
        QTest::newRow("a fork without flags")
            << logged(1, {100}, "sched_process_fork: comm=a pid=100 child_comm=a child_pid=101")
            << "";
        QTest::newRow("an id is used again")
            << column + switched(1, {101}, "X", 50) + cloned(50, 101, fork) + seen(101)
            << "101 100 -; 101 101 t101";
        QTest::newRow("markers") << seen(100) + claims(103, 100) << "100 100 t100; 103 100 t100";
        QTest::newRow("markers that agree")
            << seen(100) + claims(100, 100) + claims(900, 100) << "100 100 t100; 900 100 t100";
        QTest::newRow("markers in a container") << seen(1) + claims(900, 1) << "";
        QTest::newRow("markers with thread ids") << claims(100, 100) + claims(101, 101) << "";
        QTest::newRow("markers that vary")
            << seen(100) + seen(101) + claims(103, 100) + claims(103, 101) << "";
        QTest::newRow("the kernel overrules markers")
            << seen(99) + claims(101, 99) + column << "101 100 -";
    }

    void findsProcesses()
    {
        QFETCH(QString, text);
        Imported trace(text.toUtf8());
        QTEST(trace.answer("SELECT os_id, process_id, process_name FROM entity WHERE process_id "
                           "ORDER BY 1, 2"),
              "processes");
    }
};

CPT_TEST(LinuxProcessesTest)

} // namespace linux_processes_test

#include "linux_processes_test.moc"
