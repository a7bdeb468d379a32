#include "app/gui/export/report_dialog.h"
#include "app/gui/export/save.h"
#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "app/report/pdf.h"
#include "app/report/report.h"
#include "app/session/bookmark_file.h"
#include "app/session/paths.h"
#include "app/setup.h"
#include "tests/app/run_in.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/periodic_trace.h"
#include "tests/support/runner.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace report_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Tests reports from the real program and the real window. Poppler reads the PDFs.
class ReportTest : public QObject {
    Q_OBJECT

    static constexpr auto kSample = CPT_SOURCE_DIR "/resources/samples/simulated-controller.cpt";

    QStringList pagesOf(const QString &pdf)
    {
        QStringList pages =
            QString(runIn(m_folder, "pdftotext", {"-layout", pdf, "-"}).out).split('\f');
        pages.removeLast();
        for (QString &page : pages)
            page = page.simplified();
        return pages;
    }

    /// Returns the text that a reader sees, with single spaces between words and cells.
    QString wordsOf(const QString &name)
    {
        if (name.endsWith(".pdf"))
            return pagesOf(name).join(' ');
        QString page = QString::fromUtf8(contentsOf(m_folder.filePath(name)));
        page.remove(QRegularExpression("(?s)<head>.*</head>"));
        page.replace(QRegularExpression("<[^>]*>"), " ");
        return QTextDocumentFragment::fromHtml(page).toPlainText().simplified();
    }

    /// Writes a report and returns its words, or the error message if that fails.
    QString report(const QStringList &arguments, const QString &name)
    {
        const test::Outcome outcome =
            runIn(m_folder, CPT_PROGRAM, QStringList{"report", "-o", name} + arguments);
        return outcome.status == 0 ? wordsOf(name) : outcome.err;
    }

