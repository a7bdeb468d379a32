// Drives the Misses and Chains tabs with the mouse and the keyboard.

#include "app/gui/settings/settings_dialog.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/causes/chains_panel.h"
#include "widgets/causes/misses_panel.h"

namespace cause_panels_test {

using namespace cpt;
using namespace cpt::test;

class CausePanelsTest : public QObject, WindowFixture {
    Q_OBJECT

public:
    CausePanelsTest() : WindowFixture(OpenRequest{}) {}

private:
    static QStringList columnOf(const QTableView &table, int column)
    {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            cells << table.model()->index(row, column).data().toString();
        return cells;
    }

    bool clickRow(QTableView &table, int row) const
    {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
        return settle();
    }

    /// Returns the titles of the heading and the lanes at the very top.
    QStringList topRows(std::size_t count) const
    {
        QStringList titles;
        for (const Row &row : std::span(timeline().scene().rows).first(count))
            titles << row.title;
        return titles;
    }

    QPushButton *card(const QString &title) const
    {
        for (QPushButton *button :
             window->findChild<ChainsPanel *>()->findChildren<QPushButton *>()) {
            if (button->isVisible() && button->accessibleName().startsWith(title))
                return button;
        }
        return nullptr;
    }

    bool openSampleWithoutItsConfig()
    {
        return open(
            writeFileIn(folder, "vehicle.cpt",
                        contentsOf(CPT_SOURCE_DIR "/resources/samples/simulated-controller.cpt")));
    }

private slots:
    void init() { startAfresh(); }

    void showsEveryCauseOneClickAfterOpening()
    {
        QVERIFY(clickFirstSample());
        click(verdict());
        QVERIFY(settle());
        QTableView &groups = table<MissesPanel>();
        QVERIFY(groups.isVisible());
        QCOMPARE(columnOf(groups, 0), QStringList({"3", "2", "1"}));
        QCOMPARE(columnOf(groups, 2), QStringList({"cache refills", "preemption", "more work"}));
        QVERIFY(groups.visualRect(groups.model()->index(2, 0)).bottom()
                < groups.viewport()->height());

        QVERIFY(clickRow(groups, 1));
        QCOMPARE(topRows(4), QStringList({"Critical path", "Trajectory", "Core 3", "Collision"}));
        const std::shared_ptr<const Trail> trail = selection().trail();
        QVERIFY(trail && selection().item().job);
        QCOMPARE(trail->span, selection().item().span());
        QCOMPARE(trail->span.clampedTo(timeline().visibleRange()), trail->span);

        // The line lies in Collision's lane for as long as that holds up the job.
        const auto leg = std::ranges::max_element(trail->legs, {}, [&](const Trail::Leg &each) {
            return each.entity == laneCalled("Collision").entity() ? each.span.length()
                                                                   : Duration();
        });
        const Scene scene = timeline().scene();
        const QPointF onLine(scene.viewport.xOf(leg->span.start + leg->span.length() / 2),
                             scene.laneArea(laneCalled("Collision")).bottom() - 11);
        QVERIFY(qGray(plot()->grab().toImage().pixel(onLine.toPoint())) < 80);

        QVERIFY(perform(Qt::Key_Down));
        QCOMPARE(groups.currentIndex().row(), 2);
        QVERIFY(selection().trail() && selection().trail()->span != trail->span);
        QVERIFY(perform(Qt::Key_Return));
        QCOMPARE(workbench().drawer().currentIndex(), Drawer::Details);
        QVERIFY(wordsIn(workbench().drawer()).contains("more instructions"));

        timeline().setFocus();
        QVERIFY(perform(Qt::Key_Escape));
        QCOMPARE(topRows(1), QStringList{"By core"});
        QVERIFY(!selection().trail());
    }

    void marksTheGroupOfAJobThatIsSteppedTo()
    {
        QVERIFY(clickFirstSample());
        QVERIFY(perform(Qt::Key_M, Qt::ControlModifier));
        timeline().setFocus();
        QVERIFY(perform(Qt::Key_N));
        QCOMPARE(table<MissesPanel>().currentIndex().row(), 0);
        QVERIFY(selection().trail());
        QCOMPARE(topRows(2), QStringList({"Critical path", "Trajectory"}));
    }

    void definesASuggestedChainWithOneClick()
    {
        QVERIFY(openSampleWithoutItsConfig());
        QVERIFY(perform(Qt::Key_H, Qt::ControlModifier));
        click(card("WheelSensor → SlipEstimator → BrakeActuator"));
        QVERIFY(eventually([&] { return selection().trail() != nullptr; }) && settle());
        QCOMPARE(topRows(4).mid(1), QStringList({"WheelSensor", "SlipEstimator", "BrakeActuator"}));
        QVERIFY(wordsIn(workbench().drawer()).contains("Radar"));
        QVERIFY(contentsOf(configPath())
                    .contains(R"(steps = ["WheelSensor", "SlipEstimator", "BrakeActuator"])"));
    }

    void definesAChainByNameAndLeadsToItsWorstInstance()
    {
        writeFileIn(folder, "counterpoint.toml",
                    "[[task]]\nname = 'Trajectory'\ndeadline = '10ms'\n");
        QVERIFY(openSampleWithoutItsConfig());
        QVERIFY(perform(Qt::Key_H, Qt::ControlModifier));
        click(card("Name the steps"));
        QVERIFY(shown<SettingsDialog>() && activate(*shown<SettingsDialog>()) && settle());
        type("Radar, Collision");
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        type("1ms");
        press(Qt::Key_Return);
        QVERIFY(verdictBecomes("1 chain late") && activate(*window));

        QVERIFY(perform(Qt::Key_1, Qt::AltModifier));
        click(verdict());
        QVERIFY(settle());
        QCOMPARE(workbench().drawer().currentIndex(), Drawer::Chains);
        QCOMPARE(topRows(3), QStringList({"Chain New chain", "Radar", "Collision"}));
    }
};

CPT_TEST(CausePanelsTest)

} // namespace cause_panels_test

#include "cause_panels_test.moc"
