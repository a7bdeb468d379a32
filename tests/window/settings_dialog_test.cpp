#include "app/gui/settings/settings_dialog.h"
#include "model/analysis/settings/entity_matcher.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QSemaphore>

namespace settings_dialog_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;
using config::Keys;

/// Edits the config through the window, with the keyboard.
class SettingsDialogTest : public QObject, WindowFixture {
    Q_OBJECT

    SettingsDialog *dialog() { return window->findChild<SettingsDialog *>(); }

    /// Deletes the tester early, since a tree widget resets its model while half destroyed.
    void watch(QAbstractItemModel &model)
    {
        auto *tester = new QAbstractItemModelTester(&model, &*m_testers);
        connect(dialog(), &QDialog::finished, tester, [tester] { delete tester; });
    }

    bool openDialog(Qt::Key key = Qt::Key_Comma)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate(*window);
        press(key, Qt::ControlModifier);
        if (!dialog())
            return false;
        for (auto *view : dialog()->findChildren<QAbstractItemView *>())
            watch(*view->model());
        for (auto *model : dialog()->findChildren<QAbstractItemModel *>())
            watch(*model);
        return activate(*dialog()) && settle();
    }

    void addEntry(Qt::Key page)
    {
        press(page, Qt::AltModifier);
        for (QPushButton *button : dialog()->findChildren<QPushButton *>()) {
            if (button->isVisible() && button->text() == "&Add")
                click(button);
        }
    }

    /// Fills the fields in order, and dismisses any completions.
    static void fill(const QByteArrayList &texts)
    {
        for (const QByteArray &text : texts) {
            type(text);
            if (QApplication::activePopupWidget())
                press(Qt::Key_Escape);
            press(Qt::Key_Tab);
        }
    }

    QString words() { return wordsIn(*dialog()); }

    QPushButton *applyButton()
    {
        auto *box = dialog()->findChild<QDialogButtonBox *>();
        for (QAbstractButton *button : box->buttons()) {
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                return qobject_cast<QPushButton *>(button);
        }
        return nullptr;
    }

    void apply() { click(applyButton()); }

    static QByteArray edited(const char *text, const config::Edits &edits)
    {
        return QByteArray::fromStdString(withEdits(parseConfig(text, "c.toml"), edits).text);
    }

    std::optional<QObject> m_testers{std::in_place};

