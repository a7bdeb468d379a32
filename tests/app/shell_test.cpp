#include "app/gui/settings/settings_dialog.h"
#include "app/gui/start_page.h"
#include "app/look/look.h"
#include "tests/app/window_fixture.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/statistics_panel.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// The window around the views: verdict, reloading, themes and the keyboard.
class ShellTest : public QObject {
    Q_OBJECT

    std::optional<WindowFixture> m_fixture;
    WindowFixture &the() { return m_fixture.value(); }
    QTabWidget *drawer()
    {
        return the().window->findChild<QSplitter *>()->findChild<QTabWidget *>();
    }

    static void look(DiskWatcher &watcher, int times)
    {
        for (int time = 0; time < times; ++time) {
            QSignalSpy looked(&watcher, &DiskWatcher::looked);
            watcher.look();
            QVERIFY(looked.wait(WindowFixture::kPatienceMs));
        }
    }

    static QStringList unnamedControlsIn(const QWidget &window)
    {
        QStringList unnamed;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const bool isControl = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()
                && widget->window() == &window && !qobject_cast<QLabel *>(widget)
                && !qobject_cast<QTabBar *>(widget) // these two are known by what they say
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
        WindowFixture::press(Qt::Key_V, Qt::AltModifier);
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
    void init() { m_fixture.emplace(); }

    void cleanup()
    {
        m_fixture.reset();
        Look::instance().setDesktopPreference(Scheme::System);
        Look::instance().setScheme(Scheme::System);
    }

    void twoClicksLeadFromTheStartPageToTheCauseOfTheWorstMiss()
    {
        QVERIFY(the().clickFirstSample());
        QCOMPARE(the().verdict()->text(), "6 deadlines missed");
        QVERIFY(the().verdict()->property("violated").toBool());
        WindowFixture::click(the().verdict());
        QVERIFY(the().settle());

        auto *details = the().window->findChild<DetailsPanel *>();
        QVERIFY(details->isVisible());
        QVERIFY(WindowFixture::wordsIn(*details).contains("Late by"));
        QVERIFY(WindowFixture::wordsIn(*details).contains("typical job"));
        QCoreApplication::processEvents();
        QCOMPARE(details->findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);

        const Selection &selection = the().workbench().selection();
        const Job worst = selection.item().job.value();
        QVERIFY(the().workbench().timeline().visibleRange().contains(worst.span.start));
        const auto lateness = [&](const Job &job) {
            return job.rt().value() - the().capture().entities[job.entity].deadline.value();
        };
        WindowFixture::press(Qt::Key_Escape);
        WindowFixture::press(Qt::Key_0, Qt::ControlModifier);
        std::set<Duration> all;
        for (int miss = 0; miss < 6; ++miss) {
            WindowFixture::press(Qt::Key_N);
            QVERIFY(the().settle());
            all.insert(lateness(selection.item().job.value()));
        }
        QCOMPARE(lateness(worst), *all.rbegin());
    }

    void theWorstMissIsTheLatestAndNotTheLongest()
    {
        // Slow takes 1,000 µs and Quick 200.
        writeFileIn(the().folder, "counterpoint.toml",
                    "[[task]]\nname='Slow'\ndeadline='990us'\n"
                    "[[task]]\nname='Quick'\ndeadline='150us'\n");
        QVERIFY(the().open(writeTwoTasks(the().folder)));
        WindowFixture::click(the().verdict());
        QVERIFY(the().settle());
        QCOMPARE(the().workbench().selection().item().job->span.start, Time(400us));
    }

    void withNoRulesTheVerdictLeadsToTheDialog()
    {
        QVERIFY(the().open(writeTwoTasks(the().folder)));
        QVERIFY(!the().verdict()->property("violated").toBool());
        WindowFixture::click(the().verdict());
        QVERIFY(the().window->findChild<SettingsDialog *>());
    }

    void aFolderCountsAsChangedOnlyOnceItHasStoppedGrowing()
    {
        DiskWatcher watcher({toPath(the().folder.path())});
        const QSignalSpy changed(&watcher, &DiskWatcher::changed);
        look(watcher, 1);
        writeFileIn(the().folder, "counterpoint.toml", "# no part of the capture");
        look(watcher, DiskWatcher::kQuietLooks + 1);
        for (int size = 1; size < 5; ++size) {
            writeFileIn(the().folder, "trace.bin", QByteArray(size, 'x'));
            look(watcher, DiskWatcher::kQuietLooks);
        }
        QCOMPARE(changed.size(), 0);
        look(watcher, 5);
        QCOMPARE(changed.size(), 1);
    }

    void aReplacedCaptureIsReloadedInPlace()
    {
        const QString path = writeTwoTasks(the().folder);
        QVERIFY(the().open(path));
        QVERIFY(the().clickLane("Cpu", 500us));
        WindowFixture::press(Qt::Key_W);
        WindowFixture::press(Qt::Key_3, Qt::AltModifier);
        const TimeRange visible = the().workbench().timeline().visibleRange();

        // A task that comes first gives the others new ids.
        const QByteArray longer =
            contentsOf(path).replace("us\n", "us\n0,Timer,0,T,New,0,activate\n")
            + "1500,Cpu,0,T,New,0,start\n2000,Cpu,0,T,New,0,terminate\n";
        std::filesystem::rename(toPath(writeFileIn(the().folder, "next", longer)), toPath(path));
        QVERIFY(the().bannerSays("changed on disk"));
        QCOMPARE(the().capture().span.end, Time(1ms));
        WindowFixture::click(the().offer());
        QVERIFY(WindowFixture::eventually([&] { return the().capture().span.end == Time(2ms); }));
        QVERIFY(the().settle());

        const Inspection &item = the().workbench().selection().item();
        QCOMPARE(the().capture().entities[item.entity].name, "Quick");
        QCOMPARE(item.slice->span, (TimeRange{Time(400us), Time(600us)}));
        QCOMPARE(the().workbench().timeline().visibleRange(), visible);
        QVERIFY(the().window->findChild<StatisticsPanel *>()->isVisible());
        QVERIFY(!the().banner()->isVisible());
    }

    void theConfigIsAppliedAgainAndAWrongOneClosesNothing()
    {
        QVERIFY(the().open(writeTwoTasks(the().folder)));
        const auto write = [&](const QByteArray &line) {
            writeFileIn(the().folder, "counterpoint.toml", "[[task]]\nname='Slow'\n" + line);
        };
        write("deadline='1us'");
        QVERIFY(the().verdictBecomes("1 deadline missed"));
        write("dedline='1s'");
        QVERIFY(the().bannerSays("line 3: there is no setting \"task.dedline\""));
        QCOMPARE(the().verdict()->text(), "1 deadline missed");
        write("deadline='1s'");
        QVERIFY(the().verdictBecomes("Deadlines met"));
        QVERIFY(!the().banner()->isVisible());
    }

    void sizeSplitterAndTabComeBack()
    {
        const QString path = writeTwoTasks(the().folder);
        QVERIFY(the().open(path));
        the().window->resize(760, 560); // within the smallest screen that tests run on
        QCoreApplication::processEvents();
        QSplitterHandle *handle = the().window->findChild<QSplitter *>()->handle(1);
        const int before = drawer()->height();
        const QPoint grip = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, grip);
        QTest::mouseMove(handle, grip - QPoint(0, 30));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, grip);
        const int dragged = drawer()->height();
        QVERIFY(dragged > before);
        WindowFixture::press(Qt::Key_2, Qt::AltModifier);
        const QSize size = the().window->size();
        WindowFixture::press(Qt::Key_Q, Qt::ControlModifier);

