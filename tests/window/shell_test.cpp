#include "app/gui/settings/settings_dialog.h"
#include "app/look/look.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/statistics_panel.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace shell_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Tests the window around the views: the verdict, reloading, themes and the keyboard.
class ShellTest : public QObject, WindowFixture {
    Q_OBJECT

    QTabWidget *drawer() { return window->findChild<QSplitter *>()->findChild<QTabWidget *>(); }

    static void look(DiskWatcher &watcher, int times)
    {
        for (int time = 0; time < times; ++time) {
            QSignalSpy looked(&watcher, &DiskWatcher::looked);
            watcher.look();
            QVERIFY(looked.wait(kPatienceMs));
        }
    }

    static QStringList unnamedControlsIn(const QWidget &top)
    {
        QStringList unnamed;
        for (QWidget *widget : top.findChildren<QWidget *>()) {
            const bool isControl = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()
                && widget->window() == &top && !qobject_cast<QLabel *>(widget)
                && !qobject_cast<QTabBar *>(widget) // Labels and tabs are named by their text.
                && !widget->objectName().startsWith("qt_") && widget->isVisible();
            const auto *button = qobject_cast<QAbstractButton *>(widget);
            if (isControl && widget->accessibleName().isEmpty()
                && (!button || button->text().isEmpty()))
                unnamed << QString(widget->metaObject()->className()) + " in "
                        + widget->parent()->metaObject()->className();
        }
        return unnamed;
    }

    void chooseTheme(Qt::Key key)
    {
        press(Qt::Key_V, Qt::AltModifier);
        auto *view = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(view);
        for (QAction *action : view->actions()) {
            if (action->text().remove(u'&') == "Theme")
                view->setActiveAction(action);
        }
        QTest::keyClick(view, Qt::Key_Right);
        QTest::keyClick(QApplication::activePopupWidget(), key);
    }

private slots:
    void init() { startAfresh(); }

    void cleanup()
    {
        window.reset();
        Look::instance().setDesktopPreference(Scheme::System);
        Look::instance().setScheme(Scheme::System);
    }

    void twoClicksLeadFromTheStartPageToTheWorstMiss()
    {
        QVERIFY(clickFirstSample());
        QCOMPARE(verdict()->text(), "6 deadlines missed · 1 chain late");
        QVERIFY(verdict()->property("violated").toBool());
        click(verdict());
        QVERIFY(settle());
        QVERIFY(perform(Qt::Key_1, Qt::AltModifier));

        auto *details = window->findChild<DetailsPanel *>();
        QVERIFY(details->isVisible());
        QVERIFY(wordsIn(*details).contains("Late by"));
        QVERIFY(wordsIn(*details).contains("typical job"));
        QCoreApplication::processEvents();
        QCOMPARE(details->findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);

        const Job worst = selection().item().job.value();
        QVERIFY(timeline().visibleRange().contains(worst.span.start));
        const auto lateness = [&](const Job &job) {
            return job.rt().value() - capture().entities[job.entity].deadline.value();
        };
        press(Qt::Key_Escape);
        press(Qt::Key_0, Qt::ControlModifier);
        std::set<Duration> all;
        for (int miss = 0; miss < 6; ++miss) {
            press(Qt::Key_N);
            QVERIFY(settle());
            all.insert(lateness(selection().item().job.value()));
        }
        QCOMPARE(lateness(worst), *all.rbegin());
    }

    void theWorstMissIsTheLatestAndNotTheLongest()
    {
        // Slow takes 1,000 µs and Quick 200.
        writeFileIn(folder, "counterpoint.toml",
                    "[[task]]\nname='Slow'\ndeadline='990us'\n"
                    "[[task]]\nname='Quick'\ndeadline='150us'\n");
        QVERIFY(open(writeTwoTasks(folder)));
        click(verdict());
        QVERIFY(settle());
        QCOMPARE(selection().item().job->span.start, Time(400us));
    }

