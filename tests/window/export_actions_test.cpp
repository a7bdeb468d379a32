#include "app/gui/export/export_dialog.h"
#include "model/platform/destination.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/charts/charts_panel.h"

#include <QClipboard>
#include <QFileDialog>
#include <QRadioButton>
#include <QSemaphore>

namespace export_actions_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Exports data and pictures from the real window, with mouse and key events.
class ExportActionsTest : public QObject, WindowFixture {
    Q_OBJECT

    bool saveAs(const QString &name)
    {
        return answer<QFileDialog>(folder.filePath(name), "fileNameEdit");
    }

    /// Answers the file dialog like saveAs(), but does not wait for the save.
    void startSavingAs(const QString &name)
    {
        auto *field = shown<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        field->setText(folder.filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
    }

    QString savedSvg(const QString &name)
    {
        const bool saved =
            perform(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier) && saveAs(name);
        return saved ? contentsOf(folder.filePath(name)) : QByteArray();
    }

    /// Starts a save that writes "held" and the number of slices, but only once the gate is
    /// released.
    std::shared_ptr<QSemaphore> startHeld(const QString &name)
    {
        auto gate = std::make_shared<QSemaphore>();
        const Path path = toPath(folder.filePath(name));
        workbench().save(path, [gate, path](ConfiguredStore &store, const Progress &progress) {
            gate->tryAcquire(1, kPatienceMs);
            progress.report(0);
            writeFile(path, "held " + QByteArray::number(store.rowCount(Lane::slicesOn({}))));
        });
        return gate;
    }

    QString m_path;

private slots:
    void init()
    {
        startAfresh();
        m_path = writeTwoTasks(folder, kMarkupName);
        QVERIFY(open(m_path));
    }

    void exportsTheSelectedRangeButNeverOverTheCapture()
    {
        const QByteArray bytes = contentsOf(m_path);
        QVERIFY(drag(pointAt("Cpu", 600us), pointAt("Cpu", 1000us)));
        QVERIFY(perform(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QRadioButton *slices = shown<ExportDialog>()->findChildren<QRadioButton *>().at(2);
        QTest::keyClick(slices, Qt::Key_Space);
        QTest::keyClick(slices, Qt::Key_Return);
        QVERIFY(saveAs("slices"));
        const QByteArray csv = contentsOf(folder.filePath("slices.csv"));
        QVERIFY(csv.contains("Slow") && !csv.contains("<img"));

        QVERIFY(perform(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QTest::keyClick(shown<ExportDialog>(), Qt::Key_Return);
        shown<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        startSavingAs("two.btf");
        QVERIFY(settle() && window->findChild<Save *>());
        QVERIFY(window->findChild<Save *>()->text().contains("two.btf is one of the inputs"));
        QCOMPARE(contentsOf(m_path), bytes);
    }

    void aCancelledExportLeavesNoFile()
    {
        const auto gate = startHeld("cancelled.btf"); // The export queues behind this save.
        QTest::keyClick(window->focusWidget(), Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClick(shown<ExportDialog>(), Qt::Key_Return);
        startSavingAs("cancelled.btf");

        const QList<Save *> saves = window->findChildren<Save *>();
        QCOMPARE(saves.size(), 2);
        for (const Save *save : saves) {
            QTRY_VERIFY(save->isVisible() && save->text().contains("cancelled.btf"));
            QTest::mouseClick(save->findChild<QPushButton *>(), Qt::LeftButton);
        }
        gate->release();
        QVERIFY(settle());
        QVERIFY(!QFile::exists(folder.filePath("cancelled.btf")));
        QTRY_VERIFY(!window->findChild<Save *>());
    }

    void chartsAreAllSavedDuringALongScan()
    {
        workbench().drawer().showTab(Drawer::Charts);
        QTRY_VERIFY(workbench().findChild<ChartsPanel *>());
        const auto gate = std::make_shared<QSemaphore>();
        workbench().session().ask(
            {this, 0, Queries::Pace::Slow},
            [gate](ConfiguredStore &) { return gate->tryAcquire(1, 20'000); }, [](bool) {});
        for (const char *name : {"first.csv", "second.csv"})
            emit workbench().findChild<ChartsPanel *>()->saveRequested(folder.filePath(name), name);
        gate->release();
        QVERIFY(settle());
        for (const char *name : {"first.csv", "second.csv"})
            QCOMPARE(contentsOf(folder.filePath(name)), name);
    }

    void theLaterOfTwoSavesToOneNameHolds()
    {
        const auto gate = startHeld("model.json");
        workbench().exportModel(toPath(folder.filePath("model.json")));
        gate->release();
        QVERIFY(settle());
        QVERIFY(contentsOf(folder.filePath("model.json")).startsWith('{'));
    }

    void aSaveOutlastsItsCaptureAndHoldsTheWindowOpen()
    {
        const auto gate = startHeld("held.csv");
        QTest::keyClick(window->focusWidget(), Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!window->workbench());
        QVERIFY(!window->close() && window->isVisible());
        gate->release();
        QTRY_VERIFY(!window->isVisible());
        QCOMPARE(contentsOf(folder.filePath("held.csv")), "held 3");
    }

    void theWindowStaysIfASaveFails()
    {
        const auto slow = startHeld("held.csv");
        const auto failing = startHeld("no-folder/held.csv");
        QVERIFY(!window->close());
        failing->release();
        QTRY_VERIFY(window->findChildren<Save *>().constLast()->showsError());
        slow->release();
        QVERIFY(settle());
        QVERIFY(window->isVisible() && QFile::exists(folder.filePath("held.csv")));
    }

    void noOtherCaptureIsReplaced()
    {
        const QString other = writeTwoTasks(folder, "Other", "other.csv");
        const QByteArray bytes = contentsOf(other);
        workbench().exportModel(toPath(other));
        QVERIFY(settle());
        QVERIFY(window->findChild<Save *>()->text().contains("may be a capture"));
        QCOMPARE(contentsOf(other), bytes);
    }

    void picturesShowWhatIsInView()
    {
        QVERIFY(bookmark(400us, "a <b>note"));
        hover(pointAt("Cpu", 100us));
        QVERIFY(perform(Qt::Key_1));
        hover(pointAt("Cpu", 600us));
        QVERIFY(perform(Qt::Key_2));

        const QString svg = savedSvg("view.svg");
        QVERIFY(svg.contains("a &lt;b&gt;note"));
        QVERIFY(svg.contains("Δ 500\u00a0µ")); // SVG text is split where the script changes.
        QVERIFY(svg.contains("&lt;img") && !svg.contains("<img"));

        QVERIFY(perform(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier) && saveAs("view"));
        QVERIFY(perform(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier));
        QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.size(), plot()->size() * 2);
        copied.setDevicePixelRatio(1);
        QCOMPARE(QImage(folder.filePath("view.png")), copied);
    }

    void theRulersLabelsMakeWayForTags()
    {
        const auto labelsIn = [&](const QString &name) {
            const QString svg = savedSvg(name);
            QStringList labels;
            for (const QString label : {"100", "400", "700"}) {
                if (svg.contains('>' + label + "\u00a0µ"))
                    labels << label;
            }
            return labels.join(' ');
        };
        QCOMPARE(labelsIn("bare.svg"), "100 400 700");
        QVERIFY(bookmark(400us, "note"));
        hover(pointAt("Cpu", 100us));
        QVERIFY(perform(Qt::Key_1));
        QCOMPARE(labelsIn("tagged.svg"), "700");
    }
};

CPT_TEST(ExportActionsTest)

} // namespace export_actions_test

#include "export_actions_test.moc"
