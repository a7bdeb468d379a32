// Holds the agent's hooks to their budgets of instructions, as QEMU counts them on AArch64.
#include "tests/firmware/firmware.h"

#include "tests/support/runner.h"

namespace cost_test {

using namespace cpt::test;

class CostTest : public QObject {
    Q_OBJECT

private slots:
    void hooksStayWithinTheirBudgets()
    {
        const QString reason = Firmware{"qemu_aarch64", "hook_cost"}.whyUnavailable();
        if (!reason.isEmpty())
            QSKIP(qPrintable(reason));
        const HookCosts costs = measureHookCosts();
        qInfo("%u, %u, %u and %u instructions", costs.bareSwitch.median, costs.countedSwitch.median,
              costs.operation.median, costs.operationByAddress.median);
        QCOMPARE_LE(costs.bareSwitch.median, 70U);
        QCOMPARE_LE(costs.countedSwitch.median, 150U);
        QCOMPARE_LE(costs.operation.median, 80U);
        QCOMPARE_LE(costs.operationByAddress.median, 80U);
    }
};

CPT_TEST(CostTest)

} // namespace cost_test

#include "cost_test.moc"