    static void addFormats()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("HTML") << "out.html";
        QTest::newRow("PDF") << "out.pdf";
    }

    template <typename Button>
    static Button *buttonIn(const QWidget &parent, const QString &text)
    {
        for (Button *button : parent.findChildren<Button *>()) {
            if (button->text().remove('&').startsWith(text))
                return button;
        }
        return nullptr;
    }

    bool open(MainWindow &window)
    {
        window.show();
        window.open({toPath(m_folder.filePath("two.btf"))});
        return QTest::qWaitFor([&] { return window.workbench() != nullptr; }, 20'000);
    }

    static ReportDialog *clickExport(MainWindow &window)
    {
        QTest::mouseClick(buttonIn<QToolButton>(window, "Export Report"), Qt::LeftButton);
        return window.findChild<ReportDialog *>();
    }

    static QLineEdit *fileField(const ReportDialog &dialog)
    {
        const QList<QLineEdit *> fields = dialog.findChildren<QLineEdit *>();
        return *std::ranges::find(fields, "File", &QLineEdit::accessibleName);
    }

    static QString clickSave(MainWindow &window, ReportDialog &dialog)
    {
        QTest::mouseClick(buttonIn<QPushButton>(dialog, "Save"), Qt::LeftButton);
        const auto *banner = window.findChild<Save *>();
        const bool done = banner
            && QTest::qWaitFor([&] { return !banner->text().startsWith("Writing"); }, 60'000);
        return done ? banner->text() : QString();
    }

    QTemporaryDir m_folder;
    QUrl m_opened;

public slots:
    void noteOpened(const QUrl &url) { m_opened = url; }

private slots:
    void initTestCase()
    {
        for (const char *variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(variable, m_folder.filePath(variable).toUtf8());
        QLocale::setDefault(QLocale::c());
        setUpApplication();
        writeTwoTasks(m_folder);
        writeFileIn(m_folder, "late.toml",
                    "# Rig 2\n[[task]]\nname = 'Slow'\ndeadline = '900us'\n");
        QVERIFY2(runIn(m_folder, "pdftotext", {"-v"}).status == 0, "Install poppler-utils.");
    }

    void theVerdictLeadsAndTheFiguresAreRight_data() { addFormats(); }
    void theVerdictLeadsAndTheFiguresAreRight()
    {
        QFETCH(QString, file);
        const QString words =
            report({"--counter", "misses", "--config", "late.toml", "two.btf", "--appendix"}, file);
        qsizetype from = 0;
        for (const char *part :
             {"1 deadline missed, by Slow.", "1 late job of Slow: preemption, root Quick",
              "Quick preempted", "running 700.0 µs, preempted 200.0 µs", "Appendix",
              "Timing by task", "700.0 µs", "Counters by task", "Slow Task 110", "nearest rank",
              "--counter misses:64", "late.toml", "deadline = \"900us\""}) {
            from = words.indexOf(QString::fromUtf8(part), from, Qt::CaseInsensitive);
            QVERIFY2(from >= 0, qPrintable(part + (" in " + words)));
        }
        QVERIFY(!words.contains("Timing parameters"));
        QVERIFY(!words.contains("Simulated"));
        QVERIFY(!words.contains("Rig 2"));
    }

    void namesStayText_data() { addFormats(); }
    void namesStayText()
    {
        QFETCH(QString, file);
        for (const char *name : {kMarkupName, "=1+1", "'); DROP TABLE slice;--", "{{title}}"}) {
            writeTwoTasks(m_folder, name, "named.btf");
            QVERIFY2(report({"named.btf"}, file).contains(name), name);
            QVERIFY(!contentsOf(m_folder.filePath(file)).contains(kMarkupName));
        }
    }

    void thePageNeedsNothingElse()
    {
        report({"two.btf"}, "alone.html");
        const QString page = contentsOf(m_folder.filePath("alone.html"));
        QVERIFY(page.contains("src=\"data:image/png;base64,"));
        QVERIFY(
            !page.contains(QRegularExpression("<script|<link|url\\(|(src|href)=\"(?!data:|#)")));
    }

    void sectionsAndRangesAreChosen()
    {
        const QString words =
            report({"two.btf", "--from", "500us", "--sections", "load,timing"}, "part.pdf");
        QVERIFY2(words.contains("Cpu 100.0% 500.0 µs"), qPrintable(words));
        QVERIFY(words.contains("Timing parameters"));
        QVERIFY(!words.contains("Timing by task"));
        QVERIFY(
            report({"two.btf", "--sections", "load,tims"}, "part.pdf").contains("\"tims\" is not"));
    }

    void simulatedDataIsLabelledOnEveryPageOfVectors()
    {
        report({kSample}, "sample.pdf");
        const QStringList pages = pagesOf("sample.pdf");
        QVERIFY(pages.size() > 3);
        for (qsizetype page = 0; page < pages.size(); ++page)
            QVERIFY2(pages[page].contains(QRegularExpression(
                         QString("simulated-controller.cpt · Simulated.* Page %1 of %2$")
                             .arg(page + 1)
                             .arg(pages.size()))),
                     qPrintable(pages[page]));
        QVERIFY(!runIn(m_folder, "pdfimages", {"-list", "sample.pdf"}).out.contains(" image "));
        QVERIFY(QFileInfo(m_folder.filePath("sample.pdf")).size() < 2'000'000);
    }

    void theSamplesFirstPageSaysAllAndSixPagesSuffice()
    {
        for (const char *locale : {"en_US.UTF-8", "en_GB.UTF-8"}) {
            runIn(m_folder, CPT_PROGRAM,
                  {"report", kSample, "-o", "brief.pdf", "--title", "Brake <ECU>", "--author",
                   "Timing team", "--conclusion", "Move MapLoader."},
                  locale);
            const QStringList pages = pagesOf("brief.pdf");
            QVERIFY2(pages.size() <= 6, locale);
            for (const char *part :
                 {"Brake <ECU>", "Timing team", "Move MapLoader.", "6 deadlines missed",
                  "Capture health", "3 late jobs of Trajectory: cache refills",
                  "2 late jobs of Trajectory: preemption", "1 late job of", "1.101 ms over"})
                QVERIFY2(pages.front().contains(part), qPrintable(part + (" in " + pages.front())));

            const QByteArray checks =
                runIn(m_folder, CPT_PROGRAM, {"check", kSample, "--format", "csv"}).out;
            QCOMPARE(pages.front().count(QRegularExpression("s (over|to spare)")),
                     checks.count('\n') - 1);
            for (qsizetype page = 1; page <= 3; ++page)
                QVERIFY2(pages[page].count("Late by") == 1 && pages[page].contains("l2d_refill"),
                         qPrintable(pages[page]));
        }
    }

    void timesCountFromTheStartUnlessAskedOtherwise()
    {
        writeFileIn(m_folder, "booted.btf",
                    "#version 2.3.0\n#timeScale "
                    "us\n5000000,Cpu,0,T,A,0,start\n5000100,Cpu,0,T,A,0,terminate\n"
                    "5000400,Cpu,0,T,A,1,start\n5000900,Cpu,0,T,A,1,terminate\n");
        QVERIFY(report({"booted.btf"}, "start.html").contains("A, at 400 µs"));
        QVERIFY(report({"booted.btf", "--capture-clock"}, "clock.html").contains("A, at 5.0004 s"));
    }

    void thePaperFollowsTheLocale()
    {
        for (const auto &[locale, paper] :
             {std::pair("en_US.UTF-8", "(letter)"), {"de_DE.UTF-8", "(A4)"}}) {
            runIn(m_folder, CPT_PROGRAM,
                  {"report", "two.btf", "--sections", "verdict", "-o", "p.pdf"}, locale);
            QVERIFY(runIn(m_folder, "pdfinfo", {"p.pdf"}).out.contains(paper));
        }
    }

    void manyTasksAreCutToTheBusiestAndItSaysSo()
    {
        QByteArray trace = "#version 2.3.0\n#timeScale us\n";
        for (int task = 1, time = 0; task <= 2000; time += task++)
            trace += QString("%1,Cpu,0,T,T%2x,0,start\n%3,Cpu,0,T,T%2x,0,terminate\n")
                         .arg(time)
                         .arg(task)
                         .arg(time + task)
                         .toUtf8();
        writeFileIn(m_folder, "many.btf", trace);
        const QString words = report({"many.btf", "--appendix"}, "many.pdf");
        QVERIFY(words.contains(QRegularExpression("These are 40 of 2,?001 rows"))); // Idle is one.
        QVERIFY(words.contains("T1961x"));
        QVERIFY(!words.contains("T1960x"));
        QVERIFY(pagesOf("many.pdf").size() <= 10);
    }

    void aLongWideTableKeepsEveryCellUnderItsTitle()
    {
        doc::Table table;
        table.rows.resize(150);
        for (int column = 0; column < 30; ++column) {
            table.columns.push_back({QString("Title%1.").arg(column), column == 0});
            int number = 0;
            for (doc::Table::Row &row : table.rows)
                row.push_back({QString("r%1c%2.").arg(number++).arg(column)});
        }
        writeFileIn(
            m_folder, "table.pdf",
            toPdf({.title = "T", .sections = {{"S", {table}}}}, QPageSize(QPageSize::A4), {}));

        QSet<QString> cells;
        for (const QString &page : pagesOf("table.pdf")) {
            for (const auto &cell : QRegularExpression(R"(r(\d+)c(\d+)\.)").globalMatch(page)) {
                QVERIFY(page.contains("Title" + cell.captured(2) + '.'));
                QVERIFY(page.contains('r' + cell.captured(1) + "c0."));
                cells << cell.captured();
            }
        }
        QCOMPARE(cells.size(), 150 * 30);
    }

    void noHeadingEndsAPage()
    {
        doc::Section section{"S"};
        for (int count = 0; count < 200; ++count) {
            section.blocks.emplace_back(doc::Heading{"Heading"});
            section.blocks.emplace_back(
                doc::Paragraph{QString("line\n").repeated(count % 7) + "end"});
        }
        writeFileIn(m_folder, "headings.pdf",
                    toPdf({.title = "T", .sections = {section}}, QPageSize(QPageSize::A4), {}));
        const QStringList pages = pagesOf("headings.pdf");
        QVERIFY(pages.size() > 10);
        QCOMPARE(pages.filter(QRegularExpression("(line|end) T Page")).size(), pages.size());
    }

    /// Task n starts at n µs and preempts all before it. The first ones run longest.
    void preemptionsAreThoseOfTheBusiestVictims()
    {
        constexpr int tasks = 60;
        QByteArray trace = "#version 2.3.0\n#timeScale us\n";
        const auto add = [&](int time, int task, const char *event) {
            trace += QString("%1,Cpu,0,T,T%2,0,%3\n").arg(time).arg(task).arg(event).toUtf8();
        };
        for (int task = 0; task < tasks; ++task) {
            if (task > 0)
                add(task, task - 1, "preempt");
            add(task, task, "start");
        }
        for (int task = tasks - 1, time = tasks; task >= 0; --task) {
            add(time += tasks - task, task, "terminate");
            if (task > 0)
                add(time, task - 1, "resume");
        }
        writeFileIn(m_folder, "nested.btf", trace);
        const QString words = report({"nested.btf", "--sections", "preemptions"}, "nested.html");
        // Task n runs for 1 + (60 - n) µs in all.
        QVERIFY2(words.contains("T0 T1 1 1 60.00 µs 60.00 µs"), qPrintable(words));
        QVERIFY(words.contains("T0 T40 1 1 21.00 µs 21.00 µs"));
        QVERIFY(!words.contains("T0 T41") && !words.contains("T1 T2"));
        QVERIFY(words.contains("the 40 foremost rows"));
    }

    void bookmarksInTheRangeAreShown()
    {
        const Path input = toPath(writeTwoTasks(m_folder, "Noted", "noted.btf"));
        BookmarkFile({input}).edit({.after = Bookmark{{Time(150us), Time(150us)}, "Too early"}});
        BookmarkFile({input}).edit(
            {.after = Bookmark{{Time(400us), Time(600us)}, "<b>Look</b> here"}});
        const QString words =
            report({"noted.btf", "--from", "300us", "--sections", "bookmarks"}, "noted.html");
        QVERIFY2(words.contains("From 400 µs to 600 µs <b>Look</b> here"), qPrintable(words));
        QVERIFY(!words.contains("Too early"));
        QCOMPARE(contentsOf(m_folder.filePath("noted.html")).count("<img "), 1);
    }

    void aComparisonSaysWhatChanged_data() { addFormats(); }
    void aComparisonSaysWhatChanged()
    {
        QFETCH(QString, file);
        writeFileIn(m_folder, "old.btf", periodicTrace({100, 100, 100}));
        writeFileIn(m_folder, "new.btf", periodicTrace({250, 250, 250}));
        const QString words = report({"new.btf", "--baseline", "old.btf"}, file);
        QVERIFY(words.contains("Compared with old.btf"));
        QVERIFY2(words.contains("100.0 µs 250.0 µs 150.0 µs"), qPrintable(words));
    }

    void noInputIsOverwritten()
    {
        const QString input = writeTwoTasks(m_folder, "Quick", "trace.pdf");
        const QByteArray before = contentsOf(input);
        QCOMPARE(runIn(m_folder, CPT_PROGRAM, {"report", input, "-o", "trace.pdf"}).status, 2);
        QCOMPARE(
            runIn(m_folder, CPT_PROGRAM, {"report", "two.btf", "--baseline", input, "-o", input})
                .status,
            2);
        QCOMPARE(contentsOf(input), before);
    }

    void theWindowSavesAPdfAndOffersToOpenIt()
    {
        MainWindow window;
        QVERIFY(open(window));
        ReportDialog *dialog = clickExport(window);
        QVERIFY(dialog);
        QVERIFY(clickSave(window, *dialog).startsWith("Saved"));
        QVERIFY(wordsOf("two-report.pdf").contains("Load by task"));
        QVERIFY(!wordsOf("two-report.pdf").contains("Timing by task"));

        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        QTest::mouseClick(buttonIn<QPushButton>(*window.findChild<Save *>(), "Open"),
                          Qt::LeftButton);
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened.toLocalFile(), m_folder.filePath("two-report.pdf"));
    }

    void theDialogChoosesFormatRangeAndSections()
    {
        MainWindow window;
        QVERIFY(open(window));
        window.workbench()->selection().selectRange(TimeRange{Time(500us), Time(1000us)});
        ReportDialog *dialog = clickExport(window);
        QLineEdit *name = fileField(*dialog);
        name->selectAll();
        QTest::keyClicks(name, "chosen.html");
        QTest::keyClick(buttonIn<QCheckBox>(*dialog, "Timing by task"), Qt::Key_Space);
        QVERIFY(clickSave(window, *dialog).startsWith("Saved"));
        const QString words = wordsOf("chosen.html");
        QVERIFY2(words.contains("Cpu 100.0% 500.0 µs"), qPrintable(words));
        QVERIFY(!words.contains("Timing by task"));
    }

    void theWindowAddsACoverAJobAndAView()
    {
        MainWindow window;
        QVERIFY(open(window));
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        TimelineView &timeline = window.workbench()->timeline();
        const Scene scene = timeline.scene();
        const Row &slow = *std::ranges::find(scene.rows, "Slow", &Row::title);
        const QPointF onJob(scene.viewport.xOf(Time(800us)), scene.laneArea(slow).bottom() - 11);
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, onJob.toPoint());
        QTRY_VERIFY(window.workbench()->selection().item().job);
        QTest::keyClick(&timeline, Qt::Key_R, Qt::ControlModifier);
        timeline.setVisibleRange({Time(300us), Time(700us)});
        QTest::keyClick(&timeline, Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);

        ReportDialog *dialog = clickExport(window);
        QCOMPARE(dialog->findChild<QListWidget *>()->count(), 2);
        QTest::keyClicks(dialog->findChild<QPlainTextEdit *>(), "<b>Ship it</b>");
        QTest::keyClick(buttonIn<QCheckBox>(*dialog, "The worst jobs"), Qt::Key_Space);
        fileField(*dialog)->setText("added.pdf");
        QVERIFY(clickSave(window, *dialog).startsWith("Saved"));
        const QString words = wordsOf("added.pdf");
        QVERIFY2(
            words.contains(QRegularExpression(
                "<b>Ship it</b>.*Added by the author.*Slow.*running 700.0 µs.*300 µs to 700 µs")),
            qPrintable(words));
    }

    void theWindowSaysWhyItCannotWrite()
    {
        MainWindow window;
        QVERIFY(open(window));
        ReportDialog *dialog = clickExport(window);
        fileField(*dialog)->setText("no-folder/a.pdf");
        const QString notice = clickSave(window, *dialog);
        QVERIFY2(notice.contains("no-folder/a.pdf") && !notice.startsWith("Saved"),
                 qPrintable(notice));
    }

    void aCancelledReportLeavesNoFile()
    {
        const ResolvedRequest request({.inputs = {toPath(m_folder.filePath("two.btf"))}});
        const OpenedCapture opened(request, {});
        ConfiguredStore store(opened.storePath());
        const Cancellation cancellation;
        const Progress progress{cancellation, [&](double done) {
                                    if (done > 0.5)
                                        cancellation.cancel();
                                }};
        const Path output = toPath(m_folder.filePath("cancelled.pdf"));
        QVERIFY_THROWS_EXCEPTION(Failure, writeReport({{store, request}}, output, progress));
        QVERIFY(!std::filesystem::exists(output));
    }
};

CPT_TEST(ReportTest)

} // namespace report_test

#include "report_test.moc"
