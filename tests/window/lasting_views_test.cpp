#include "app/gui/settings/settings_dialog.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/charts/chart_pane.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/panels/events_panel.h"
#include "widgets/panels/statistics_panel.h"
#include "widgets/sql/sql_editor.h"
#include "widgets/timeline/lane_editor.h"

#include <QScrollBar>

namespace lasting_views_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Tests that the views stay as the user left them when their capture changes.
class LastingViewsTest : public QObject, WindowFixture {
    Q_OBJECT

    /// In round r, each of the tasks T10 to T49 runs for 50 µs, from 4000 r + 100 (number - 10).
    static QByteArray rounds(int count, const QByteArray &before = {})
    {
        QByteArray trace = "#version 2.3.0\n#timeScale us\n" + before;
        for (int job = 0; job < 40 * count; ++job) {
            const QString line = QString("%1,%2,0,T,T%3,%4,%5\n");
            for (const auto &[delay, source, event] : {std::tuple(0, "Timer", "activate"),
                                                       {0, "Cpu", "start"},
                                                       {50, "Cpu", "terminate"}})
                trace += line.arg(100 * job + delay)
                             .arg(source)
                             .arg(10 + job % 40)
                             .arg(job / 40)
                             .arg(event)
                             .toUtf8();
        }
        return trace;
    }

    template <typename View>
    QComboBox &picker(const QString &name) const
    {
        const auto all = window->findChild<View *>()->template findChildren<QComboBox *>();
        return **std::ranges::find(all, name, &QComboBox::accessibleName);
    }

    bool showTab(Drawer::Tab tab) const
    {
        workbench().drawer().showTab(tab);
        return settle();
    }

    QString firstSqlCell() const
    {
        return table<SqlPanel>().model()->index(0, 0).data().toString();
    }
    QString selectedTask() const
    {
        return QString::fromStdString(capture().entities[selection().item().entity].name);
    }

    /// Checks all that init() has chosen.
    void verifyChoices()
    {
        QVERIFY(m_views.count(nullptr) == 0);
        QCOMPARE(workbench().drawer().currentIndex(), Drawer::Sql);
        QCOMPARE(window->findChild<SqlEditor *>()->toPlainText(), "SELECT count(*) FROM job");
        QCOMPARE(picker<ChartsPanel>("Task").currentText(), "T12");
        QCOMPARE(picker<ChartsPanel>("Metric").currentIndex(), 2);
        QCOMPARE(picker<ChartsPanel>("Charts shown").currentIndex(), 2);
        QCOMPARE(picker<StatisticsPanel>("Analysis").currentText(), m_analysis);
        QCOMPARE(picker<EventsPanel>("Core").currentText(), "Cpu");
        QVERIFY(navigator().markers().cursors() == kCursors);
        QCOMPARE(selectedTask(), "T12");
        QCOMPARE(selection().item().slice.value().span, (TimeRange{Time(4200us), Time(4250us)}));
        QCOMPARE(timeline().visibleRange(), kVisible);
        QCOMPARE(timeline().verticalScrollBar()->value(), 200);
        QCOMPARE(timeline().scene().rows.front().title, "T11");
        QCOMPARE(timeline().lanes().current()->title, "T12");
    }

    static constexpr Markers::Cursors kCursors{Time(4100us), Time(4400us)};
    static constexpr TimeRange kVisible{Time(4000us), Time(5000us)};
    QList<QPointer<QWidget>> m_views;
    QString m_analysis;

private slots:
    void init()
    {
        startAfresh();
        QVERIFY(open(writeFileIn(folder, "many.btf", rounds(3))));
        timeline().setVisibleRange(kVisible);
        QVERIFY(clickLane("T11", 4125us) && perform(Qt::Key_P) && clickLane("T12", 4225us));
        navigator().markers().setCursors(kCursors);
        timeline().verticalScrollBar()->setValue(200);

        QVERIFY(showTab(Drawer::Charts));
        picker<ChartsPanel>("Metric").setCurrentIndex(2);
        picker<ChartsPanel>("Charts shown").setCurrentIndex(2);
        picker<StatisticsPanel>("Analysis").setCurrentIndex(1);
        m_analysis = picker<StatisticsPanel>("Analysis").currentText();
        picker<EventsPanel>("Core").setCurrentIndex(1);
        QVERIFY(showTab(Drawer::Events));
        table<EventsPanel>().verticalScrollBar()->setValue(30);
        QVERIFY(showTab(Drawer::Sql));
        window->findChild<SqlEditor *>()->setPlainText("SELECT count(*) FROM job");
        QVERIFY(perform(Qt::Key_Return, Qt::ControlModifier));
        QCOMPARE(firstSqlCell(), "120");

        m_views = {&workbench(), &timeline()};
        for (Panel *panel : window->findChildren<Panel *>())
            m_views << panel;
    }

