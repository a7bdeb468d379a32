#include "tests/support/runner.h"
#include "tests/window/lanes_fixture.h"
#include "widgets/timeline/filter_bar.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/readout.h"

#include <QDialog>

namespace counter_tracks_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Reads and arranges the counters over the real window's lanes, with mouse and key events.
class CounterTracksTest : public QObject, LanesFixture {
    Q_OBJECT

public:
    CounterTracksTest()
        : LanesFixture({.flags = {.counters = {{"misses"}, {"instructions"}, {"cycles"}}}})
    {
    }

private:
    /// Work has a job every `period` us, with 100 + n misses in the nth. It runs for 200 us at one
    /// cycle an instruction, except that job 8 has four times the instructions and takes 800 us,
    /// against a deadline of 500 us. Its runnable Step takes the first half of each job.
    bool openLateJob(int period = 1000, int jobs = 12)
    {
        writeFileIn(folder, "counterpoint.toml", "[[task]]\nname='Work'\ndeadline='500us'\n");
        QString trace = "#version 2.3.0\n#timeScale us\n";
        int misses = 0;
        int instructions = 0;
        const auto read = [&](int us) {
            trace +=
                QString("%1,Cpu,0,SIG,misses,0,write,%2\n%1,Cpu,0,SIG,instructions,0,write,%3\n"
                        "%1,Cpu,0,SIG,cycles,0,write,%3\n")
                    .arg(us)
                    .arg(misses)
                    .arg(instructions);
        };
        for (int job = 0; job < jobs; ++job) {
            const int start = job * period;
            const int length = job == 8 ? 800 : 200;
            read(start);
            trace += QString("%1,Timer,0,T,Work,%3,activate\n%1,Cpu,0,T,Work,%3,start\n%1,Work,%3,"
                             "R,Step,%3,start\n"
                             "%2,Work,%3,R,Step,%3,terminate\n")
                         .arg(start)
                         .arg(start + length / 2)
                         .arg(job);
            misses += 100 + job;
            instructions += length * 10;
            read(start + length);
            trace += QString("%1,Cpu,0,T,Work,%2,terminate\n").arg(start + length).arg(job);
        }
        return reopen(writeFileIn(folder, "late.btf", trace.toUtf8()));
    }

    CounterScales::Series series(const QString &title, const char *counter = "misses")
    {
        const Scene scene = timeline().scene();
        return CounterScales(scene.capture, scene.settings, scene.frame, scene.visibleRows(),
                             scene.viewport.visible)
            .seriesOf(*laneCalled(title).lane, capture().counterNamed(counter));
    }

    bool hasAxis(const QString &title, double low, double high, const char *counter = "misses")
    {
        const std::optional<Axis> axis = series(title, counter).axis;
        return axis && std::abs(axis->low - low) < 1e-6 && std::abs(axis->high - high) < 1e-6;
    }

    QString countersOver(const QString &title)
    {
        QStringList names;
        for (const CounterId id : laneCalled(title).counters)
            names << QString::fromStdString(capture().counterName(id));
        return names.join(' ');
    }

    QString readout(const QString &title, Duration time)
    {
        QStringList words;
        for (const Readout &each : readoutsAt(timeline().scene(), pointAt(title, time)))
            words << QString(each.words).replace(QChar::Nbsp, ' ');
        return words.join(", ");
    }

    QRectF bar(const QString &title)
    {
        return barOf(laneCalled(title), timeline().scene().laneArea(laneCalled(title)));
    }

    QColor colourAt(double x, double y)
    {
        return plot()->grab().toImage().pixelColor(qRound(x), qRound(y));
    }
    QColor colourAt(const QString &title, Duration time)
    {
        return colourAt(pointAt(title, time).x(), bar(title).bottom() - 1);
    }

    bool toggleInToolbar(const QString &counter)
    {
        const auto *button = window->findChild<QToolButton *>("counters");
        button->menu()->popup(
            button->mapToGlobal(QPoint())); // A click would wait for the menu to close.
        return choose({counter}) && focusTimeline();
    }

private slots:
    void init() { startAfresh(); }

