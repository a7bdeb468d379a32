// Checks every kind of packet that the STM model sends, with both OpenCSD's lister and the
// importer. The lister validates the model, on which the other tests rely.

#include "tests/firmware/firmware.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/stm_model.h"
#include "tests/support/stm_snapshot.h"
#include "tests/support/transport.h"

#include <QMap>
#include <QRegularExpression>
#include <QStandardPaths>

#include "tests/support/runner.h"

namespace stp_packets_test {

using namespace cpt;
using namespace cpt::test;
using sim::StmAccess;

namespace {

constexpr std::uint32_t kTimestampHz = 250'000'000;
constexpr std::uint64_t kNsPerTick = 4;
constexpr unsigned kRounds = 6;

struct Kind {
    StmAccess access;
    const char *listed; // The lister's name for the packet, with %1 for the width.
    bool marked = false;
    bool stamped = false;

    bool isData() const { return listed[0] == 'D'; }
    bool isFlag() const { return listed[0] == 'F'; }
};

constexpr std::array kKinds{Kind{StmAccess::DataMarkedTimestamped, "D%1MTS", true, true},
                            Kind{StmAccess::DataMarked, "D%1M", true, false},
                            Kind{StmAccess::DataTimestamped, "D%1TS", false, true},
                            Kind{StmAccess::Data, "D%1"},
                            Kind{StmAccess::FlagTimestamped, "FLAGTS", false, true},
                            Kind{StmAccess::Flag, "FLAG"},
                            Kind{StmAccess::TriggerTimestamped, "TRIGTS", false, true},
                            Kind{StmAccess::Trigger, "TRIG"}};

struct Sent {
    Kind kind;
    std::uint8_t master = 0;
    std::uint16_t channel = 0;
    unsigned bits = 0;
    std::uint64_t value = 0;
    std::uint64_t ticks = 0;
};

// Returns each kind at each width, in every round. Each packet has its own channel, so none takes
// its time from another. The time steps need timestamps of every length up to `stepBits`.
std::vector<Sent> everyPacket(unsigned stepBits)
{
    sim::Random random(stepBits);
    const auto anyOf = [&](std::uint64_t bits) {
        return (random.between(0, 0xFFFF'FFFF) << 32 | random.between(0, 0xFFFF'FFFF))
            >> (64 - bits);
    };
    std::vector<Sent> packets;
    std::uint64_t ticks = 0;
    for (unsigned round = 0; round < kRounds; ++round) {
        for (const unsigned bits : {4U, 8U, 16U, 32U, 64U}) {
            for (const Kind &kind : kKinds) {
                ticks += anyOf(random.between(1, stepBits));
                packets.push_back({.kind = kind,
                                   .master = static_cast<std::uint8_t>(0x40 + round % 3),
                                   .channel = static_cast<std::uint16_t>(1 + 37 * packets.size()),
                                   .bits = bits,
                                   .value = anyOf(kind.isData() ? bits : 8),
                                   .ticks = ticks});
            }
        }
    }
    return packets;
}

/// Each round begins with a sync.
sim::StmModel modelWith(const std::vector<Sent> &packets, bool gray)
{
    sim::StmModel stm({.timestampHz = kTimestampHz, .grayTimestamps = gray});
    for (std::size_t index = 0; index < packets.size(); ++index) {
        const Sent &sent = packets[index];
        if (index % (packets.size() / kRounds) == 0)
            stm.synchronise();
        stm.setTime(sent.ticks);
        stm.store(sent.master, sim::stmOffset(sent.channel, sent.kind.access), sent.bits,
                  sent.value);
    }
    return stm;
}

QString joined(std::initializer_list<QString> fields)
{
    return QStringList(fields).join(' ');
}

QString numberIf(bool known, std::uint64_t number)
{
    return known ? QString::number(static_cast<qint64>(number)) : "-";
}

// Parses the lister's lines, like "Idx:7; ID:20; D8TS:8 bit data + timestamp; Data=0x01; TS=0x02".
struct Listing {
    explicit Listing(const QString &text)
    {
        static const QRegularExpression packet(R"(Idx:\d+; ID:20;\s*(\w+):(.*))");
        QString master;
        QString channel;
        for (const QRegularExpressionMatch &line : packet.globalMatch(text)) {
            const auto field = [&](const QString &name, const QString &otherwise = "-") {
                const QString digits =
                    QRegularExpression(name + "=0x(\\w+)").match(line.captured(2)).captured(1);
                return digits.isEmpty() ? otherwise
                                        : numberIf(true, digits.toULongLong(nullptr, 16));
            };
            const QString name = line.captured(1);
            master = field("Master", master);
            channel = field("Chan", channel);
            if (name.startsWith('D') || name.startsWith("FLAG") || name.startsWith("TRIG"))
                stores << joined({name, master, channel, field("Data"), field("TS")});
            else
                ++others[name];
        }
    }

