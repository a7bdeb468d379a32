#include "app/session/runner.h"
#include "model/core/error_codes.h"
#include "tests/support/runner.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace runner_test {

using namespace cpt;

class RunnerTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 20'000;
    const Runner::Queue m_queue = std::string("queue");

    /// Returns work that records its name when it runs, and again when it is delivered.
    Runner::Work noting(const QString &name, bool waitsForGate = false)
    {
        return [this, name, waitsForGate](const Runner::Task &) {
            if (waitsForGate) {
                m_begun.release();
                m_gate.tryAcquire(1, kPatienceMs);
            }
            const std::scoped_lock lock(m_mutex);
            m_ran << name;
            return [this, name] { m_delivered << name; };
        };
    }

    Runner::OnFailure notingFailure()
    {
        return [this](const QString &message) { m_delivered << message; };
    }

    bool hasBegun() { return m_begun.tryAcquire(1, kPatienceMs); }

    bool finish()
    {
        m_gate.release();
        return QTest::qWaitFor([&] { return m_runner->isIdle(); }, kPatienceMs);
    }

    QSemaphore m_begun;
    QSemaphore m_gate;
    std::mutex m_mutex;
    QStringList m_ran;
    QStringList m_delivered;
    std::optional<Runner> m_runner;

private slots:
    void init()
    {
        m_runner.emplace();
        m_ran.clear();
        m_delivered.clear();
    }

    void aNewerQuerySupersedesOnlyThoseOnItsTopic()
    {
        m_runner->query({this, 0}, m_queue, noting("begun", true), notingFailure());
        QVERIFY(hasBegun());
        m_runner->query({this, 0}, m_queue, noting("waiting"), notingFailure());
        m_runner->query({this, 1}, m_queue, noting("other"), notingFailure());
        m_runner->query({this, 0}, m_queue, noting("newest"), notingFailure());
        QVERIFY(finish());
        QCOMPARE(m_ran.join(' '), "begun other newest");
        QCOMPARE(m_delivered.join(' '), "other newest");
    }

    void aQueryThatHasBegunCanAskToBeAnswered()
    {
        const auto answer = Runner::IfBegun::Answer;
        m_runner->query({this}, m_queue, noting("begun", true), notingFailure(), answer);
        QVERIFY(hasBegun());
        m_runner->query({this}, m_queue, noting("waiting"), notingFailure(), answer);
        m_runner->query({this}, m_queue, noting("newest"), notingFailure(), answer);
        QVERIFY(finish());
        QCOMPARE(m_delivered.join(' '), "begun newest");
    }

    void aQueueWaitsForNoOther()
    {
        m_runner->job(this, m_queue, noting("held", true), notingFailure());
        m_runner->query({this}, std::string("other"), noting("free"), notingFailure());
        QTRY_COMPARE(m_delivered.join(' '), "free");
        QVERIFY(finish());
    }

    void jobsRunInOrderAndOutlastTheirOwnerButQueriesDoNot()
    {
        auto owner = std::make_unique<QObject>();
        m_runner->job(owner.get(), m_queue, noting("first", true), notingFailure());
        m_runner->job(owner.get(), m_queue, noting("second"), notingFailure());
        m_runner->query({owner.get()}, m_queue, noting("query"), notingFailure());
        m_runner->job(owner.get(), m_queue, noting("third"), notingFailure());
        m_runner->job(this, m_queue, noting("cancelled"), notingFailure()).cancel();
        owner.reset();
        m_runner->cancelQueriesIn(m_queue);
        QVERIFY(finish());
        QCOMPARE(m_ran.join(' '), "first second third");
        QVERIFY(m_delivered.isEmpty());
    }

    void aJobsFailureIsReportedWithOrWithoutItsOwner()
    {
        const QSignalSpy orphaned(&*m_runner, &Runner::orphanFailed);
        const auto failing = [](const std::string &file) {
            return [file](const Runner::Task &) -> Runner::Delivery {
                throw Failure(ErrorCode::CannotRead, {file, "why"});
            };
        };
        auto owner = std::make_unique<QObject>();
        m_runner->job(this, m_queue, noting("held", true), notingFailure());
        m_runner->job(this, m_queue, failing("owned.csv"), notingFailure());
        m_runner->job(owner.get(), m_queue, failing("orphan.csv"), notingFailure());
        owner.reset();
        QVERIFY(finish());
        QCOMPARE(m_delivered.size(), 2);
        QVERIFY(m_delivered.back().contains("owned.csv"));
        QCOMPARE(orphaned.size(), 1);
        QVERIFY(orphaned.front().front().toString().contains("orphan.csv"));
    }

    void theRunnerEndsOnlyAfterItsJobsAndStopsItsQueries()
    {
        const auto endless = [this](const Runner::Task &task) {
            m_begun.release();
            while (!task.cancellation().requested())
                QThread::msleep(1);
            return nullptr;
        };
        m_runner->query({this}, m_queue, endless, notingFailure());
        QVERIFY(hasBegun());
        m_runner->job(this, m_queue, noting("job"), notingFailure());
        m_runner.reset();
        QCOMPARE(m_ran.join(' '), "job");
    }

    void cleanup()
    {
        m_runner.reset();
        m_begun.tryAcquire(m_begun.available());
    }
};

CPT_TEST(RunnerTest)

} // namespace runner_test

#include "runner_test.moc"