    /// Slow gains 30 in 300 us and 80 in 400 us, and Quick 7 in 200 us.
    void aCounterHasOneStyleInAllLanes()
    {
        QVERIFY(reopen(writeTwoTasks(folder)));
        QCOMPARE(countersOver("Cpu"), "");
        QCOMPARE(readout("Slow", 200us), "misses 110");
        QVERIFY(hasAxis("Slow", 0, 120) && hasAxis("Quick", 0, 120));
        QVERIFY(chooseFor("Slow", {"Show misses", "Per Slice"}));
        QCOMPARE(readout("Slow", 200us), "misses 30");
        QVERIFY(chooseFor("Slow", {"Show misses", "Axis Fitted to Each Lane"}));
        QVERIFY(hasAxis("Slow", 0, 80) && hasAxis("Quick", 0, 8));
        QVERIFY(chooseFor("Slow", {"Show misses", "As a Rate"}));
        QCOMPARE(readout("Quick", 500us), "misses 35 k");

        QVERIFY(chooseFor("By core", {"Counters Over Every Core", "misses"}));
        QVERIFY(chooseFor("Slow", {"Show misses", "Fixed Axis…"}));
        auto *dialog = timeline().findChild<QDialog *>();
        QTest::keyClicks(dialog->focusWidget(), "-1");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog->focusWidget(), "5e4");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(hasAxis("Slow", 0, 50'000) && hasAxis("Cpu", 0, 50'000));

