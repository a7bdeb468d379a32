// Records programs/loop.c in the guest, and holds verdicts and causes to the program's own log.
#include "tests/guest/guest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/support/runner.h"

namespace loop_test {

using namespace cpt::test;

class LoopTest : public QObject {
    Q_OBJECT

    Guest m_guest;

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        m_guest.install("loop");
        const Outcome run = m_guest.boot("loop plain.csv");
        QVERIFY2(run.status == 0, run.out);
    }

    void logs() { QCOMPARE(m_guest.read("plain.csv").count('\n'), 201); }
};

CPT_TEST(LoopTest)

} // namespace loop_test

#include "loop_test.moc"
