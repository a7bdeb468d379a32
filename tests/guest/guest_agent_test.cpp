// Runs programs that record themselves with the agent, under SCHED_FIFO on a PREEMPT_RT kernel.
#include "tests/guest/guest.h"
#include "tests/ports/linux/stated_loop.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/runner.h"

namespace guest_agent_test {

using namespace cpt::test;

class GuestAgentTest : public QObject {
    Q_OBJECT

    Guest m_guest;

    StatedLoop loop(const QString &name)
    {
        return {m_guest.read(name + ".cpt"), m_guest.read(name + ".log")};
    }

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        m_guest.install("stated_loop");
        m_guest.install("periodic");
        const Outcome run = m_guest.boot("echo 2 > /proc/sys/kernel/perf_event_paranoid\n"
                                         "stated_loop stated unprivileged\n"
                                         "stated_loop skips skips\n"
                                         "stated_loop timerfd timerfd\n"
                                         "stated_loop hooks hooks\n"
                                         "periodic example.cpt\n"
                                         "echo 3 > /proc/sys/kernel/perf_event_paranoid\n"
                                         "stated_loop totals unprivileged");
        QVERIFY2(run.status == 0, run.out);
    }

    void jobsAndVerdictFollowTheLog()
    {
        for (const char *name : {"stated", "skips", "timerfd", "hooks", "totals"})
            QCOMPARE(loop(name).differences(), QStringList());
    }

    void causesAreToldApart()
    {
        QCOMPARE(loop("stated").causes(), StatedLoop::kAllCauses);
        QCOMPARE(loop("hooks").causes(), StatedLoop::kAllCauses);
        QCOMPARE(loop("totals").causes(), StatedLoop::kCausesByTotals);
    }

    void theExampleIsLateForFourReasons()
    {
        QCOMPARE(m_guest.run({"check", "example.cpt"}).status, 1);
        QCOMPARE(m_guest.answer("example.cpt",
                                "SELECT count(*), sum(rt_ns > 1e6) FROM job JOIN entity ON id = "
                                "entity_id WHERE name = 'control'"),
                 "100,4");
        QStringList causes;
        for (const char *job : {"21", "41", "61", "81"}) {
            const Outcome why = m_guest.run(
                {"explain", "example.cpt", "--task", "control", "--job", job, "--format", "json"});
            const QJsonObject facts = QJsonDocument::fromJson(why.out).object();
            causes << (facts["cause"].toString() + ' ' + facts["culprit"].toString()).trimmed();
        }
        QCOMPARE(causes.join("; "),
                 "more-work filter; preemption alarm; late-start alarm; blocked");
    }
};

CPT_TEST(GuestAgentTest)

} // namespace guest_agent_test

#include "guest_agent_test.moc"
