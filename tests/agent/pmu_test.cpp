// Tests the contracts of the PMU interface, through the plain names that Zephyr uses.
#include "tests/agent/target.h"

#include <counterpoint/pmu_names.h>

#include "tests/support/runner.h"

namespace pmu_test {

using namespace cpt::test;

namespace {

// The agent probes a CPU only once, so each CPU keeps one role in all tests.
enum Core : unsigned { Usual, Large, WithoutPmu, Unprobed, TooMany };

constexpr Work kWork{.ticks = 100, .cycles = 50, .instructions = 20};

// Returns the increases of counter 0, counter 1 and the cycle counter over kWork.
QString gains()
{
    const std::array before{pmu_counter_read(0), pmu_counter_read(1), pmu_cycle_count()};
    cpu().run(kWork);
    return QString("%1 %2 %3")
        .arg(pmu_counter_read(0) - before[0])
        .arg(pmu_counter_read(1) - before[1])
        .arg(pmu_cycle_count() - before[2]);
}

void countInstructionsAndRefills()
{
    QCOMPARE(pmu_counter_config(0, PMU_EVT_INST_RETIRED), 0);
    QCOMPARE(pmu_counter_config(1, PMU_EVT_L1D_CACHE_REFILL), 0);
    pmu_counter_enable_all();
    pmu_start();
}

// The scripted CPU aborts if any of these calls reaches a counter that it lacks.
void verifyAbsent(std::uint32_t counter)
{
    pmu_counter_enable(counter);
    pmu_counter_disable(counter);
    pmu_counter_reset(counter);
    pmu_counter_clear_overflow(counter);
    QCOMPARE(pmu_counter_read(counter), 0U);
    QVERIFY(!pmu_counter_overflow(counter));
    QCOMPARE(cpu().enabled, 0U);
}

} // namespace

class PmuTest : public QObject {
    Q_OBJECT

    std::optional<Target> m_target;

private slots:
    void init()
    {
        m_target.emplace(CPT_OVERWRITE, 2);
        onCore(Large).counterCount = 12;
        onCore(WithoutPmu).counterCount = -1;
        onCore(Usual);
        QCOMPARE(pmu_init(), 0);
    }

    void eachCpuIsProbedOnce()
    {
        QCOMPARE(pmu_num_counters(), 6U);
        onCore(Large);
        QCOMPARE(pmu_num_counters(), 0U);
        QCOMPARE(pmu_init(), 0);
        QCOMPARE(pmu_init(), 0);
        QCOMPARE(cpu().probes, 1);
        QCOMPARE(pmu_num_counters(), 8U);
        verifyAbsent(8);

        pmu_info_t info{};
        pmu_get_info(&info);
        QCOMPARE(info.implementer, 0x41U);
        QCOMPARE(info.idcode, 12U);

        onCore(WithoutPmu);
        QCOMPARE(pmu_init(), -CPT_ENOTSUP);
        cpu().counterCount = 6;
        QCOMPARE(pmu_init(), -CPT_ENOTSUP);
    }

    void withNoUsablePmuNothingHappens()
    {
        onCore(TooMany);
        QCOMPARE(pmu_init(), -CPT_ENOTSUP);
        onCore(WithoutPmu);
        QCOMPARE(pmu_init(), -CPT_ENOTSUP);
        QCOMPARE(pmu_num_events(), 0U);
        QCOMPARE(cpt_count_cycles(), -CPT_ENOTSUP);
        QCOMPARE(cpt_count_named("PAPI_TOT_INS"), -CPT_ENOTSUP);

        for (const Core core : {WithoutPmu, Unprobed, TooMany}) {
            onCore(core).counterCount = -1;
            pmu_info_t info{1, 1};
            pmu_get_info(&info);
            pmu_counter_enable_all();
            pmu_counter_disable_all();
            pmu_counter_reset_all();
            pmu_cycle_reset();
            pmu_start();
            pmu_stop();
            QCOMPARE(info.implementer | info.idcode, 0U);
            QCOMPARE(pmu_num_counters(), 0U);
            QCOMPARE(pmu_cycle_count(), 0U);
            QCOMPARE(pmu_counter_config(0, PMU_EVT_INST_RETIRED), -CPT_ENOTSUP);
            verifyAbsent(0);
        }
    }