    void withNoRulesTheVerdictLeadsToTheDialog()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(!verdict()->property("violated").toBool());
        click(verdict());
        QVERIFY(window->findChild<SettingsDialog *>());
    }

    void aFolderCountsAsChangedOnlyOnceItHasStoppedGrowing()
    {
        DiskWatcher watcher(window->runner(), {toPath(folder.path())});
        const QSignalSpy changed(&watcher, &DiskWatcher::changed);
        look(watcher, 1);
        writeFileIn(folder, "counterpoint.toml", "# no part of the capture");
        look(watcher, DiskWatcher::kQuietLooks + 1);
        for (int size = 1; size < 5; ++size) {
            writeFileIn(folder, "trace.bin", QByteArray(size, 'x'));
            look(watcher, DiskWatcher::kQuietLooks);
        }
        QCOMPARE(changed.size(), 0);
        look(watcher, 5);
        QCOMPARE(changed.size(), 1);
    }

    void aReplacedCaptureIsReloadedInPlace()
    {
        const QString path = writeTwoTasks(folder);
        QVERIFY(open(path));
        QVERIFY(clickLane("Cpu", 500us));
        press(Qt::Key_1);
        press(Qt::Key_2);
        const Markers::Cursors cursors = navigator().markers().cursors();
        QVERIFY(cursors.front() && cursors.back());
        press(Qt::Key_W);
        press(Qt::Key_3, Qt::AltModifier);
        const TimeRange visible = timeline().visibleRange();

        // A task that comes first gives the others new ids.
        const QByteArray longer =
            contentsOf(path).replace("us\n", "us\n0,Timer,0,T,New,0,activate\n")
            + "1500,Cpu,0,T,New,0,start\n2000,Cpu,0,T,New,0,terminate\n";
        std::filesystem::rename(toPath(writeFileIn(folder, "next", longer)), toPath(path));
        QVERIFY(bannerSays("changed on disk"));
        QCOMPARE(capture().span.end, Time(1ms));
        click(offer());
        QVERIFY(eventually([&] { return capture().span.end == Time(2ms); }));
        QVERIFY(settle());

        const Inspection &item = selection().item();
        QCOMPARE(capture().entities[item.entity].name, "Quick");
        QCOMPARE(item.slice->span, (TimeRange{Time(400us), Time(600us)}));
        QCOMPARE(timeline().visibleRange(), visible);
        QVERIFY(navigator().markers().cursors() == cursors);
        QVERIFY(window->findChild<StatisticsPanel *>()->isVisible());
        QVERIFY(!banner()->isVisible());
    }

    void theConfigIsAppliedAgainAndAWrongOneClosesNothing()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        const auto write = [&](const QByteArray &line) {
            writeFileIn(folder, "counterpoint.toml", "[[task]]\nname='Slow'\n" + line);
        };
        write("deadline='1us'");
        QVERIFY(verdictBecomes("1 deadline missed"));
        write("dedline='1s'");
        QVERIFY(bannerSays("line 3: there is no setting \"task.dedline\""));
        QCOMPARE(verdict()->text(), "1 deadline missed");
        write("deadline='1s'");
        QVERIFY(verdictBecomes("Deadlines met"));
        QVERIFY(!banner()->isVisible());
    }

    void sizeAndSplitterComeBackButTheSummaryLeads()
    {
        const QString path = writeTwoTasks(folder);
        QVERIFY(open(path));
        window->resize(760, 560); // This fits the smallest screen that tests run on.
        QCoreApplication::processEvents();
        QSplitterHandle *handle = window->findChild<QSplitter *>()->handle(1);
        const int before = drawer()->height();
        const QPoint grip = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, grip);
        QTest::mouseMove(handle, grip - QPoint(0, 30));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, grip);
        const int dragged = drawer()->height();
        QVERIFY(dragged > before);
        press(Qt::Key_2, Qt::AltModifier);
        const QSize size = window->size();
        press(Qt::Key_Q, Qt::ControlModifier);

        restart();
        QVERIFY(open(path));
        QCOMPARE(window->size(), size);
        QCOMPARE(drawer()->height(), dragged);
        QCOMPARE(drawer()->currentIndex(), Drawer::Summary);
    }

    void theSystemSchemeIsTheFirstThatTells()
    {
        const QPalette light(Qt::white);
        const QPalette dark(Qt::black);
        QCOMPARE(systemScheme(Scheme::Light, "Adwaita:dark", dark), Scheme::Light);
        QCOMPARE(systemScheme(Scheme::Dark, "", light), Scheme::Dark);
        QCOMPARE(systemScheme(Scheme::System, "Adwaita:dark", light), Scheme::Dark);
        QCOMPARE(systemScheme(Scheme::System, "", dark), Scheme::Dark);
        QCOMPARE(systemScheme(Scheme::System, "Adwaita", light), Scheme::Light);

        Look::instance().setDesktopPreference(Scheme::Dark);
        QCOMPARE(QApplication::palette().base().color(), Theme::dark().canvas);
        Look::instance().setScheme(Scheme::Light);
        QCOMPARE(QApplication::palette().base().color(), Theme::light().canvas);
    }

    void everyWidgetFollowsTheTheme_data()
    {
        QTest::addColumn<int>("tab");
        for (const int tab : {Drawer::Details, Drawer::Charts, Drawer::Statistics})
            QTest::addRow("tab %d", tab) << tab;
    }

    void everyWidgetFollowsTheTheme()
    {
        QFETCH(int, tab);
        QVERIFY(clickFirstSample());
        workbench().showWorstViolation();
        QVERIFY(settle());
        workbench().drawer().showTab(static_cast<Drawer::Tab>(tab));
        QVERIFY(settle());
        chooseTheme(Qt::Key_D);
        QCOMPARE(preferences().value("theme"), "dark");
        activate(*window);
        QVERIFY(settle());

        for (const QLabel *label : window->findChildren<QLabel *>())
            QVERIFY(label->palette().color(label->foregroundRole()).lightness() > 128);

        // A missed widget shows as a run of a light colour. Smoothing makes only single pixels.
        const Theme light = Theme::light();
        const QImage picture = window->grab().toImage();
        std::map<QRgb, int> pixels;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0, run = 0; x + 1 < picture.width(); ++x) {
                run = picture.pixel(x, y) == picture.pixel(x + 1, y) ? run + 1 : 0;
                pixels[picture.pixel(x, y)] += run > 16 ? 1 : 0;
            }
        }
        for (const QColor &colour : {light.panel, light.border, light.text, light.mutedText,
                                     light.accent, light.violation})
            QVERIFY2(pixels[colour.rgb()] == 0, qPrintable(colour.name()));
        QCOMPARE(pixels[light.canvas.rgb()], 0);
    }

    void f6SwitchesBetweenTimelineAndDrawerAndTabGoesRound()
    {
        QVERIFY(clickFirstSample());
        QVERIFY(timeline().hasFocus());
        press(Qt::Key_F6);
        QVERIFY(drawer()->tabBar()->hasFocus());
        press(Qt::Key_F6);
        QVERIFY(timeline().hasFocus());

        QSet<QWidget *> visited;
        for (int step = 0; step < 60; ++step) {
            press(Qt::Key_Tab);
            visited << QApplication::focusWidget();
            if (timeline().hasFocus())
                break;
        }
        QVERIFY(timeline().hasFocus());
        QVERIFY(visited.contains(verdict()) && visited.contains(drawer()->tabBar()));
    }

    void everyControlHasAName()
    {
        QCOMPARE(unnamedControlsIn(*window).join("; "), "");
        QVERIFY(clickFirstSample());
        click(verdict());
        for (int tab = 0; tab < drawer()->count(); ++tab) {
            drawer()->setCurrentIndex(tab);
            QVERIFY(settle());
            QCOMPARE(unnamedControlsIn(*window).join("; "), "");
        }
        press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(unnamedControlsIn(*window->findChild<SettingsDialog *>()).join("; "), "");
    }

    void noMnemonicOrShortcutClashes()
    {
        QVERIFY(clickFirstSample());
        QList<QWidget *> menus{window->menuBar()};
        for (QMenu *menu : window->menuBar()->findChildren<QMenu *>()) {
            menu->popup({});
            menu->close();
            menus << menu;
        }
        QSet<QKeySequence> shortcuts;
        for (const QWidget *menu : menus) {
            QSet<QKeySequence> letters;
            for (const QAction *action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(action->text()));
                letters << letter;
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!shortcuts.contains(keys), qPrintable(action->text()));
                    shortcuts << keys;
                }
            }
        }
    }

    void theStartPageFitsALaptopWithAllItsRecentFiles()
    {
        for (int index = 0; index < 9; ++index)
            addRecentFile(QString("/long").repeated(60) + QString::number(index));
        restart();
        QCoreApplication::processEvents();
        QVERIFY(window->minimumSizeHint().height() <= 660);
        QVERIFY(window->minimumSizeHint().width() <= 1000);
    }
};

CPT_TEST(ShellTest)

} // namespace shell_test

#include "shell_test.moc"
