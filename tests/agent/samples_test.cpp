// Tests samples from the agent on a scripted processor, through the importer.
#include "tests/agent/sample_chains.h"
#include "tests/agent/sample_vector.h"
#include "tests/agent/target.h"
#include "tests/support/imported.h"

#include <counterpoint/pmu.h>
#include <counterpoint/sampling.h>

#include "tests/support/runner.h"

namespace samples_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr std::uint32_t kLastCounter = 1U << 5U;

void pass(std::uint64_t instructions = 10)
{
    cpu().run({.ticks = instructions, .cycles = instructions, .instructions = instructions});
}

void sampleAt(std::uintptr_t pc, cpt_id sampler = 0)
{
    pass();
    cpt_sample_chain(sampler, &pc, 1);
}

void startTask()
{
    cpt_count_event(CPT_EVT_INST_RETIRED, nullptr);
    cpt_start();
    cpt_task_switch(1, CPT_PREEMPTED);
}

QString samples(Imported &capture, const QString &columns)
{
    return capture.answer(kWithChains + ("SELECT " + columns + " FROM chained ORDER BY ts_ns"));
}

// Returns addresses that lie as far apart as possible, so that each takes the most bytes.
std::vector<std::uintptr_t> farChain(std::size_t depth)
{
    std::vector<std::uintptr_t> chain;
    chain.reserve(depth);
    while (chain.size() < depth)
        chain.push_back((chain.size() % 2 == 0 ? 0 : UINTPTR_MAX / 2) + 0x10);
    return chain;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheWireFormat()
    {
        Imported capture(wire::sampledImage(), withSymbols());
        QCOMPARE(samples(capture, "ts_ns, channel, thread, weight, functions"),
                 "1011000 timer samples Task 3 100000 outer>middle>leaf; "
                 "1111000 timer samples Task 3 100000 leaf");
        QCOMPARE(capture.problems(), "NoIdle; NoWakeups");
    }

    void showsAddressesWithoutSymbols()
    {
        Imported capture(wire::sampledImage());
        QCOMPARE(samples(capture, "functions"), "0x1f03>0x2007>0x1010; 0x1010");
        QCOMPARE(capture.answer("SELECT count FROM problem WHERE kind = 'SymbolsMissing'"), "1");
    }

    void skipsASampleWithTooFewArguments()
    {
        Imported capture(
            wire::sampledImage(QByteArray(wire::kSampledBlock).replace("03 01 9020 00", "01 01")),
            withSymbols());
        QCOMPARE(samples(capture, "functions"), "outer>middle>leaf");
        QCOMPARE(capture.problems(), "NoIdle; NoWakeups; UnknownRecords");
    }

    void takesTheLinkOnlyWhereItIsACaller()
    {
        const Target target(CPT_OVERWRITE, 4);
        startTask();
        const std::array<std::uintptr_t, 2> record{0, 0x1F04};
        const auto low = reinterpret_cast<std::uintptr_t>(record.data());
        // The links are a real caller, none, the frame record's caller, a stale value, and data.
        for (const std::uintptr_t link : {0x2008U, 0U, 0x1F04U, 0x1008U, 0x77777U}) {
            const cpt_interrupted interrupted{0x1010, low, link, low, low + sizeof record};
            pass();
            cpt_sample(0, &interrupted);
        }
        Imported capture(target.dump(), withSymbols());
        QCOMPARE(samples(capture, "functions"),
                 "outer>middle>leaf; outer>leaf; outer>leaf; outer>leaf; outer>leaf");
    }

    void goesToWhatWasInterrupted()
    {
        const Target target(CPT_OVERWRITE, 4);
        startTask();
        cpt_sampler_timer(0, 10, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_timer(1, 10, CPT_AFTER_ISR_ENTER);
        sampleAt(0x1010, 0);
        cpt_isr_enter(7);
        cpt_task_switch(2, CPT_PREEMPTED);
        sampleAt(0x1010, 1);
        sampleAt(0x1010, 0);
        cpt_isr_enter(8);
        sampleAt(0x1010, 1);
        cpt_isr_exit();
        cpt_isr_exit();
        sampleAt(0x1010, 0);
        Imported capture(target.dump());
        QCOMPARE(samples(capture, "thread"), "Task 1; Task 1; ISR 7; ISR 7; Task 2");
    }

    void givesNoPeriodThatIsInDoubt()
    {
        const Target target(CPT_OVERWRITE, 4);
        startTask();
        cpt_sampler_name(0, "misses", 500, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_timer(1, 0, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_name(2, "loads", 100, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_name(2, "loads", 200, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_name(3, "loads", 100, CPT_BEFORE_ISR_ENTER);
        cpt_sampler_name(3, "stores", 100, CPT_BEFORE_ISR_ENTER);
        for (cpt_id sampler = 0; sampler < 5; ++sampler)
            sampleAt(0x1010, sampler);
        Imported capture(target.dump());
        QCOMPARE(samples(capture, "channel, weight"),
                 "misses samples 500; timer samples -; loads samples -; unknown samples -; "
                 "unknown samples -");
    }

    void everyOutputCarriesChainsOfEveryLength()
    {
        Target target(CPT_STREAM, 3);
        startTask();
        constexpr std::size_t deepestWhole = 40;
        for (std::size_t depth = 0; depth <= 100; ++depth) {
            pass();
            cpt_sample_chain(0, farChain(depth).data(), depth);
            target.drain();
        }
        cpt_stop();
        target.drain();
        QCOMPARE(target.memory.back(), '\x5A');
        QCOMPARE(
            target.memory.mid(imageBytes(3) - 3 * (CPT_CATALOG_BYTES + 3 * CPT_BLOCK_BYTES), 2),
            QByteArray("\0\x5A", 2)); // The next core's catalog is intact.

        for (const QByteArray &bytes : {target.stream, target.link}) {
            Imported capture(bytes);
            QCOMPARE(capture.problems(), "NoIdle; NoWakeups; SymbolsMissing");
            const QStringList chains = samples(capture, "functions").split("; ");
            QCOMPARE(chains.size(), 100);
            for (std::size_t depth = 1; depth <= 100; ++depth) {
                const QString &chain = chains[static_cast<qsizetype>(depth) - 1];
                const auto kept = static_cast<std::size_t>(chain.count('>') + 1);
                QVERIFY(chain.endsWith("0x10"));
                QVERIFY(kept >= std::min(depth, deepestWhole) && kept <= depth);
            }
        }
    }

    void aChainIsCutToTheDepthThatIsSet()
    {
        const Target target(CPT_OVERWRITE, 2);
        startTask();
        const std::vector<std::uintptr_t> chain(100, 0x1010);
        cpt_sample_chain(0, chain.data(), chain.size());
        Imported capture(target.dump());
        QCOMPARE(samples(capture, "functions").count('>') + 1, CPT_SAMPLE_DEPTH);
    }

    void aDroppedSampleLeavesLaterTimesRight()
    {
        Target target(CPT_STREAM, 3);
        startTask();
        for (int sample = 0; sample < 5; ++sample) { // A block holds one sample, plus marks.
            pass();
            cpt_sample_chain(0, farChain(30).data(), 30);
        }
        pass();
        cpt_mark(1);
        target.drain();
        pass();
        cpt_mark(1);
        cpt_stop();
        target.drain();
        Imported capture(target.stream);
        QCOMPARE(samples(capture, "ts_ns"), "1010; 1020");
        QCOMPARE(capture.answer("SELECT max(ts_ns) FROM point"), "1070");
        QCOMPARE(capture.answer("SELECT count FROM problem WHERE kind = 'EventsDropped'"), "4");
    }

    void aSampleCountsTowardsTheTrigger()
    {
        const Target target(CPT_OVERWRITE, 4);
        startTask();
        cpt_trigger(2);
        for (int sample = 0; sample < 5; ++sample)
            sampleAt(0x1010);
        Imported capture(target.dump());
        QCOMPARE(samples(capture, "ts_ns"), "1010; 1020");
    }

    void aCounterOverflowsOnceInItsPeriodAndDisturbsNoOther()
    {
        const Target target(CPT_OVERWRITE, 16);
        startTask();
        QCOMPARE(cpt_sampler_arm(0, CPT_EVT_INST_RETIRED, 1000, CPT_BEFORE_ISR_ENTER), 0);
        QCOMPARE(cpu().interrupting, kLastCounter);
        for (int step = 1; step <= 300; ++step) { // Each interrupt is up to 200 events late.
            pass(300);
            cpt_take_reading(); // This must leave the overflow flag alone.
            const bool due = step * 300 / 1000 != (step - 1) * 300 / 1000;
            QCOMPARE((cpu().overflows & kLastCounter) != 0, due);
            QCOMPARE(cpt_sampler_rearm(), due);
            if (const std::uintptr_t pc = 0x1010; due)
                cpt_sample_chain(0, &pc, 1);
        }
        cpt_sampler_disarm();
        QCOMPARE(cpu().interrupting | (cpu().enabled & kLastCounter), 0);
        cpt_idle(CPT_FINISHED);

        Imported capture(target.dump());
        QCOMPARE(capture.answer(kWithChains
                                + QString("SELECT channel, count(*), sum(weight) FROM chained")),
                 "instructions samples 90 90000");
        QCOMPARE(capture.answer("SELECT counter, sum(delta) FROM slice_counter GROUP BY 1"),
                 "cycles 90000; instructions 90000");
    }

    void aVeryLateHandlerGetsAWholePeriod()
    {
        const Target target(CPT_OVERWRITE, 4);
        cpt_start();
        QCOMPARE(cpt_sampler_arm(0, CPT_EVT_INST_RETIRED, 100, CPT_BEFORE_ISR_ENTER), 0);
        pass(350);
        QVERIFY(cpt_sampler_rearm());
        pass(99);
        QVERIFY(!cpt_sampler_rearm());
        pass(1);
        QVERIFY(cpt_sampler_rearm());
        cpt_sampler_disarm();
    }

    void refusesWhatItCannotArm()
    {
        const Target target(CPT_OVERWRITE, 4);
        const auto arm = [](std::uint32_t period, cpt_pmu_evt_t event = CPT_EVT_INST_RETIRED) {
            return cpt_sampler_arm(0, event, period, CPT_BEFORE_ISR_ENTER);
        };
        QCOMPARE(arm(100), -CPT_EINVAL);
        cpt_start();
        QCOMPARE(arm(0), -CPT_EINVAL);
        QCOMPARE(arm(0x8001), -CPT_EINVAL);
        QCOMPARE(arm(100, CPT_EVT_BR_MIS_PRED), -CPT_ENOTSUP);
        QVERIFY(!cpt_sampler_rearm());

        onCore(1).counterCount = 1;
        startTask();
        QCOMPARE(arm(100), -CPT_ENOSPC);
        onCore(2).counterCount = -1;
        cpt_start();
        QCOMPARE(arm(100), -CPT_ENOTSUP);
        onCore(CPT_CORES);
        QCOMPARE(arm(100), -CPT_EINVAL);
        QVERIFY(!cpt_sampler_rearm());
    }

private:
    DecodeOptions withSymbols() const
    {
        DecodeOptions options;
        options.symbolFiles = {m_scratch.write(
            "symbols", "00001000 T leaf\n00001f00 T outer\n00002000 T middle\n00002100 D end\n")};
        return options;
    }

    Scratch m_scratch;
};

CPT_TEST(SamplesTest)

} // namespace samples_test

#include "samples_test.moc"
