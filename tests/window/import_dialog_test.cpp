#include "app/gui/import/import_dialog.h"
#include "app/gui/import/port_table.h"
#include "app/gui/import/wording.h"
#include "decode/common/format.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/table_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QProcess>
#include <QRandomGenerator>

namespace import_dialog_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

const QByteArray kItmSync("\0\0\0\0\0\x80", 6);

/// Each line is eleven letters on port 0, then a word on port 3 that counts from 0xABCD0000. A
/// local timestamp of 5 ticks follows each packet, and nothing gives the clock's rate.
QByteArray itmLines(quint32 count)
{
    QByteArray bytes = kItmSync;
    for (quint32 line = 0; line < count; ++line) {
        for (const char letter : QByteArray("Hello <b>!\n"))
            bytes.append('\x01').append(letter).append('\x50');
        bytes += '\x1B';
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>((0xABCD0000 + line) >> shift);
        bytes += '\x50';
    }
    return bytes;
}

/// Converts hex digits to bytes in STPv2's order, with the low half of each byte first.
QByteArray fromNibbles(QByteArray digits)
{
    for (qsizetype at = 0; at + 1 < digits.size(); at += 2)
        std::swap(digits[at], digits[at + 1]);
    return QByteArray::fromHex(digits);
}

} // namespace

/// Drives the real window and dialog with mouse and key events.
class ImportDialogTest : public QObject, WindowFixture {
    Q_OBJECT

    ImportDialog *dialog() const
    {
        const auto all = window->findChildren<ImportDialog *>();
        return all.empty() || !all.back()->isVisible() ? nullptr : all.back();
    }

    bool previewed()
    {
        return eventually([&] { return dialog() && dialog()->isSettled(); });
    }

    bool opened()
    {
        return eventually([&] { return window->workbench() != nullptr; }) && !dialog();
    }

    void openBytes(const QByteArray &contents)
    {
        window->open({toPath(writeFileIn(folder, "swo.bin", contents))});
    }

    template <typename Widget>
    Widget *field(const QString &name) const
    {
        for (Widget *each : dialog()->findChildren<Widget *>()) {
            if (each->accessibleName() == name)
                return each;
        }
        qFatal("There is no field called %s", qPrintable(name));
    }

    bool fill(const QString &name, const QString &words)
    {
        field<QLineEdit>(name)->selectAll();
        QTest::keyClicks(field<QLineEdit>(name), words);
        return previewed();
    }

    bool choose(const QString &name, const QString &item)
    {
        auto *box = field<QComboBox>(name);
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < box->findText(item); ++step)
            QTest::keyClick(box, Qt::Key_Down);
        return previewed() && box->currentText() == item;
    }

    QPushButton *openButton() const
    {
        const auto buttons = dialog()->findChildren<QPushButton *>();
        return *std::find_if(buttons.begin(), buttons.end(),
                             [](const QPushButton *each) { return each->text().contains("Open"); });
    }

    bool confirm(bool remember)
    {
        if (remember)
            QTest::keyClick(dialog()->findChild<QCheckBox *>(), Qt::Key_Space);
        QTest::mouseClick(openButton(), Qt::LeftButton);
        return opened();
    }

    QString previewRow(int row) const
    {
        const TableModel &model = field<TableView>("Preview")->tableModel();
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString().replace(QChar::Nbsp, ' ');
        return cells.join('|');
    }

    QString words() const { return wordsIn(*dialog()); }
    QByteArray config() const { return contentsOf(configPath()); }

    Preview preview(const QString &file, const DecodeOptions &options = {}) const
    {
        return previewOf({{toPath(file)}, options}, toPath(folder.path()), {});
    }

public:
    ImportDialogTest() : WindowFixture(OpenRequest()) {}