    void aNewDeadlineChangesNothingButTheVerdict()
    {
        const QSignalSpy sqlResets(table<SqlPanel>().model(), &QAbstractItemModel::modelReset);
        const QSignalSpy eventResets(table<EventsPanel>().model(), &QAbstractItemModel::modelReset);
        press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(shown<SettingsDialog>() && activate(*shown<SettingsDialog>()));
        type("40us");
        press(Qt::Key_Return);
        QVERIFY(verdictBecomes("3 deadlines missed"));

        verifyChoices();
        QCOMPARE(firstSqlCell(), "120");
        QVERIFY(showTab(Drawer::Events));
        QCOMPARE(table<EventsPanel>().verticalScrollBar()->value(), 30);
        QVERIFY(sqlResets.isEmpty() && eventResets.isEmpty());

        // The views that were hidden have the new deadline too.
        const QAbstractItemModel &events = *table<EventsPanel>().model();
        int late = 0;
        for (int row = 0; row < events.rowCount(); ++row)
            late += events.index(row, 6).data(Qt::ForegroundRole) == Theme::light().violation;
        QCOMPARE(late, 3);
        QVERIFY(showTab(Drawer::Details));
        QVERIFY(wordsIn(workbench().drawer()).contains("Late by"));
    }

    /// The firmware's Dma has 20 jobs, each with a wait for its driver in the middle.
    void aNewRuleChangesTheSelectedJobAndTheAnswersOfSql()
    {
        QVERIFY(open(CPT_SOURCE_DIR "/tests/kernels/freertos/full.cpt") && showTab(Drawer::Sql));
        window->findChild<SqlEditor *>()->setPlainText(
            "SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE name = 'Dma'");
        QVERIFY(perform(Qt::Key_Return, Qt::ControlModifier));
        QCOMPARE(firstSqlCell(), "20");
        const auto dma =
            static_cast<EntityId>(std::ranges::find(capture().entities, "Dma", &Entity::name)
                                  - capture().entities.begin());
        const EntityStatistics &own = workbench().session().statistics()->entities[dma];
        selection().follow(Link::toJob(dma, own.slowestJob().value()));
        QVERIFY(settle() && selection().item().job.value().waiting > 0ns);

        workbench().applySettings(
            {.tasks = {{.pattern = "Dma", .jobs = JobSetting::parse("wakeups")}}});
        QVERIFY(eventually([&] { return firstSqlCell() == "40"; }) && settle());
        QCOMPARE(selection().item().job.value().waiting, 0ns);
    }

    void aReloadKeepsChoicesByNameAndShowsTheNewRows()
    {
        // A new task and a new core come first, and so give the others new ids.
        const EntityId before = selection().item().entity;
        writeFileIn(folder, "many.btf",
                    rounds(4, "0,Aux,0,T,U,0,start\n0,Aux,0,T,U,0,terminate\n"));
        press(Qt::Key_F5);
        QVERIFY(eventually([&] { return capture().entities.size() > 41; }) && settle());

        QVERIFY(selection().item().entity != before);
        verifyChoices();
        QCOMPARE(firstSqlCell(), "161");
    }

    void everyTabSurvivesAReloadThatLeavesLittle()
    {
        for (const Drawer::Tab tab : {Drawer::Details, Drawer::Charts, Drawer::Events}) {
            QVERIFY(open(writeFileIn(folder, "many.btf", rounds(3))));
            QVERIFY(clickLane("T15", 525us) && showTab(tab));
            writeTwoTasks(folder, "Quick", "many.btf");
            press(Qt::Key_F5);
            QVERIFY(eventually([&] { return capture().span.end == Time(1ms); }));
            window->grab();
            QVERIFY(settle() && selection().item().empty());
            QVERIFY(perform(Qt::Key_Left, Qt::AltModifier));
            for (const Drawer::Tab each : {Drawer::Details, Drawer::Charts, Drawer::Events}) {
                QVERIFY(showTab(each));
                window->grab();
            }
            QVERIFY(picker<ChartsPanel>("Task").currentIndex() >= 0);
        }
    }
};

CPT_TEST(LastingViewsTest)

} // namespace lasting_views_test

#include "lasting_views_test.moc"