private slots:
    void init() { startAfresh(); }
    void cleanup()
    {
        m_testers.emplace();
        window.reset();
    }

    void editsFindTheirEntryWhereverItHasMoved()
    {
        const Keys seen{{"name", "A"}, {"deadline", "1ms"}};
        const Keys wanted{{"name", "A"}, {"deadline", "2ms"}};
        QCOMPARE(
            edited("[[task]]\nname='B'\n[[task]]\nname='A' # mine\nDeadline='1ms'\nperiod='5ms'\n",
                   {{"task", seen, wanted}}),
            "[[task]]\nname='B'\n[[task]]\nname='A' # mine\nDeadline=\"2ms\"\nperiod='5ms'\n");
        QCOMPARE(edited("", {{"task", seen, wanted}}),
                 "[[task]]\nname = \"A\"\ndeadline = \"2ms\"\n");
        QCOMPARE(edited("[[task]]\nname='A'\ndeadline='1ms'\n", {{"task", seen, {}}}), "");
        const char *changedByHand = "[[task]]\nname='A'\ndeadline='7ms'\n";
        QCOMPARE(edited(changedByHand, {{"task", seen, {}}}), changedByHand);
        QCOMPARE(edited("idle_tasks = 'A' # why\n", {{"idle_tasks", {}, Keys{{"name", "B"}}}}),
                 "idle_tasks = [\"A\", \"B\"] # why\n");
    }

    void theSelectedTaskGetsADeadlineAndHandEditsSurvive()
    {
        writeFileIn(folder, "counterpoint.toml", "# Ours\r\nload_window = '1ms' # why\r\n");
        QVERIFY(open(writeTwoTasks(folder)));
        QCOMPARE(verdict()->text(), "Set deadlines…");
        QVERIFY(clickLane("Slow", 700us));
        QVERIFY(openDialog(Qt::Key_D));

        type("900");
        QVERIFY(
            words().contains("\"Deadline\" cannot be used as it is. Write, for example, 1.5ms."));
        QVERIFY(!applyButton()->isEnabled());
        type("us");
        QVERIFY(words().contains("Applies to Slow."));

        const QByteArray meanwhile =
            contentsOf(configPath()) + "\r\n[[task]]\r\nname = 'Quick'\r\nrename = 'Q'\r\n";
        writeFileIn(folder, "counterpoint.toml", meanwhile);
        press(Qt::Key_Return);
        QVERIFY(verdictBecomes("1 deadline missed")); // Slow takes 1 ms.
        QCOMPARE(contentsOf(configPath()),
                 meanwhile + "\r\n[[task]]\r\nname = \"Slow\"\r\ndeadline = \"900us\"\r\n");
        QCOMPARE(EntityMatcher(capture()).matching("Q").size(), 1U);
    }

    void aFormulaIsCheckedCompletedAndEvaluatedAsItIsTyped()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(openDialog());
        addEntry(Qt::Key_F);
        fill({"twice"});
        type("2 * * 3");
        QVERIFY(words().contains("needs a number, a name or a bracket at ▸: 2 * ▸* 3"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("2 * mises");
        QVERIFY(words().contains("no counter \"mises\". Did you mean \"misses\"?\n2 * ▸mises"));
        press(Qt::Key_Backspace);
        press(Qt::Key_Backspace);
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_Return);
        QVERIFY(dialog()->isVisible());
        QVERIFY2(words().contains("all cores: 234"), qPrintable(words())); // 2 * (30 + 7 + 80)

        addEntry(Qt::Key_B);
        fill({"Slow", "", "twice", "", "219"}); // Slow's job has the value 2 * 110.
        apply();
        QVERIFY(verdictBecomes("1 budget broken"));
        QCOMPARE(contentsOf(configPath()),
                 "[[budget]]\ntask = \"Slow\"\nmetric = \"twice\"\nmax = 219\n\n"
                 "[[formula]]\nname = \"twice\"\nvalue = \"2 * misses\"\n");

        click(verdict());
        QVERIFY(settle());
        QCOMPARE(selection().item().job->span.start, Time(100us));
    }

    void anEntryIsRemovedAndCancellingChangesNothing()
    {
        const QByteArray saved = "[[task]]\nname='Slow'\ndeadline='1us'\n# The end\n";
        writeFileIn(folder, "counterpoint.toml", saved);
        QVERIFY(open(writeTwoTasks(folder)));
        for (const bool applies : {false, true}) {
            QCOMPARE(contentsOf(configPath()), saved);
            QVERIFY(openDialog());
            press(Qt::Key_R, Qt::AltModifier);
            QTRY_VERIFY(words().contains("Add an entry to give a task a deadline"));
            applies ? apply() : press(Qt::Key_Escape);
        }
        QVERIFY(verdictBecomes("Set deadlines…"));
        QCOMPARE(contentsOf(configPath()), "# The end\n");
    }

    void hostileNamesStayText_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("markup") << QByteArray(kMarkupName);
        QTest::newRow("quotes") << QByteArray("a\"b'c\\n\\ #[[x]]%1&");
        QTest::newRow("SQL") << QByteArray("'); DROP TABLE slice;--");
    }

    void hostileNamesStayText()
    {
        QFETCH(QByteArray, name);
        QVERIFY(open(writeTwoTasks(folder, kMarkupName)));
        QVERIFY(clickLane("Cpu", 500us));
        QVERIFY(openDialog(Qt::Key_D));
        fill({"100us", "", "", "", name + "2"});
        QVERIFY(words().contains(QString("Applies to ") + kMarkupName));
        for (const QLabel *label : dialog()->findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        apply();
        QVERIFY(verdictBecomes("1 deadline missed"));
        const TaskRule rule = readConfig(toPath(configPath())).settings.tasks.at(0);
        QCOMPARE(rule.pattern, kMarkupName);
        QCOMPARE(rule.rename, name.toStdString() + "2");
    }

    void anIdleTaskIsImportedAgain()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(openDialog());
        addEntry(Qt::Key_I);
        type("qui");
        press(Qt::Key_Return); // This accepts the completion.
        apply();
        QVERIFY(eventually([&] {
            return capture().entities[EntityMatcher(capture()).matching("Quick").at(0)].kind
                == EntityKind::Idle;
        }));
        QCOMPARE(contentsOf(configPath()), "idle_tasks = [\"Quick\"]\n");
    }

    void aSampleTakesSettingsAndOffersSaveAs()
    {
        QVERIFY(clickFirstSample());
        QVERIFY(openDialog());
        addEntry(Qt::Key_T);
        fill({"*", "10s"});
        apply();
        QVERIFY(verdictBecomes("1 chain late"));
        QVERIFY(bannerSays("apply, but are not saved"));

        QTimer::singleShot(0, this, [this] {
            auto *name = QApplication::activeModalWidget()->findChild<QLineEdit *>("fileNameEdit");
            name->setText(configPath());
            QTest::keyClick(name, Qt::Key_Return);
        });
        click(offer());
        QTRY_COMPARE(contentsOf(configPath()),
                     contentsOf(CPT_SOURCE_DIR "/resources/samples/counterpoint.toml")
                         + "\n[[task]]\nname = \"*\"\ndeadline = \"10s\"\n");
    }

    void anEditThatIsStillWaitingAtCloseIsSavedOrReported()
    {
        for (const bool isLocked : {false, true}) {
            writeFileIn(folder, "counterpoint.toml", "");
            if (isLocked)
                QFile::setPermissions(configPath(), QFile::ReadOwner);
            QVERIFY(open(writeTwoTasks(folder)) && clickLane("Slow", 700us));
            QVERIFY(openDialog(Qt::Key_D));
            const auto gate = std::make_shared<QSemaphore>();
            const auto wait = [gate](const Runner::Task &) {
                gate->tryAcquire(1, kPatienceMs);
                return nullptr;
            };
            window->runner().job(this, std::string("config"), wait, [](const QString &) {});
            type("1us");
            apply();
            activate(*window);
            press(Qt::Key_W, Qt::ControlModifier);
            QVERIFY(!window->workbench() && contentsOf(configPath()).isEmpty());

            gate->release();
            QVERIFY(eventually([&] { return window->runner().isIdle(); }));
            QCOMPARE(banner()->showsError(), isLocked);
            QCOMPARE(contentsOf(configPath()),
                     isLocked ? "" : "[[task]]\nname = \"Slow\"\ndeadline = \"1us\"\n");
        }
    }

    void aReadOnlyConfigIsLeftAloneAndTheSettingsOutliveAReload()
    {
        writeFileIn(folder, "counterpoint.toml", "# Locked\n");
        QFile::setPermissions(configPath(), QFile::ReadOwner);
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(openDialog());
        addEntry(Qt::Key_T);
        fill({"Slow", "1us"});
        apply();
        QVERIFY(verdictBecomes("1 deadline missed"));
        QVERIFY(bannerSays("Permission denied"));

        const QSignalSpy reloaded(&workbench().session(), &Session::captureChanged);
        activate(*window);
        press(Qt::Key_F5);
        QVERIFY(eventually([&] { return !reloaded.isEmpty(); }));
        QVERIFY(verdictBecomes("1 deadline missed"));
        QVERIFY(bannerSays("not saved"));
        QCOMPARE(contentsOf(configPath()), "# Locked\n");
    }
};

CPT_TEST(SettingsDialogTest)

} // namespace settings_dialog_test

#include "settings_dialog_test.moc"
