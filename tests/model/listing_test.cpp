#include "model/analysis/listing/point_listings.h"
#include "model/store/store_writer.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>

#include <numeric>
#include <random>

namespace listing_test {

using namespace cpt;

namespace {

using Numbers = std::vector<std::int64_t>;

/// Returns the values of all rows, read `count` at a time from one end.
Numbers valuesIn(ConfiguredStore &store, const Listing &listing, Direction direction,
                 std::size_t count)
{
    const bool later = direction == Direction::Later;
    Numbers values;
    for (RowPosition from = later ? RowPosition::first() : RowPosition::pastLast();;) {
        const Page page = listing.read(store, {from, direction, count});
        Numbers own;
        for (const ListedRow &row : page.rows)
            own.push_back(row.item.points.front().value);
        values.insert(later ? values.end() : values.begin(), own.begin(), own.end());
        if (!page.more)
            return values;
        from = later ? page.rows.back().place.following() : page.rows.front().place;
    }
}

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Path pathOf(const char *name) const { return m_folder.filePath(name).toStdString(); }

private slots:
    /// Packets are numbered in the order of the file. Many share a time, and some an offset too.
    void pagesJoinUpInBothDirections()
    {
        Capture capture;
        const ChannelId source = capture.channels.add({"STM", ChannelKind::Transport});
        const ChannelId master = capture.channels.add({"M", ChannelKind::Transport, {}, source});
        const std::array channels{source, master,
                                  capture.channels.add({"A", ChannelKind::Stimulus, {}, master}),
                                  capture.channels.add({"B", ChannelKind::Stimulus, {}, source})};
        const ChannelId reading = capture.channels.add({"V", ChannelKind::Value, {}, channels[2]});

        StoreWriter writer(pathOf("packets"), capture);
        std::mt19937 random(7);
        Numbers all(6000);
        std::iota(all.begin(), all.end(), 0);
        Numbers ofMaster;
        Point point{.channel = source, .traits = {.bits = 32, .packet = PacketType::Data}};
        for (const std::int64_t number : all) {
            const bool inLongTie = number > 2000 && number < 5000;
            if (random() % 4 != 0) {
                point.channel = channels[random() % channels.size()];
                point.offset = number;
            }
            point.time += Duration(inLongTie ? 0 : random() % 2);
            point.value = number;
            writer.add(point);
            writer.add(Point{reading, point.time, -1});
            if (point.channel == master || point.channel == channels[2])
                ofMaster.push_back(number);
        }
        capture.span.end = point.time;
        writer.finish(capture, {});

        ConfiguredStore store(pathOf("packets"));
        for (const Direction direction : {Direction::Earlier, Direction::Later}) {
            QCOMPARE(valuesIn(store, *packetListing(capture), direction, 97), all);
            QCOMPARE(valuesIn(store, *packetListing(capture, master), direction, 500), ofMaster);
        }
    }

    void aSearchListsOnlyTheLinesThatMatch()
    {
        Capture capture;
        const std::array logs{capture.channels.add({"one", ChannelKind::Log}),
                              capture.channels.add({"two", ChannelKind::Log})};
        StoreWriter writer(pathOf("log"), capture);
        Numbers matching;
        for (std::size_t line = 0; line < 3000; ++line) {
            const std::int64_t id = writer.texts().addText(line % 7 == 0 ? "a 100% Fault" : "100");
            writer.add(Point{logs[line % 2], timeAt(id / 20), id, {}, id});
            if (line % 7 == 0)
                matching.push_back(id);
        }
        writer.finish(capture, {});

        ConfiguredStore store(pathOf("log"));
        const LogSearch found = searchLog(store, "% fAULT");
        QCOMPARE(found.lines, std::ssize(matching));
        for (const Direction direction : {Direction::Earlier, Direction::Later})
            QCOMPARE(valuesIn(store, *found.listing, direction, 50), matching);
        QCOMPARE(valuesIn(store, *searchLog(store, "_").listing, Direction::Later, 50), Numbers());

        const Cancellation cancellation;
        cancellation.cancel();
        store.setCancellation(cancellation);
        QVERIFY_THROWS_EXCEPTION(Failure, searchLog(store, "100"));
    }
};

CPT_TEST(ListingTest)

} // namespace listing_test

#include "listing_test.moc"