private slots:
    void init() { startAfresh(); }

    void asksNothingOfACompleteCaptureUnlessRequested()
    {
        window->open({toPath(writeTwoTasks(folder))});
        QVERIFY(opened());
        QVERIFY(activate(*window));
        QTest::keyClick(window.get(), Qt::Key_I, Qt::ControlModifier);
        QVERIFY(previewed());
        QVERIFY(words().contains("BTF"));
        QVERIFY(fill("Clock rate", "1 kHz"));
        QVERIFY(confirm(false));
        QTRY_VERIFY(capture().span.end == Time(1s));
        QVERIFY(!QFile::exists(configPath()));
    }

    void aRateThatOverrulesACaptureIsRememberedForItAlone()
    {
        const QString file = writeTwoTasks(folder);
        window->open({toPath(file)});
        QVERIFY(opened());
        const auto *label = window->findChild<QLabel *>("config");
        QCOMPARE(label->text(), "No config");
        QVERIFY(activate(*window));
        QTest::keyClick(window.get(), Qt::Key_I, Qt::ControlModifier);
        QVERIFY(previewed() && fill("Clock rate", "1 kHz"));
        QVERIFY(words().contains("says that its clock runs at 1 MHz"));
        QVERIFY(confirm(true));
        QTRY_COMPARE(config(),
                     "clock_rates = [\"" + QFileInfo(file).fileName().toUtf8() + "=1 kHz\"]\n");
        QTRY_VERIFY(label->text().endsWith("/counterpoint.toml"));
    }

    void everyFormatHasWords()
    {
        for (const std::string_view name : allFormatNames()) {
            const QString key = QString::fromStdString(std::string(name));
            QVERIFY2(ImportWording::formatName(name) != key, qPrintable(key));
        }
    }

    void ticksTakeOneClickAndCanBeRemembered()
    {
        for (const bool remember : {false, true}) {
            if (remember)
                window->open({toPath(folder.filePath("swo.bin"))}); // This comes from the cache.
            else
                openBytes(itmLines(50));
            QVERIFY(previewed());
            QVERIFY(!window->workbench());
            QCOMPARE(openButton()->text(), "&Open with Ticks");
            QVERIFY(confirm(remember));
            QCOMPARE(capture().timeBase, TimeBase::Ticks);
            restart();
        }
        QCOMPARE(config(), "time_unit = \"ticks\"\n");
        window->open({toPath(folder.filePath("swo.bin"))});
        QVERIFY(opened());
    }

    void thePreviewFollowsTheAnswersWhichAreSaved()
    {
        writeFileIn(folder, "counterpoint.toml", "[[channel]] # mine\nnumber = 3\nkind = 'raw'\n");
        openBytes(itmLines(50));
        QVERIFY(previewed());
        QCOMPARE(field<QComboBox>("Kind of port 0")->currentText(), "Text (guessed)");
        QCOMPARE(previewRow(0), "5 ticks|6|ITM / port 0|Hello <b>!");
        QCOMPARE(previewRow(1), "60 ticks|39|ITM / port 3|0xabcd0000");

        QVERIFY(fill("Clock rate", "1,500 MHz"));
        QVERIFY(!openButton()->isEnabled() && words().contains("1.500 MHz or 1500 MHz"));
        QVERIFY(fill("Clock rate", "1,5 Hz"));
        QVERIFY(!openButton()->isEnabled() && words().contains("whole number of hertz"));
        QVERIFY(fill("Clock rate", "1 MHz"));
        QVERIFY(fill("Name of port 0", "Console"));
        QVERIFY(choose("Kind of port 3", "Value"));
        QCOMPARE(previewRow(0), "5 µs|6|Console|Hello <b>!");
        QCOMPARE(previewRow(1), "60 µs|39|ITM / port 3|" + QLocale().toString(0xABCD0000));

        QVERIFY(confirm(true));
        QVERIFY(capture().span.end == Time(50 * 60us));
        QCOMPARE(config(),
                 "clock_hz = 1000000\n\n[[channel]] # mine\nnumber = 3\nkind = \"value\"\n\n"
                 "[[channel]]\nnumber = 0\nname = \"Console\"\n");
    }

    void anUnknownFormatCanBeChosen()
    {
        openBytes(QByteArray("\x01*\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"));
        QVERIFY(previewed());
        QVERIFY(words().contains("not recognised") && !openButton()->isEnabled());
        QVERIFY(choose("Format", "Unframed STPv2"));
        QVERIFY(words().contains("No trace source decodes") && !openButton()->isEnabled());
        QVERIFY(choose("Format", "Unframed ITM"));
        QVERIFY2(previewRow(0).contains("|0|ITM / port 0|"), qPrintable(previewRow(0)));
        QVERIFY(confirm(true));
        QCOMPARE(config(), "input_format = \"itm\"\n");
    }

    void aMissingSymbolFileIsNamedAndEscapeOpensNothing()
    {
        openBytes(itmLines(50));
        QVERIFY(previewed());
        QVERIFY(fill("Symbols", folder.filePath("absent.elf")));
        QVERIFY(words().contains("absent.elf") && !openButton()->isEnabled());
        QTest::keyClick(dialog(), Qt::Key_Escape);
        QVERIFY(!dialog() && !banner()->isVisible());
        QVERIFY(!window->workbench());
    }

    void opensEvenIfNothingCanBeSaved()
    {
        QFile::setPermissions(writeFileIn(folder, "counterpoint.toml", "# Locked\n"),
                              QFile::ReadOwner);
        openBytes(itmLines(50));
        QVERIFY(previewed());
        QVERIFY(confirm(true));
        QVERIFY(banner()->isVisible() && banner()->text().contains("not remembered"));
        QCOMPARE(config(), "# Locked\n");
    }

    void warnsOfWideMastersAndOpensTheRest()
    {
        // Each run is ASYNC, VERSION, M8, C8, D8, M16 and D8. A single run could be mere damage.
        const QByteArray run =
            QByteArray(21, 'f') + QByteArray("0 f003 105 302 441 f10100 442 00").replace(" ", "");
        openBytes(fromNibbles(run + run));
        QVERIFY(previewed());
        QVERIFY2(words().contains("16-bit masters"), qPrintable(words()));
        QVERIFY(fill("Name of M5 / C2", "Fan"));
        QVERIFY(confirm(true));
        QCOMPARE(config(), "[[channel]]\nmaster = 5\nnumber = 2\nname = \"Fan\"\n");
    }

    void aPreviewStopsAfterTheStart()
    {
        // The dense start reaches the limit on events, and the sparse start the limit on bytes.
        for (const quint32 lines : {30'000U, 50U}) {
            QFile file(writeFileIn(folder, "huge.bin", itmLines(lines)));
            QVERIFY(file.open(QIODevice::ReadWrite));
            for (const qint64 offset : {qint64{2 * Preview::kMostBytes}, qint64{5} << 30})
                QVERIFY(file.seek(offset) && file.write(kItmSync + "\x39*\x50") > 0); // On port 7.
            file.close();
            const Preview start = preview(file.fileName(), {.format = lines > 50 ? "" : "itm"});
            QVERIFY(start.isPartial);
            QCOMPARE(start.ports.size(), 2U);
            QCOMPARE(questionIn(start), ImportQuestion::ClockRate);
        }
    }

    void aPreviewUnpacksOnlyTheStart()
    {
        QByteArray bytes = itmLines(50);
        QRandomGenerator random(1);
        while (bytes.size() < 4'000'000) {
            const quint32 word = random.generate();
            bytes.append('\x1B').append(reinterpret_cast<const char *>(&word), 4).append('\x50');
        }
        const QString file = writeFileIn(folder, "noisy.bin", bytes);
        QCOMPARE(QProcess::execute("gzip", {"-1", file}), 0);
        const Preview start = preview(file + ".gz");
        QVERIFY(start.isPartial && start.rows.size() == Preview::kMostRows);
        QCOMPARE(start.rows.front().text, "Hello <b>!");
    }
};

CPT_TEST(ImportDialogTest)

} // namespace import_dialog_test

#include "import_dialog_test.moc"
