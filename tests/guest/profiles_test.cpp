#include "tests/guest/guest.h"
#include "tests/support/runner.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace profiles_test {

using namespace cpt::test;

/// The static recorder samples a stripped program, and the host has the program's debug file.
class ProfilesTest : public QObject, Guest {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        install(CPT_RECORDER_ARM64);
        install("profiled");
        QCOMPARE(shell("aarch64-linux-gnu-objcopy --only-keep-debug bin/profiled profiled.debug && "
                       "aarch64-linux-gnu-strip bin/profiled")
                     .status,
                 0);
        const Outcome outcome =
            boot("run() { counterpoint-record --sample cpu-clock -o $1.txt -- profiled >$1.log; }\n"
                 "run named\n"
                 "echo 2 >/proc/sys/kernel/kptr_restrict\n"
                 "run hidden");
        QVERIFY2(outcome.status == 0, outcome.out);
    }

    void theKernelsShareIsTheProgramsOwnFigure()
    {
        for (const QString name : {"named", "hidden"}) {
            const double truth = read(name + ".log").toDouble();
            const double share =
                QJsonDocument::fromJson(run({"profile", name + ".txt", "--format", "json"}).out)
                    .object()["kernel_share"]
                    .toDouble();
            QVERIFY2(truth > 0.4 && qAbs(share - truth) < 0.15,
                     qPrintable(QString("%1: %2, not %3").arg(name).arg(share).arg(truth)));
        }
    }

    void kernelFramesLieUnderTheProgramsOwn()
    {
        const auto folded = [&](const char *file) {
            return QString(run({"profile", file, "--elf", "profiled.debug", "--folded"}).out);
        };
        // This function has half of the samples. It makes no frame, so read_zero() may not show.
        QVERIFY(folded("named.txt")
                    .contains(QRegularExpression(
                        ";main;fetch;.*;vfs_read;(read_zero;)?__arch_clear_user ")));
        QVERIFY(folded("hidden.txt")
                    .contains(QRegularExpression(R"(;(main|fetch);[^;]*;\[kernel\] )")));
        QVERIFY(!folded("hidden.txt").contains("[kernel];"));
    }

    void theDebugFileNamesTheStrippedProgram()
    {
        const Outcome bare = run({"profile", "named.txt"});
        QVERIFY(bare.out.contains("[profiled]") && bare.err.contains("--elf"));
        const Outcome named = run({"profile", "named.txt", "--elf", "profiled.debug"});
        QVERIFY2(QString(named.out).contains(QRegularExpression(R"(\ncompute .* profiled\.c:22 )")),
                 named.out);
    }

    void noKernelAddressIsRecorded()
    {
        QVERIFY(read("named.txt").contains("([kernel.kallsyms])"));
        QVERIFY(!QString(read("named.txt"))
                     .contains(QRegularExpression(R"(\b(0x)?ffff[08][0-9a-f]{11}\b)")));
    }
};

CPT_TEST(ProfilesTest)

} // namespace profiles_test

#include "profiles_test.moc"
