#include "model/analysis/tables/profile_tables.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace call_chains_test {

using namespace cpt;
using test::Imported;

namespace {

/// Returns a sample as `perf script` prints it. The frames come innermost first.
QByteArray sample(int weight, const QByteArrayList &frames, const char *event = "cycles")
{
    static int microseconds = 100'000;
    return "app 7 [000] 1." + QByteArray::number(++microseconds) + ": " + QByteArray::number(weight)
        + ' ' + event + ":\n\t" + frames.join("\n\t") + "\n\n";
}

Profile profileOf(Imported &capture)
{
    return buildProfile(capture.store(), profileWeights(capture.store()).front(), {});
}

const QByteArray kMain = "11a0 main+0x10 (/opt/app)";

} // namespace

class CallChainsTest : public QObject {
    Q_OBJECT

private slots:
    void theKernelsShareIncludesItsModules()
    {
        Imported capture(
            sample(1, {"ffffffff81000010 clear_page+0x4 ([kernel.kallsyms])", kMain})
            + sample(2, {"ffffffffc0000010 ext4_map+0x4 (/lib/modules/6.1/ext4.ko.xz)", kMain})
            + sample(4, {"bf000010 can_rx+0x4 ([can_dev])", kMain})
            + sample(8, {"c0100010 vfs_read+0x4 (/usr/lib/debug/boot/vmlinux-6.1)", kMain})
            + sample(16, {"ffffffffc0100000 bpf_prog_1+0x4 (bpf_prog_1)", kMain})
            + sample(32, {"9a0 [unknown] ([vdso])", kMain})
            + sample(64, {"ffffffffff600000 [unknown] ([vsyscall])", kMain})
            + sample(128,
                     {"1100 work+0x4 (/opt/kernel)", "ffffffffffffffff [unknown] ([unknown])"}));
        const Profile profile = profileOf(capture);
        QCOMPARE(profile.total(), 255U);
        QCOMPARE(profile.inKernel, std::optional<std::uint64_t>(31));
        QVERIFY(foldedStacks(profile).find("app;main;[vdso] 32\n") != std::string::npos);
    }

    void aKernelWithoutNamesIsOneFrame()
    {
        Imported capture(sample(3,
                                {"ffff800008012340 [unknown] ([unknown])",
                                 "ffff800008056780 [unknown] ([unknown])", kMain})
                         + sample(2, {"ffffffff81000010 [unknown] ([kernel.kallsyms])", kMain})
                         + sample(5, {kMain}));
        const Profile profile = profileOf(capture);
        QCOMPARE(foldedStacks(profile), "app;main 5\napp;main;[kernel] 5\n");
        QCOMPARE(profile.kernelShare(), std::optional(0.5));
        QCOMPARE(capture.answer("SELECT count(*) FROM code_place WHERE function LIKE '%ffff%'"),
                 "0");
    }

    void anUnseenKernelHasNoShare()
    {
        Imported plain(sample(1, {kMain}));
        QVERIFY(!profileOf(plain).kernelShare() && !profileOf(plain).omitsKernel);

        // A sample can skid into the kernel, although only user code was counted.
        Imported ofUser(sample(9, {kMain}, "cycles:u")
                        + sample(1, {"ffffffff81000010 irq ([kernel.kallsyms])"}, "cycles:u"));
        QVERIFY(!profileOf(ofUser).kernelShare() && profileOf(ofUser).omitsKernel);

        Imported recorded("# counterpoint record 1\n# problem: KernelNotSampled\n"
                          + sample(1, {kMain}) + "# end\n");
        QVERIFY(profileOf(recorded).omitsKernel);
    }

    void functionsThatDifferLateStayApart()
    {
        const auto name = [](int bytes, const char *last) {
            return "void sort<" + QByteArray(bytes, 'x') + ", " + last + ">(int)";
        };
        QByteArray text;
        int weight = 5;
        for (const QByteArray &each :
             {name(2000, "Track"), name(2000, "Plot"), name(9000, "Track"), name(9000, "Plot")})
            text += sample(--weight, {"1100 " + each + " (/opt/app)", kMain});
        Imported capture(text);
        const Profile profile = profileOf(capture);
        const std::vector<FunctionWeights> functions = hotFunctions(profile);
        QCOMPARE(functions.size(), 5U);

        const TableValue second = functionsTable(profile, functions).rows[1][0];
        QCOMPARE(std::get<std::string>(second.value), name(2000, "Plot").toStdString());
        QCOMPARE(second.shortText, "sort<…Plot…>");
        for (const std::string &each :
             {name(2000, "Plot").toStdString(), second.shortText, std::string("sort<...Plot...>")})
            QCOMPARE(functionNamed(profile, each), functions[1].function);
        QCOMPARE(functionNamed(profile, "sort"), functions[0].function);
    }
};

CPT_TEST(CallChainsTest)

} // namespace call_chains_test

#include "call_chains_test.moc"
