#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include "tests/adapters/instrumented.h"
}

#include <counterpoint/functions.h>
#include <counterpoint/main_loop.h>
#include <counterpoint/scope.h>

namespace adapters_test {

using namespace cpt::test;

class AdaptersTest : public QObject {
    Q_OBJECT

private slots:
    void mainLoopHasAJobForEachPass()
    {
        Script script;
        cpt_loop_create(0, "Main");
        at(10), cpt_isr_enter(7), cpt_loop_request(0);
        at(12), cpt_isr_exit();
        at(15), cpt_loop_begin(0);
        at(20), cpt_isr_enter(7);
        at(22), cpt_isr_exit();
        at(30), cpt_loop_end(), cpt_loop_begin(0);
        at(35), cpt_loop_end();
        Recording recording = script.stopAt(40);

        QCOMPARE(recording.slices(),
                 "Idle 0 10; ISR 7 10 12; Idle 12 15; Main 15 20; ISR 7 20 22; Main 22 30; "
                 "Main 30 35; Idle 35 40");
        QCOMPARE(recording.jobs("Main"), "10 15 30 13 0; - 30 35 5 0");
        QCOMPARE(recording.problems(), "");
    }

    void functionsBecomeRunnables_data()
    {
        QTest::addColumn<bool>("onlyNamed");
        QTest::addColumn<QString>("calls");
        QTest::newRow("all") << false << "control_step 15 51; read_sensor 35 50; Runnable 45 50";
        QTest::newRow("only named") << true << "control_step 15 51; read_sensor 35 50";
    }

    void functionsBecomeRunnables()
    {
        QFETCH(bool, onlyNamed);
        const cpt_function named[] = {{CPT_FUNCTION(control_step)}, {CPT_FUNCTION(read_sensor)}};
        const cpt_functions functions{named, std::size(named), onlyNamed, 0x100};
        Script script;
        cpt_loop_create(0, "Main");
        cpt_loop_begin(0);
        read_sensor();
        QCOMPARE(cpt_functions_start(&functions), 0);
        control_step();
        cpt_functions_stop();
        read_sensor();
        cpt_loop_end();
        Recording recording = script.stopAt(100);

        QTEST(recording.answer("SELECT rtrim(name, ' 0123456789'), start_ns / 1000, end_ns / 1000 "
                               "FROM job JOIN entity e ON e.id = entity_id "
                               "WHERE kind = 'runnable' ORDER BY start_ns"),
              "calls");
        QCOMPARE(recording.answer("SELECT os_id + 256 FROM entity WHERE name = 'read_sensor'"),
                 QString::number(reinterpret_cast<std::uintptr_t>(read_sensor)));
        QCOMPARE(recording.problems(), "");
    }

    void scopesEndWithTheirBlocks()
    {
        Script script;
        cpt_runnable_name(1, "Parse");
        cpt_loop_create(0, "Main");
        cpt_loop_begin(0);
        for (const std::uint32_t start : {10U, 30U}) {
            at(start);
            const counterpoint::JobScope job;
            at(start + 2);
            {
                const counterpoint::RunnableScope runnable(1);
                at(start + 5);
            }
            at(start + 9);
        }
        Recording recording = script.stopAt(50);

        QCOMPARE(recording.jobs("Parse"), "- 12 15 3 0; - 32 35 3 0");
        QCOMPARE(recording.answer("SELECT start_ns / 1000, end_ns / 1000 FROM job JOIN entity e "
                                  "ON e.id = entity_id WHERE name = 'Main' AND complete"),
                 "10 19; 30 39");
        QCOMPARE(recording.problems(), "");
    }
};

CPT_TEST(AdaptersTest)

} // namespace adapters_test

#include "adapters_test.moc"
