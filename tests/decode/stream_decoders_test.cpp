#include "decode/agent/saved_stream.h"
#include "decode/common/bytes.h"
#include "decode/coresight/trace_buffer.h"
#include "decode/systemview/systemview_decoder.h"
#include "tests/simulator/simulator.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"
#include "tests/support/itm_model.h"
#include "tests/support/runner.h"
#include "tests/support/stm_model.h"
#include "tests/support/wire_vector.h"

#include <random>

namespace stream_decoders_test {

using namespace cpt;
using namespace cpt::test;

namespace {

using Stream = std::vector<std::uint8_t>;

/// Keeps what a decoder emits, and spells it with names in place of ids.
struct Listener final : EventSink, TextSink {
    void add(const EventHead &event, const Readings &readings) override
    {
        events.emplace_back(event, readings.taken != 0 ? readings.values[0] : 0);
    }

    std::int64_t addText(std::string_view text) override
    {
        return static_cast<std::int64_t>(std::hash<std::string_view>{}(text) / 2 + 1);
    }

    FieldsId addFields(ChannelId, std::span<const FieldView>) override { return {}; }

    QStringList spelled()
    {
        const Catalog &catalog = names.catalog();
        const auto nameIn = [](const auto &list, auto id) {
            return list.contains(id) ? list[id].name : "-";
        };
        QStringList lines;
        for (const auto &[event, reading] : events) {
            std::string line = nameIn(catalog.cores, event.core) + ','
                + nameIn(catalog.entities, event.entity) + ','
                + nameIn(catalog.channels, event.channel);
            for (const std::int64_t number :
                 {toNs(event.time), event.value, event.offset,
                  static_cast<std::int64_t>(event.kind), static_cast<std::int64_t>(reading)})
                line += ',' + std::to_string(number);
            lines << QString::fromStdString(line);
        }
        for (const Problem &problem : problems.problems()) {
            std::string line =
                std::string(nameOf(problem.kind)) + ',' + std::to_string(problem.count);
            for (const std::string &argument : problem.arguments)
                line += ',' + argument;
            lines << QString::fromStdString(line);
        }
        return lines;
    }