        the().restart();
        QVERIFY(the().open(path));
        QCOMPARE(the().window->size(), size);
        QCOMPARE(drawer()->height(), dragged);
        QCOMPARE(drawer()->currentIndex(), Workbench::Charts);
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
        for (const int tab : {Workbench::Details, Workbench::Charts, Workbench::Statistics})
            QTest::addRow("tab %d", tab) << tab;
    }

    void everyWidgetFollowsTheTheme()
    {
        QFETCH(int, tab);
        QVERIFY(the().clickFirstSample());
        the().workbench().showWorstViolation();
        QVERIFY(the().settle());
        the().workbench().showTab(static_cast<Workbench::Tab>(tab));
        QVERIFY(the().settle());
        chooseTheme(Qt::Key_D);
        QCOMPARE(preferences().value("theme"), "dark");
        WindowFixture::activate(*the().window);
        QVERIFY(the().settle());

        for (const QLabel *label : the().window->findChildren<QLabel *>())
            QVERIFY(label->palette().color(label->foregroundRole()).lightness() > 128);

        // What was missed shows as a run of a light colour. Smoothing makes single such pixels.
        const Theme light = Theme::light();
        const QImage picture = the().window->grab().toImage();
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
        QVERIFY(the().clickFirstSample());
        const QWidget *timeline = &the().workbench().timeline();
        QVERIFY(timeline->hasFocus());
        WindowFixture::press(Qt::Key_F6);
        QVERIFY(drawer()->tabBar()->hasFocus());
        WindowFixture::press(Qt::Key_F6);
        QVERIFY(timeline->hasFocus());

        QSet<QWidget *> visited;
        for (int step = 0; step < 60; ++step) {
            WindowFixture::press(Qt::Key_Tab);
            visited << QApplication::focusWidget();
            if (timeline->hasFocus())
                break;
        }
        QVERIFY(timeline->hasFocus());
        QVERIFY(visited.contains(the().verdict()) && visited.contains(drawer()->tabBar()));
    }

    void everyControlHasAName()
    {
        QCOMPARE(unnamedControlsIn(*the().window).join("; "), "");
        QVERIFY(the().clickFirstSample());
        WindowFixture::click(the().verdict());
        for (int tab = 0; tab < drawer()->count(); ++tab) {
            drawer()->setCurrentIndex(tab);
            QVERIFY(the().settle());
            QCOMPARE(unnamedControlsIn(*the().window).join("; "), "");
        }
        WindowFixture::press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(unnamedControlsIn(*the().window->findChild<SettingsDialog *>()).join("; "), "");
    }

    void noMnemonicOrShortcutClashes()
    {
        QVERIFY(the().clickFirstSample());
        QList<QWidget *> menus{the().window->menuBar()};
        for (QMenu *menu : the().window->menuBar()->findChildren<QMenu *>()) {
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
            StartPage::addRecentFile(QString("/long").repeated(60) + QString::number(index));
        the().restart();
        QCoreApplication::processEvents();
        QVERIFY(the().window->minimumSizeHint().height() <= 660);
        QVERIFY(the().window->minimumSizeHint().width() <= 1000);
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