        QVERIFY(chooseFor("Slow", {"Show misses", "As a Running Total"}));
        QVERIFY(chooseFor("Slow", {"Show misses", "Axis Fitted to Each Lane"}));
        QVERIFY(hasAxis("Slow", 0, 110) && hasAxis("Cpu", 0, 117));
        timeline().setVisibleRange({Time(500us), Time(900us)});
        QVERIFY(settle());
        QVERIFY(hasAxis("Slow", 30, 110));
        for (const CounterStep &step : series("Slow").steps)
            QCOMPARE(step.quality, Quality::Exact);
    }

    void severalCountersLeaveTheBarAsItIs()
    {
        QVERIFY(openLateJob());
        QVERIFY(toggleInToolbar("misses"));
        QCOMPARE(countersOver("Work"), "");
        const double plain = bar("Work").height();
        QVERIFY(toggleInToolbar("instructions"));
        QVERIFY(toggleInToolbar("misses"));
        QCOMPARE(countersOver("Work"), "instructions misses");
        QCOMPARE(bar("Work").height(), plain);
        QCOMPARE(readout("Work", 3100us), "instructions 2 k, misses 103");

        const QImage before = plot()->grab().toImage();
        hover(pointAt("Work", 3100us) - QPoint(0, 25));
        QVERIFY(settle());
        QVERIFY(plot()->grab().toImage() != before);
    }

    void denseJobsAreSaidToBeShownPerSlice()
    {
        QVERIFY(openLateJob(1000, 3000));
        QCOMPARE(series("Work").mode, CounterMode::PerSlice);
        timeline().setVisibleRange({Time(0ms), Time(100ms)});
        QVERIFY(settle());
        QCOMPARE(series("Work").mode, CounterMode::PerJob);
    }

    void aLaneIsDraggedToAnyHeight()
    {
        const QString path = writeTwoTasks(folder);
        QVERIFY(reopen(path));
        const int usual = laneCalled("Slow").height;
        const auto edge = [&] { return header("Slow", laneCalled("Slow").height / 2 - 1); };
        QVERIFY(drag(edge(), edge() + QPoint(0, 77)));
        QCOMPARE(laneCalled("Slow").height, usual + 77);
        QCOMPARE(laneCalled("Quick").height, usual);
        QVERIFY(reopen(path));
        QCOMPARE(laneCalled("Slow").height, usual + 77);

        QVERIFY(drag(edge(), edge() - QPoint(0, 120)));
        QCOMPARE(laneCalled("Slow").height, laneCalled("Slow").leastHeight());
        QTest::mouseDClick(plot(), Qt::LeftButton, {}, edge());
        QCOMPARE(laneCalled("Slow").height, usual);

        timeline().setCurrentRow(laneCalled("By task"));
        press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(laneCalled("Slow").height > usual && laneCalled("Quick").height > usual);
        press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(laneCalled("Quick").height, usual);
    }

    void aLateJobComesWithItsCountersAndTheJobBefore()
    {
        QVERIFY(openLateJob());
        QVERIFY(perform(Qt::Key_N));
        QCOMPARE(lanes(), "| Work Cpu |");
        QCOMPARE(countersOver("Work"), "instructions misses");
        QVERIFY(timeline().visibleRange().contains(Time(7000us)));
        QCOMPARE(readout("Work", 7100us), "instructions 2 k, misses 107");
        QCOMPARE(readout("Work", 8100us), "instructions 8 k, misses 108");

        // The tint begins at the deadline, and reaches over the counters.
        const double top = timeline().scene().laneArea(laneCalled("Work")).top() + 1;
        const auto isReddish = [&](Duration time) {
            const QColor colour = colourAt(pointAt("Work", time).x(), top);
            return colour.red() > colour.blue() + 20;
        };
        QVERIFY(!isReddish(8470us) && isReddish(8530us) && isReddish(8770us) && !isReddish(8830us));

        const CloseUp &closeUp = timeline().scene().frame.closeUp(*laneCalled("Work").lane);
        QCOMPARE(closeUp.lateJobs.size(), 1U);
        QVERIFY(std::ranges::count(closeUp.runnables, TimeRange{Time(8000us), Time(8400us)},
                                   &Slice::span)
                == 1);
        QVERIFY(colourAt(pointAt("Work", 8010us).x(), bar("Work").center().y())
                != colourAt(pointAt("Work", 8410us).x(), bar("Work").center().y()));

        QVERIFY(perform(Qt::Key_Escape));
        QCOMPARE(countersOver("Work"), "misses");
    }

    void aClickBringsTheCitedCounterAndMovesNoLane()
    {
        QVERIFY(openLateJob());
        const int height = laneCalled("Work").height;
        QVERIFY(clickLane("Work", 8600us));
        QCOMPARE(countersOver("Work"), "instructions");
        QCOMPARE(laneCalled("Work").height, height);
        QVERIFY(clickLane("Work", 3150us));
        QCOMPARE(countersOver("Work"), "misses");
    }

    void aJobBeforeThatIsFarOffStaysOutOfView()
    {
        QVERIFY(openLateJob(100'000));
        QVERIFY(perform(Qt::Key_N));
        QVERIFY(timeline().visibleRange().length() < 2ms);
        QVERIFY(selection().trail()->jobBefore->span.start == Time(700ms));
    }

    void slicesAreColouredByACounter()
    {
        QVERIFY(reopen(writeTwoTasks(folder)));
        QVERIFY(chooseFor("Slow", {"Colour Slices By", "misses"}));
        const Theme &theme = timeline().scene().theme;
        QCOMPARE(colourAt("Quick", 500us), rampColour(theme, 0));
        QCOMPARE(colourAt("Slow", 700us), rampColour(theme, 1));
    }

    void aDerivedCounterSurvivesNewSettings()
    {
        writeFileIn(folder, "counterpoint.toml",
                    "[[formula]]\nname='excess'\nvalue='misses - 50'\n");
        QVERIFY(reopen(writeTwoTasks(folder)));
        QVERIFY(chooseFor("Quick", {"Counters Over This Lane Too", "excess"}));
        QVERIFY(hasAxis("Quick", -50, 0, "excess"));

        Settings settings = settingsOf(capture());
        settings.formulas.insert(settings.formulas.begin(), {"twice", "2 * misses"});
        workbench().applySettings(settings);
        QVERIFY(settle());
        QCOMPARE(readout("Quick", 500us), "misses 7, excess -43");
        QVERIFY(!window->findChild<FilterBar *>()->isVisible());
    }

    void counterSettingsComeBack()
    {
        QVERIFY(openLateJob());
        QVERIFY(chooseFor("By core", {"Counters Over Every Core", "misses"}));
        QVERIFY(chooseFor("Cpu", {"Show misses", "As a Rate"}));
        QVERIFY(chooseFor("Work", {"Counters Over Every Task", "cycles"}));
        QVERIFY(chooseFor("Work", {"Sort Tasks", "By Name"}));
        const ViewSettings chosen = timeline().settings();
        QVERIFY(openLateJob());
        QCOMPARE(countersOver("Work"), "misses cycles");
        QVERIFY(timeline().settings() == chosen);
    }
};

CPT_TEST(CounterTracksTest)

} // namespace counter_tracks_test

#include "counter_tracks_test.moc"
