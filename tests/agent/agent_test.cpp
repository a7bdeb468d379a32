#include "tests/agent/sample_vector.h"
#include "tests/support/runner.h"

#include <counterpoint/sampling.h>

extern "C" {
#include "tests/agent/port.h"
test_registers test_cpu;
}

namespace agent_test {

namespace {

constexpr qsizetype kSmallestImage = 64 + 128 + 512;

void advance(std::uint32_t ticks, std::uint32_t cycles)
{
    constexpr std::uint32_t cycleOverflow = 0x80000000;
    test_cpu.clock += ticks;
    test_cpu.cycles += cycles;
    test_cpu.overflows |= test_cpu.cycles < cycles ? cycleOverflow : 0;
}

int initialise(QByteArray &memory, qsizetype bytes)
{
    test_cpu = {.clock = 1000, .cycles = 0xFFFFFFF0};
    const cpt_setup setup{.memory = memory.data(), .bytes = static_cast<std::size_t>(bytes)};
    return cpt_init(&setup);
}

} // namespace

class AgentTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheWireFormat()
    {
        QByteArray memory(kSmallestImage, '\0');
        QCOMPARE(initialise(memory, kSmallestImage), 0);
        QCOMPARE(cpt_count_cycles(), 0);
        QCOMPARE(cpt_start(), -CPT_EIO); // This clock stands still while cpt_start() tests it.
        cpt_task_create(3, "A", 5);
        cpt_task_timing(3, 1000, 100);
        cpt_isr_name(15, "I", -1);
        advance(1, 2);
        cpt_task_activate(3);
        advance(2, 3);
        cpt_task_switch(3, CPT_PREEMPTED);
        advance(10, 300);
        cpt_isr_enter(15);
        advance(5, 50);
        cpt_isr_exit();
        advance(1, 1);
        cpt_runnable_enter(0);
        advance(4, 40);
        cpt_runnable_exit(0);
        advance(6, 6);
        cpt_idle(CPT_BLOCKED);
        advance(20, 20);
        cpt_task_ready(3);
        advance(3, 3);
        cpt_task_switch(3, CPT_PREEMPTED);
        advance(200, 1000);
        cpt_idle(CPT_FINISHED);
        advance(2, 2);
        cpt_take_reading();
        advance(7, 7);
        cpt_stop();
        cpt_task_activate(3);
        QCOMPARE(memory.toHex(), cpt::test::wire::image().toHex());
    }

    void writesSamples()
    {
        QByteArray memory(kSmallestImage, '\0');
        QCOMPARE(initialise(memory, kSmallestImage), 0);
        cpt_count_cycles();
        cpt_start();
        cpt_sampler_timer(1, 100, CPT_BEFORE_ISR_ENTER);
        QCOMPARE(cpt_sampler_arm(2, CPT_EVT_CPU_CYCLES, 100, CPT_BEFORE_ISR_ENTER), -CPT_ENOTSUP);
        advance(1, 2);
        cpt_task_switch(3, CPT_PREEMPTED);
        advance(10, 11);
        const std::array<std::uintptr_t, 3> chain{0x1010, 0x2008, 0x1F04};
        cpt_sample_chain(1, chain.data(), chain.size());
        advance(100, 1);
        const cpt_interrupted interrupted{.pc = 0x1010};
        cpt_sample(1, &interrupted);
        cpt_stop();
        QCOMPARE(memory.toHex(), cpt::test::wire::sampledImage().toHex());
    }

    void refusesWhatItCannotDo()
    {
        QByteArray memory(kSmallestImage, '\0');
        QCOMPARE(initialise(memory, kSmallestImage - 1), -CPT_ENOSPC);
        QCOMPARE(cpt_start(), -CPT_EINVAL);
        cpt_task_create(1, "A", 0);
        QCOMPARE(memory, QByteArray(kSmallestImage, '\0'));

        QCOMPARE(initialise(memory, kSmallestImage), 0);
        QCOMPARE(cpt_count_event(CPT_EVT_INST_RETIRED, nullptr), -CPT_ENOTSUP);
        cpt_start();
        QCOMPARE(cpt_count_cycles(), -CPT_EBUSY);
    }

    void staysInsideItsMemory()
    {
        QByteArray memory(2 * kSmallestImage, '#');
        QCOMPARE(initialise(memory, kSmallestImage), 0);
        cpt_count_cycles();
        cpt_start();
        for (unsigned round = 0; round < 1000; ++round) {
            advance(~round >> (round % 32), ~round);
            cpt_task_create(~cpt_id{round}, "A name that soon fills the catalog", 0);
        }
        QCOMPARE(memory.mid(kSmallestImage), QByteArray(kSmallestImage, '#'));
    }
};

CPT_TEST(AgentTest)

} // namespace agent_test

#include "agent_test.moc"