    void aCounterOutOfRangeIsIgnored()
    {
        cpu().overflows = ~0U;
        for (const std::uint32_t counter : {6U, 31U, 32U, ~0U}) {
            QCOMPARE(pmu_counter_config(counter, PMU_EVT_INST_RETIRED), -CPT_EINVAL);
            verifyAbsent(counter);
        }
    }

    void countingNeedsBothSwitches()
    {
        QCOMPARE(pmu_counter_config(0, PMU_EVT_INST_RETIRED), 0);
        QCOMPARE(pmu_counter_config(1, PMU_EVT_L1D_CACHE_REFILL), 0);
        pmu_counter_enable(0);
        QCOMPARE(gains(), "0 0 0");
        pmu_start();
        QCOMPARE(gains(), "20 0 0");
        pmu_counter_enable_all();
        QCOMPARE(gains(), "20 1 50");
        pmu_counter_disable(0);
        QCOMPARE(gains(), "0 1 50");
        pmu_stop();
        QCOMPARE(gains(), "0 0 0");
        pmu_start();
        QCOMPARE(gains(), "0 1 50");
        pmu_counter_disable_all();
        QCOMPARE(gains(), "0 0 0");
    }

    void resetsAndOverflowFlagsAreEachCountersOwn()
    {
        countInstructionsAndRefills();
        cpu().run({.instructions = 0x105}); // The counter starts at 0xFF00.
        QVERIFY(pmu_counter_overflow(0) && !pmu_counter_overflow(1));
        QCOMPARE(pmu_counter_read(0), 5U);
        pmu_counter_clear_overflow(1);
        QVERIFY(pmu_counter_overflow(0));
        pmu_counter_clear_overflow(0);
        QVERIFY(!pmu_counter_overflow(0));

        pmu_counter_reset(0);
        QCOMPARE(pmu_counter_read(0), 0U);
        QCOMPARE(pmu_counter_read(1), 0xFF01U);
        pmu_counter_reset_all();
        QCOMPARE(pmu_counter_read(1) | pmu_counter_read(5), 0U);
        QCOMPARE(pmu_cycle_count(), 0xFFFFF000U);
        pmu_cycle_reset();
        QCOMPARE(pmu_cycle_count(), 0U);
    }

    void anEventThatTheCoreLacksIsRefused()
    {
        countInstructionsAndRefills();
        QCOMPARE(pmu_counter_config(0, PMU_EVT_BR_MIS_PRED), -CPT_ENOTSUP);
        QCOMPARE(gains(), "20 1 50");
        QCOMPARE(cpt_count_named("PAPI_BR_MSP"), -CPT_ENOTSUP);
        QCOMPARE(cpt_count_named("PAPI_NONE"), -CPT_ENOENT);
        QCOMPARE(cpt_count_named("PAPI_TOT_CYC"), 0); // This takes no event counter.
        QCOMPARE(cpt_count_named("PAPI_TOT_INS"), 0);
        QCOMPARE(cpt_count_named("L1D_CACHE_REFILL"), 0);
        QCOMPARE(cpt_count_named("INST_RETIRED"), -CPT_ENOSPC);
        QCOMPARE(cpt_count_named("PAPI_BR_MSP"), -CPT_ENOTSUP);
    }