    std::vector<std::pair<EventHead, std::uint64_t>> events;
    DecodeOptions options;
    Progress progress;
    CatalogBuilder names;
    ProblemLog problems;
    CallStacks stacks;
    DecodeContext context{options, names, problems, *this, *this, stacks, progress, "link"};
};

/// Surveys `sound`, and returns a decoder for such bytes.
std::unique_ptr<StreamDecoder> decoderFor(const QString &format, Bytes sound,
                                          DecodeContext &context)
{
    using coresight::Framing;
    if (format == "agent")
        return agent::makeStreamDecoder(
            agent::surveyStream(sound).value_or(agent::StreamKind::OneCore), context);
    if (format == "systemview") {
        systemview::Stream stream;
        systemview::Survey survey;
        stream.feed(sound);
        survey.read(stream);
        return systemview::makeStreamDecoder(survey, context);
    }
    const QMap<QString, Framing> framings{{"etf", Framing::Memory}, {"tpiu", Framing::Port}};
    auto plan = coresight::BufferPlan::detect(sound, framings.value(format, Framing::None));
    plan.triesAllIds = false; // Damage would add sources.
    plan.surveyItms(sound);
    auto decoder = std::make_unique<coresight::BufferDecoder>(context);
    decoder->beginBuffer(context.inputName, plan);
    return decoder;
}

/// Feeds `bytes` in pieces of `least` to `most` bytes.
QStringList decoded(const QString &format, Bytes sound, Bytes bytes, std::size_t least,
                    std::size_t most)
{
    Listener listener;
    const auto decoder = decoderFor(format, sound, listener.context);
    std::mt19937 random(1);
    while (!bytes.empty()) {
        const std::size_t size = std::min(bytes.size(), least + random() % (most - least + 1));
        const Stream piece(bytes.data(), bytes.data() + size); // It is freed after the call.
        decoder->feed(piece);
        bytes = bytes.subspan(size);
    }
    decoder->finish();
    return listener.spelled();
}

QByteArray oneCore()
{
    return QByteArray::fromHex(QByteArray(wire::kCatalog) + wire::kBlock);
}

/// Returns the catalog, and then the block in pieces as cpt_drain() frames them.
QByteArray drained()
{
    QByteArray stream = QByteArray::fromHex(wire::kCatalog);
    const QByteArray block = QByteArray::fromHex(wire::kBlock);
    for (char number = 0; 30 * number < block.size(); ++number) {
        const QByteArray fields = '\0' + (number + block.mid(30 * number, 30));
        const QByteArray summed = '\x09' + (static_cast<char>(fields.size()) + fields);
        std::uint8_t sum = 0;
        std::uint8_t sumOfSums = 0;
        for (const char byte : summed)
            sumOfSums += sum += static_cast<std::uint8_t>(byte);
        stream += QByteArray::fromHex("ff4350") + summed + static_cast<char>(sum)
            + static_cast<char>(sumOfSums);
    }
    return stream;
}

/// After a start at 1 MHz, ISR 15 enters 7 ticks after it left, and stays for 3.
QByteArray systemView(int interrupts)
{
    return QByteArray::fromHex("00000000000000000000 0a00 1806 c0843d 01 00 00 00")
        + QByteArray::fromHex("020f07 0303").repeated(interrupts);
}

/// Store number N has the value N, and comes at N microseconds.
Stream stp()
{
    sim::StmModel stm({.syncBytes = 128});
    for (std::uint16_t store = 0; store < 100; ++store) {
        stm.setTime(std::uint64_t{100} * store);
        stm.store(0x41, sim::stmOffset(store % 4, sim::StmAccess::DataMarkedTimestamped),
                  8U << store % 4, store);
    }
    return stm.takeBytes();
}

/// Store number N has the value N, and comes at tick 200 * (N + 1).
Stream itm()
{
    sim::ItmModel model;
    model.synchronise();
    for (unsigned store = 0; store < 100; ++store) {
        model.store(store % 3, 8U << store % 3, store);
        model.timestamp(200);
    }
    return model.bytes();
}

Stream agentOverStp()
{
    sim::Workload workload = sim::demoWorkload();
    workload.events = 200;
    sim::StmModel stm({.syncBytes = 256});
    sim::simulate(workload, {.counters = 2, .stm = &stm});
    return stm.takeBytes();
}

Stream twoSources()
{
    sim::FrameFormatter formatter;
    const Stream first = stp();
    const Stream second = itm();
    for (std::size_t part = 0; part < 10; ++part) {
        for (const Stream *source : {&first, &second}) {
            const std::size_t start = source->size() * part / 10;
            formatter.write(
                source == &first ? 0x20 : 1,
                Bytes(*source).subspan(start, source->size() * (part + 1) / 10 - start));
        }
    }
    return formatter.takeFrames();
}

} // namespace

class StreamDecodersTest : public QObject {
    Q_OBJECT

private slots:
    void anyCuttingGivesTheSameEvents_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("lateEvent");
        const auto etf = [](const Stream &stream) { return sim::formatFrames(0x20, stream); };
        const auto tpiu = [&](const Stream &stream) { return sim::sendThroughPort(etf(stream)); };
        QTest::newRow("one core") << "agent" << oneCore() << ",I,-,1013000,";
        QTest::newRow("drained") << "agent" << drained() << ",I,-,1013000,";
        QTest::newRow("SystemView") << "systemview" << systemView(100) << ",ISR 15,-,997000,";
        QTest::newRow("SystemView, long")
            << "systemview" << systemView(4000) << ",ISR 15,-,39997000,";
        QTest::newRow("SystemView over a UART")
            << "systemview"
            << "SV\x03\x20" + systemView(100) << ",ISR 15,-,997000,";
        QTest::newRow("SystemView over TCP")
            << "systemview"
            << QByteArray("SEGGER SystemView V3.60.00").leftJustified(32, '\0') + systemView(100)
            << ",ISR 15,-,997000,";
        QTest::newRow("STP") << "unframed" << bytesOf(stp()) << "C3,99000,99,";
        QTest::newRow("STP in an ETF") << "etf" << bytesOf(etf(stp())) << "C3,99000,99,";
        QTest::newRow("STP from a TPIU") << "tpiu" << bytesOf(tpiu(stp())) << "C3,99000,99,";
        QTest::newRow("agent over STP") << "etf" << bytesOf(etf(agentOverStp())) << "Core 0,";
        QTest::newRow("ITM") << "unframed" << bytesOf(itm()) << "port 0,20000,99,";
        QTest::newRow("ITM from a TPIU") << "tpiu" << bytesOf(tpiu(itm())) << "port 0,20000,99,";
    }

