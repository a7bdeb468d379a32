#include "model/store/store_writer.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/details_panel.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/packets_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QScrollBar>
#include <QToolTip>

namespace packets_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

constexpr int kPackets = 10'000;
constexpr int kPacketsPerLine = 1000;

/// After an exception packet at 0, packet n comes at n us and byte 10 n. Every thousandth is on
/// the console's port and starts a line; the others are on "raw" and hold n. The source loses
/// data from 2,200 to 2,800 us.
void writeStore(const Path &path, TimeBase base)
{
    Capture capture;
    capture.timeBase = base;
    capture.span = {Time(), Time(kPackets * 1us)};
    auto &channels = capture.channels;
    const ChannelId source = channels.add({"source", ChannelKind::Transport, {0x20}});
    const ChannelId raw = channels.add({"raw", ChannelKind::Stimulus, {0x20, 65, 1}, source});
    const ChannelId port = channels.add({"port", ChannelKind::Stimulus, {0x20, 65, 2}, source});
    const ChannelId log = channels.add({"console", ChannelKind::Log, {0x20, 65, 2}, port});

    StoreWriter writer(path, capture);
    writer.add(Point{source, Time(), 0x100F, {.bits = 16, .packet = PacketType::Exception}, 0});
    for (std::int64_t number = 1; number < kPackets; ++number) {
        Point point{
            raw, Time(number * 1us), number, {.bits = 16, .packet = PacketType::Data}, 10 * number};
        if (number % kPacketsPerLine == 0) {
            const std::int64_t line = number / kPacketsPerLine;
            const std::string text = line == 5 ? kMarkupName : "line " + std::to_string(line);
            writer.add(Point{log, point.time, writer.texts().addText(text), {}, point.offset});
            point.channel = port;
            point.value = 0x696C;
            point.traits.marked = true;
        }
        writer.add(point);
    }
    writer.add(ChannelLoss{source, {Time(2200us), Time(2800us)}});
    writer.finish(capture, {});
}

} // namespace

/// Drives the Log and Packets tabs and the channels' lanes with mouse and key events.
class PacketsTest : public QObject, WindowFixture {
    Q_OBJECT

    bool openPackets(TimeBase base = TimeBase::Nanoseconds)
    {
        const Path path = folder.filePath("packets.cptdb").toStdString();
        writeStore(path, base);
        if (!open(toQString(path)))
            return false;
        new QAbstractItemModelTester(table<LogPanel>().model(), window.get());
        new QAbstractItemModelTester(table<PacketsPanel>().model(), window.get());
        return QTest::qWaitFor([&] { return table<LogPanel>().model()->rowCount() > 0; });
    }

    bool pressIn(QWidget &widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&widget, key, modifiers);
        return settle();
    }

    template <typename Panel>
    QString plainWordsIn()
    {
        QString words;
        for (auto *label : window->findChild<Panel *>()->template findChildren<QLabel *>())
            words += label->textFormat() == Qt::PlainText ? label->text() + '\n' : QString();
        return words.replace(QChar::Nbsp, ' ');
    }

    static QString cells(const QTableView &view, int row)
    {
        QStringList texts;
        for (int column = 0; column < view.model()->columnCount(); ++column)
            texts << view.model()->index(row, column).data().toString();
        return texts.join('|').replace(QChar::Nbsp, ' ');
    }

    static std::int64_t topPacket(const QTableView &view)
    {
        const auto &model = *static_cast<const ListingModel *>(view.model());
        return model.rowAt(view.rowAt(0)).item.points.front().offset / 10;
    }