    QStringList stores;
    QMap<QString, unsigned> others;
};

} // namespace

class StpPacketsTest : public QObject {
    Q_OBJECT

private slots:
    void theListerReadsWhatWasSent_data()
    {
        QTest::addColumn<bool>("gray");
        QTest::addColumn<unsigned>("stepBits");
        QTest::newRow("binary") << false << 58U;
        // OpenCSD converts Gray code in an int, which is right only below 2^31.
        QTest::newRow("Gray") << true << 23U;
    }

    void theListerReadsWhatWasSent()
    {
        QFETCH(bool, gray);
        QFETCH(unsigned, stepBits);
        if (QStandardPaths::findExecutable("trc_pkt_lister").isEmpty())
            QSKIP("trc_pkt_lister is not on the PATH");

        const std::vector<Sent> packets = everyPacket(stepBits);
        sim::StmModel stm = modelWith(packets, gray);
        stm.injectMasterError(packets.back().master);
        stm.injectGlobalError();
        const Scratch scratch;
        sim::writeStmSnapshot(scratch.path("snapshot"), kTraceId,
                              sim::formatFrames(kTraceId, stm.takeBytes()));
        const QString text = runProgram("trc_pkt_lister", {"-ss_dir", ".", "-logstdout"},
                                        QString::fromStdString(scratch.path("snapshot")));
        QVERIFY2(!text.contains("OCSD_ERR") && text.contains("END OF TRACE DATA"),
                 qPrintable(text));
        QCOMPARE(text.count(gray ? "Ver=4" : "Ver=3"), kRounds);
        QCOMPARE(text.count(QString("Freq=%1Hz").arg(kTimestampHz)), kRounds);

        QStringList stores;
        QMap<QString, unsigned> others{{"ASYNC", kRounds}, {"VERSION", kRounds}, {"FREQ", kRounds},
                                       {"M8", kRounds},    {"MERR", 1},          {"GERR", 1}};
        const Sent *last = nullptr;
        for (const Sent &sent : packets) {
            stores << joined({QString(sent.kind.listed).replace("%1", QString::number(sent.bits)),
                              QString::number(sent.master), QString::number(sent.channel),
                              numberIf(!sent.kind.isFlag(), sent.value),
                              numberIf(sent.kind.stamped, sent.ticks)});
            const int before = last && last->master == sent.master ? last->channel : 0;
            ++others[before >> 8 == sent.channel >> 8 ? "C8" : "C16"];
            last = &sent;
        }
        Listing listing(text);
        listing.others.remove("NULL"); // A NULL packet pads the last byte.
        QCOMPARE(listing.stores, stores);
        QCOMPARE(listing.others, others);
    }

    void theImporterReadsWhatWasSent_data()
    {
        QTest::addColumn<bool>("gray");
        QTest::addColumn<Transport>("transport");
        for (const Transport transport : kTransports) {
            QTest::addRow("binary, %s", nameOf(transport)) << false << transport;
            QTest::addRow("Gray, %s", nameOf(transport)) << true << transport;
        }
    }

    void theImporterReadsWhatWasSent()
    {
        QFETCH(bool, gray);
        QFETCH(Transport, transport);
        const std::vector<Sent> packets = everyPacket(52);
        Imported capture(carry(transport, modelWith(packets, gray).takeBytes()));

        QStringList data;
        QStringList flags;
        for (const Sent &sent : packets) {
            const QString place =
                joined({QString::number(sent.master), QString::number(sent.channel),
                        numberIf(sent.kind.stamped, sent.ticks * kNsPerTick)});
            if (sent.kind.isData())
                data << joined({place, QString::number(sent.bits), numberIf(true, sent.value),
                                sent.kind.marked ? "1" : "0"});
            else if (sent.kind.isFlag())
                flags << place;
        }
        QCOMPARE(capture.rows("SELECT master, channel, ts_ns, bits, value, marked FROM stimulus "
                              "ORDER BY channel"),
                 data);
        // In each group of eight channels, the fifth and sixth carry the flags.
        QCOMPARE(capture.rows("SELECT master, channel, ts_ns FROM point JOIN channel ON id = "
                              "channel_id WHERE channel / 37 % 8 IN (4, 5) AND value IS NULL "
                              "ORDER BY channel"),
                 flags);
        QCOMPARE(capture.problems(), "NoScheduling");
    }
};

CPT_TEST(StpPacketsTest)

} // namespace stp_packets_test

#include "stp_packets_test.moc"