    void theRecordersCountersAreLeftAlone()
    {
        countInstructionsAndRefills();
        QCOMPARE(cpt_count_event(CPT_EVT_INST_RETIRED, nullptr), 0);
        cpt_start();
        cpu().overflows = 0b11;

        QCOMPARE(pmu_counter_config(0, PMU_EVT_L1D_CACHE_REFILL), -CPT_EBUSY);
        pmu_counter_disable(0);
        pmu_counter_disable_all();
        pmu_counter_reset_all();
        pmu_cycle_reset();
        pmu_counter_clear_overflow(0);
        pmu_stop();
        QCOMPARE(pmu_counter_read(0), 0xFF00U);
        QCOMPARE(pmu_counter_read(1), 0U);
        QCOMPARE(gains(), "20 0 50");
        QCOMPARE(pmu_cycle_count(), 0xFFFFF000U + 50);

        QVERIFY(pmu_counter_overflow(0));
        cpt_take_reading(); // This clears only the recorder's flag.
        QVERIFY(!pmu_counter_overflow(0) && pmu_counter_overflow(1));

        onCore(Large);
        QCOMPARE(pmu_init(), 0);
        QCOMPARE(pmu_counter_config(0, PMU_EVT_L1D_CACHE_REFILL), 0);
    }

    void eventsAreListedWithoutAProbe()
    {
        onCore(Unprobed);
        QStringList events;
        pmu_event_info info{};
        for (std::uint32_t index = 0; pmu_event_get(index, &info) == 0; ++index)
            events << QString("%1 %2").arg(info.event).arg(info.name);
        QCOMPARE(events.join(", "), "3 L1D_CACHE_REFILL, 8 INST_RETIRED");
        QCOMPARE(pmu_num_events(), 2U);
        QCOMPARE(pmu_event_get(2, &info), -CPT_EINVAL);
        QCOMPARE(pmu_event_get(0, nullptr), -CPT_EINVAL);
        QCOMPARE(cpu().probes, 0);
    }

    /// The numbers are the Arm architecture's, and the presets as in PAPI's papi_events.csv.
    void eventsAreFoundByName()
    {
        const QString known =
            "SW_INCR=0 L1I_CACHE_REFILL=1 L1I_TLB_REFILL=2 L1D_CACHE_REFILL=3 L1D_CACHE=4 "
            "L1D_TLB_REFILL=5 LD_RETIRED=6 ST_RETIRED=7 INST_RETIRED=8 EXC_TAKEN=9 EXC_RETURN=A "
            "BR_MIS_PRED=10 CPU_CYCLES=11 BR_PRED=12 MEM_ACCESS=13 L1I_CACHE=14 L1D_CACHE_WB=15 "
            "L2D_CACHE=16 L2D_CACHE_REFILL=17 L2D_CACHE_WB=18 BUS_ACCESS=19 MEMORY_ERROR=1A "
            "INST_SPEC=1B TTBR_WRITE_RETIRED=1C BUS_CYCLES=1D STALL_FRONTEND=23 STALL_BACKEND=24 "
            "PAPI_TOT_CYC=11 PAPI_TOT_INS=8 PAPI_TOT_IIS=1B PAPI_LD_INS=6 PAPI_SR_INS=7 "
            "PAPI_L1_DCA=4 PAPI_L1_DCM=3 PAPI_L1_ICA=14 PAPI_L1_ICM=1 PAPI_L2_DCA=16 "
            "PAPI_L2_DCM=17 PAPI_TLB_IM=2 PAPI_BR_MSP=10 PAPI_RES_STL=24 "
            "papi_tot_ins=8 Instructions=8";
        pmu_evt_t event = 0;
        for (const QString &pair : known.split(' ')) {
            QCOMPARE(cpt_pmu_event_find(qPrintable(pair.section('=', 0, 0)), &event), 0);
            QCOMPARE(event, pair.section('=', 1).toUInt(nullptr, 16));
        }
        for (const char *name : {"", "L1D", "L1D_CACHE_", "PAPI_BR_INS", "PAPI_TLB_DM"})
            QCOMPARE(cpt_pmu_event_find(name, &event), -CPT_ENOENT);
        QCOMPARE(cpt_pmu_event_find(nullptr, &event), -CPT_ENOENT);
    }
};

CPT_TEST(PmuTest)

} // namespace pmu_test

#include "pmu_test.moc"