private slots:
    void init() { startAfresh(); }

    void onlyACaptureWithPacketsHasTheTabs()
    {
        QVERIFY(open(writeTwoTasks(folder)));
        QVERIFY(!workbench().drawer().isTabVisible(Drawer::Log));
        QVERIFY(!workbench().drawer().isTabVisible(Drawer::Packets));
    }

    void theLogOpensFirstAndFiltersAsYouType()
    {
        QVERIFY(openPackets());
        QTableView &lines = table<LogPanel>();
        QVERIFY(lines.isVisible());
        QVERIFY(plainWordsIn<LogPanel>().contains("All are listed, from 1 ms to 9 ms."));

        QVERIFY(pressIn(timeline(), Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier));
        QTest::keyClicks(QApplication::focusWidget(), "LINE 7");
        QVERIFY(settle());
        QCOMPARE(lines.model()->rowCount(), 1);
        QCOMPARE(cells(lines, 0), "7 ms|console|line 7");

        window->findChild<LogPanel *>()->findChild<QLineEdit *>()->selectAll();
        QVERIFY(pressIn(*QApplication::focusWidget(), Qt::Key_Backspace));
        QCOMPARE(lines.model()->rowCount(), 9);
    }

    void aLineStaysText()
    {
        QVERIFY(openPackets());
        QTest::mouseMove(plot(), pointAt("console", 5ms));
        QTRY_VERIFY(QToolTip::text().contains("&lt;img src=x"));
        QVERIFY(!QToolTip::text().contains("<img"));

        QVERIFY(clickLane("console", 5ms));
        const QModelIndex line = table<LogPanel>().currentIndex().siblingAtColumn(2);
        QCOMPARE(line.data().toString(), kMarkupName);
        QVERIFY(line.data(Qt::ToolTipRole).toString().contains("&lt;img src=x"));
        QVERIFY(plainWordsIn<DetailsPanel>().contains(kMarkupName));
    }

    void tableAndTimelineFollowEachOther()
    {
        QVERIFY(openPackets());
        QVERIFY(pressIn(timeline(), Qt::Key_8, Qt::AltModifier));
        QTableView &packets = table<PacketsPanel>();
        QCOMPARE(cells(packets, 0), "0 ns|0|0x20|–|–|source|Exception entered|16|0x100f||SysTick");

        QVERIFY(clickLane("console", 8ms));
        QCOMPARE(cells(packets, packets.currentIndex().row()),
                 "8 ms|80,000|0x20|65|2|port|Data|16|0x696c|Yes|li");
        const QRect next = packets.visualRect(
            packets.currentIndex().siblingAtRow(packets.currentIndex().row() + 1));
        QVERIFY(packets.viewport()->rect().contains(next));

        timeline().setVisibleRange({Time(), Time(100us)});
        QTest::mouseClick(packets.viewport(), Qt::LeftButton, {}, next.center());
        QVERIFY(settle());
        QCOMPARE(selection().item().points.front().value, 8001);
        QVERIFY(timeline().visibleRange().contains(Time(8001us)));
        QVERIFY(pressIn(packets, Qt::Key_Down));
        QCOMPARE(selection().item().points.front().value, 8002);

        selection().selectRange(TimeRange{Time(4321us), Time(5ms)});
        QVERIFY(settle());
        QCOMPARE(topPacket(packets), 4321);

        auto &filter = *window->findChild<PacketsPanel *>()->findChild<QComboBox *>();
        QVERIFY(pressIn(filter, Qt::Key_Down));
        QCOMPARE(filter.currentText(), "port");
        QCOMPARE(packets.model()->rowCount(), 9);
    }

    void scrollingReadsOnWithoutAJump()
    {
        QVERIFY(openPackets());
        QVERIFY(pressIn(timeline(), Qt::Key_8, Qt::AltModifier));
        QTableView &packets = table<PacketsPanel>();
        QScrollBar &bar = *packets.verticalScrollBar();
        std::int64_t expected = 0;
        for (const int step : {80, -80}) {
            for (int turn = 0; turn < 40; ++turn) {
                bar.setValue(bar.value() + step);
                QVERIFY(settle());
                QCOMPARE(topPacket(packets), expected += step);
                QVERIFY(packets.model()->rowCount() <= ListingModel::kMostRows);
            }
        }
        QVERIFY(pressIn(packets, Qt::Key_End));
        QVERIFY(plainWordsIn<PacketsPanel>().contains("to 9.999 ms; scroll for more."));
    }

    void theSourcesLossIsHatchedInEveryLane()
    {
        QVERIFY(openPackets());
        const QImage image = plot()->grab().toImage();
        const QColor doubt = timeline().scene().theme.doubt;
        const auto isHatched = [&](const QString &title, Duration time) {
            const QPoint at = pointAt(title, time);
            return image.pixelColor(at) == doubt || image.pixelColor(at + QPoint(1, 0)) == doubt
                || image.pixelColor(at - QPoint(1, 0)) == doubt;
        };
        for (const char *title : {"raw", "console"}) {
            QVERIFY(isHatched(title, 2200us) && isHatched(title, 2800us));
            QVERIFY(!isHatched(title, 3500us));
        }
    }

    void anOrderIsNotCalledTime()
    {
        QVERIFY(openPackets(TimeBase::Order));
        QCOMPARE(table<LogPanel>().model()->headerData(0, Qt::Horizontal).toString(), "Order");
        QVERIFY(plainWordsIn<LogPanel>().contains("only an order"));
    }
};

CPT_TEST(PacketsTest)

} // namespace packets_test

#include "packets_test.moc"
