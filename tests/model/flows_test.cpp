#include "tests/support/runner.h"
#include "tests/support/scripted_task.h"

namespace flows_test {

using namespace cpt;
using Script = cpt::test::ScriptedTask;

class FlowsTest : public QObject {
    Q_OBJECT

private slots:
    void flowsFollowTheOrderOfTheQueue()
    {
        using enum ObjectOperation;
        Script script;
        script.start();
        std::int64_t now = 0;
        const auto use = [&](ObjectOperation operation, std::int64_t level,
                             ObjectId object = Script::kQueue) {
            script.use(++now, consumes(operation) ? Script::kTask : Script::kOther, object,
                       operation, level);
        };
        use(Send, 2); // One message is from before the capture.
        use(SendToFront, 3);
        use(Overwrite, 3);
        for (const int level : {2, 1, 0})
            use(Receive, level);
        use(Send, 1);
        use(Reset, 0);
        use(Send, 1);
        use(Receive, 0);
        use(Send, 1);
        script.add(++now, {.kind = EventKind::LossBegin});
        script.add(++now, {.kind = EventKind::LossEnd});
        use(Receive, 0);
        use(Create, 0, Script::kStream);
        use(Send, 10, Script::kStream);
        use(Send, 20, Script::kStream);
        for (const int level : {14, 8, 0})
            use(Receive, level, Script::kStream);
        QCOMPARE(
            script.imported().answer("SELECT from_ns / 1000, to_ns / 1000 FROM flow ORDER BY 2"),
            "2 4; 3 6; 9 10; 16 18; 16 19; 17 20");
    }
};

CPT_TEST(FlowsTest)

} // namespace flows_test

#include "flows_test.moc"
