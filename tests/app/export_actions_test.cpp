#include "app/gui/export_dialog.h"
#include "tests/app/window_fixture.h"

#include <QClipboard>
#include <QFileDialog>
#include <QRadioButton>
#include <QSemaphore>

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

    QString savedSvg(const QString &name)
    {
        const bool saved =
            perform(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier) && saveAs(name);
        return saved ? contentsOf(folder.filePath(name)) : QByteArray();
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
        QVERIFY(saveAs(m_path));
        QVERIFY(banner()->text().contains(QFileInfo(m_path).fileName()));
        QCOMPARE(contentsOf(m_path), bytes);
    }

    void aCancelledExportLeavesNoFile()
    {
        QVERIFY(perform(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier));
        QTest::keyClick(shown<ExportDialog>(), Qt::Key_Return);
        const auto gate = std::make_shared<QSemaphore>();
        workbench().session().ask(
            {this, 0, Queries::Pace::Slow}, [gate](Store &) { return gate->tryAcquire(1, 20'000); },
            [](bool) {});
        auto *name = shown<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(folder.filePath("cancelled.btf"));
        QTest::keyClick(name, Qt::Key_Return);

        const Banner *progress = window->findChildren<Banner *>().constLast();
        QTRY_VERIFY(progress->isVisible() && progress->text().contains("cancelled.btf"));
        QTest::mouseClick(progress->findChild<QPushButton *>(), Qt::LeftButton);
        gate->release();
        QVERIFY(settle());
        QVERIFY(!QFile::exists(folder.filePath("cancelled.btf")));
        QVERIFY(!banner()->isVisible());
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
        QVERIFY(svg.contains("Δ 500\u00a0µ")); // SVG text is split where the script changes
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

QTEST_MAIN(ExportActionsTest)
#include "export_actions_test.moc"
