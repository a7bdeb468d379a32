#include "tests/support/transport.h"

#include "tests/support/frame_formatter.h"

#include <QSet>

namespace cpt::test {
namespace {

constexpr qsizetype kFrameBytes = sim::FrameFormatter::frameBytes;
constexpr qsizetype kMostHarmedBytes = 300;

/// Positions in a framed stream are found by proportion, which is right to within this.
constexpr qsizetype kFrameSlack = 3 * kFrameBytes;
/// A port's sync comes every four frames, and then the trace id within nine.
constexpr qsizetype kFrameRecovery = 13 * kFrameBytes + kFrameSlack;

} // namespace

const char *nameOf(Transport transport)
{
    return std::array{"unframed", "ETF", "TPIU"}[static_cast<std::size_t>(transport)];
}

const char *nameOf(Harm harm)
{
    return std::array{"cut", "wrap", "hole", "noise", "bit flip"}[static_cast<std::size_t>(harm)];
}

QByteArray carry(Transport transport, std::span<const std::uint8_t> stream)
{
    if (transport == Transport::Unframed)
        return bytesOf(stream);
    const std::vector<std::uint8_t> frames = sim::formatFrames(kTraceId, stream);
    return bytesOf(transport == Transport::Etf ? frames : sim::sendThroughPort(frames));
}

Harmed::Harmed(std::span<const std::uint8_t> stream, Transport transport, Harm harm,
               sim::Random &random)
    : file(carry(transport, stream)),
      m_overhead(static_cast<double>(file.size()) / static_cast<double>(stream.size()))
{
    const auto between = [&](qsizetype low, qsizetype high) {
        return static_cast<qsizetype>(
            random.between(static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(high)));
    };
    // A sink's memory loses only whole frames.
    const bool wholeFrames =
        transport == Transport::Etf && (harm == Harm::Wrap || harm == Harm::Hole);
    const qsizetype grain = wholeFrames ? kFrameBytes : 1;
    offset = between(file.size() / 8, file.size() / 2) / grain * grain;
    qsizetype end = offset + between(1, kMostHarmedBytes / grain) * grain;

    switch (harm) {
    case Harm::Cut:
        end = file.size();
        break;
    case Harm::Wrap:
        offset = 0;
        break;
    case Harm::Hole:
        break;
    case Harm::Noise:
        for (qsizetype at = offset; at < end; ++at)
            file[at] = static_cast<char>(between(0, 0xFF));
        break;
    case Harm::BitFlip:
        file[offset] = static_cast<char>(file[offset] ^ 1 << between(0, 7));
        end = offset + 1;
        break;
    }
    m_removed = harm == Harm::Noise || harm == Harm::BitFlip ? 0 : end - offset;
    file.remove(offset, m_removed);

    const auto positionOf = [&](qsizetype at, qsizetype slack) {
        const double position = static_cast<double>(at) / m_overhead
            + static_cast<double>(transport == Transport::Unframed ? 0 : slack);
        return static_cast<std::size_t>(std::max(position, 0.0));
    };
    intactUntil = positionOf(offset, -kFrameSlack);
    intactFrom = positionOf(end, kFrameRecovery);
}

qsizetype Harmed::offsetOf(std::size_t position) const
{
    return static_cast<qsizetype>(static_cast<double>(position) * m_overhead) - m_removed;
}

unsigned seedCount(unsigned usual)
{
    return usual * (1 + qEnvironmentVariable("CPT_MORE_SEEDS").toUInt());
}

QList<qint64> problemOffsets(Imported &capture, const QString &kinds)
{
    QList<qint64> offsets;
    for (const QString &arguments :
         capture.rows("SELECT arguments FROM problem WHERE kind IN (" + kinds + ")"))
        offsets << arguments.section('\n', 1, 1).toLongLong();
    return offsets;
}

QString strays(const QStringList &rows, const QStringList &others)
{
    const QSet<QString> known(others.begin(), others.end());
    QStringList found = rows;
    found.removeIf([&](const QString &row) { return known.contains(row); });
    return found.mid(0, 5).join("; ");
}

} // namespace cpt::test