    void anyCuttingGivesTheSameEvents()
    {
        QFETCH(QString, format);
        QFETCH(QByteArray, content);
        QFETCH(QString, lateEvent);
        const Stream sound(content.begin(), content.end());
        QVERIFY(decoded(format, sound, sound, 1, 1).join('\n').contains(lateEvent));

        // The first round is undamaged. The others lose some bytes, have one wrong, and end early.
        std::mt19937 random(2);
        for (int round = 0; round < (sound.size() > 4000 ? 3 : 12); ++round) {
            Stream bytes = sound;
            if (round > 0) {
                const auto hole =
                    bytes.begin() + static_cast<std::ptrdiff_t>(random() % (bytes.size() - 16));
                bytes.erase(hole, hole + round);
                bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random());
                bytes.resize(bytes.size() - random() % 4);
            }
            const QStringList whole = decoded(format, sound, bytes, bytes.size(), bytes.size());
            QCOMPARE(decoded(format, sound, bytes, 1, 1), whole);
            QCOMPARE(decoded(format, sound, bytes, 0, 40), whole);
        }
    }

    void onlyTheOrderAmongSourcesDependsOnTheCutting()
    {
        const Stream frames = twoSources();
        QStringList whole = decoded("etf", frames, frames, frames.size(), frames.size());
        QStringList single = decoded("etf", frames, frames, 1, 1);
        QVERIFY(!whole.filter("STM 0x20").isEmpty() && !whole.filter("ITM 0x01").isEmpty());
        for (const char *source : {"STM 0x20", "ITM 0x01"})
            QCOMPARE(single.filter(source), whole.filter(source));
        whole.sort();
        single.sort();
        QCOMPARE(single, whole);
    }

    void stpGivesNothingBetweenABadPacketAndTheNextSync()
    {
        // F1 is M16, which OpenCSD refuses. The bytes after it would be stores of 0x44.
        Stream bytes = stp();
        const Stream sound = bytes;
        bytes.push_back(0x1F);
        bytes.insert(bytes.end(), 300, 0x44);
        bytes.insert(bytes.end(), sound.begin(), sound.end());
        const QStringList lines = decoded("unframed", sound, bytes, 7, 7);
        QCOMPARE(lines.filter("C3,99000,99,").size(),
                 2 * decoded("unframed", sound, sound, 7, 7).filter("C3,99000,99,").size());
        QCOMPARE(lines, decoded("unframed", sound, bytes, bytes.size(), bytes.size()));
    }

    void systemViewHoldsNoWholePacketBack()
    {
        const std::string content = systemView(1).toStdString();
        Listener listener;
        const auto decoder = decoderFor("systemview", asBytes(content), listener.context);
        decoder->feed(asBytes(content));
        QVERIFY(!listener.events.empty());
        QCOMPARE(listener.events.back().first.kind, EventKind::IsrExit);
        QCOMPARE(toNs(listener.events.back().first.time), 10'000);
    }
};

CPT_TEST(StreamDecodersTest)

} // namespace stream_decoders_test

#include "stream_decoders_test.moc"
