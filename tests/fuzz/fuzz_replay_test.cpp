// Runs each fuzz target on its seeds, and on the inputs that once broke it.

#include "model/core/error_codes.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"

#include <QDir>

#include "tests/support/runner.h"

namespace fuzz_replay_test {

using namespace cpt;
using namespace cpt::fuzz;

namespace {

constexpr const char *kInputs = CPT_SOURCE_DIR "/tests/fuzz/inputs";

QFileInfoList inputsOf(const Target &target)
{
    const QString name = QString::fromUtf8(target.name.data(), std::ssize(target.name));
    return QDir(QDir(CPT_SEED_DIR).filePath(name)).entryInfoList(QDir::Files)
        + QDir(QDir(kInputs).filePath(name)).entryInfoList(QDir::Files);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        std::filesystem::remove_all(CPT_SEED_DIR);
        writeSeeds(CPT_SEED_DIR);
    }

    void targetsAndInputsMatch()
    {
        for (const Target &target : targets())
            QVERIFY2(!inputsOf(target).empty(), target.name.data());
        for (const QString &folder : QDir(kInputs).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QVERIFY2(targetNamed(folder.toStdString()), qPrintable(folder));
    }

    void survives_data()
    {
        QTest::addColumn<QFileInfo>("input");
        for (const Target &target : targets()) {
            for (const QFileInfo &input : inputsOf(target))
                QTest::addRow("%s/%s", target.name.data(), qPrintable(input.fileName())) << input;
        }
    }

    void survives()
    {
        QFETCH(QFileInfo, input);
        QFile file(input.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        try {
            targetNamed(input.dir().dirName().toStdString())
                ->run(bytesOf(file.readAll().toStdString()));
        } catch (const Failure &failure) {
            if (failure.code() == ErrorCode::LibraryMissing)
                QSKIP("The library for this format is not installed");
            // The fuzzer would get nowhere from a seed that is refused.
            QVERIFY2(!input.fileName().startsWith("seed-"), "a seed was refused");
        } catch (const std::exception &finding) {
            QFAIL(finding.what());
        }
    }
};

CPT_TEST(ReplayTest)

} // namespace fuzz_replay_test

#include "fuzz_replay_test.moc"
