#include "decode/common/child_process.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <array>
#include <csignal>
#include <mutex>

namespace child_process_test {

using namespace cpt;

namespace {

using Arguments = ChildProcess::Arguments;
using Inside = ChildProcess::Inside;

std::mutex shared;

const ChildProcess::Routine kEcho("echo", [](const Arguments &words, const Inside &process) {
    for (const std::string &word : words)
        process.send({reinterpret_cast<const std::uint8_t *>(word.data()), word.size()});
    return static_cast<std::uint8_t>(words.size());
});

const ChildProcess::Routine kTryLock("try-lock", [](const Arguments &, const Inside &) {
    return static_cast<std::uint8_t>(shared.try_lock());
});

const ChildProcess::Routine kCrash("crash", [](const Arguments &, const Inside &) -> std::uint8_t {
    std::abort();
});

const ChildProcess::Routine kKilled("killed", [](const Arguments &, const Inside &) {
    return static_cast<std::uint8_t>(std::raise(SIGKILL));
});

} // namespace

class ChildProcessTest : public QObject {
    Q_OBJECT

private slots:
    void passesArgumentsWhole()
    {
        ChildProcess child(kEcho, {"a b", "", "--日本"});
        std::string received;
        std::array<std::uint8_t, 4> piece{};
        while (const std::size_t count = child.receive(piece, {}))
            received.append(piece.begin(), piece.begin() + count);
        QCOMPARE(received, "a b--日本");
        QCOMPARE(child.wait(), 3);
    }

    void inheritsNoLock()
    {
        const std::lock_guard held(shared);
        QCOMPARE(ChildProcess(kTryLock, {}).wait(), 1);
    }

    void aKillIsNotBlamedOnTheInput()
    {
        const ChildProcess child(kKilled, {});
        std::array<std::uint8_t, 1> piece{};
        QCOMPARE(test::errorOf([&] { child.receive(piece, {}); }), ErrorCode::ReaderStopped);
    }

    void aCrashGivesNoResult() { QCOMPARE(ChildProcess(kCrash, {}).wait(), std::nullopt); }
};

CPT_TEST(ChildProcessTest)

} // namespace child_process_test

#include "child_process_test.moc"
