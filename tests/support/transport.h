#pragma once

// This file models how one source's bytes reach a file, and what can happen to them on the way.

#include "tests/simulator/random.h"
#include "tests/support/imported.h"

#include <QByteArray>
#include <QList>
#include <QString>
#include <QStringList>

#include <array>

namespace cpt::test {

constexpr std::uint8_t kTraceId = 0x20;

enum class Transport : std::uint8_t { Unframed, Etf, Tpiu };
inline constexpr std::array kTransports{Transport::Unframed, Transport::Etf, Transport::Tpiu};
const char *nameOf(Transport transport);

/// Returns the file that `stream` becomes.
QByteArray carry(Transport transport, std::span<const std::uint8_t> stream);

enum class Harm : std::uint8_t {
    Cut,    ///< The end is missing.
    Wrap,   ///< The start is missing.
    Hole,   ///< Some of the middle is missing.
    Noise,  ///< Some of the middle is overwritten.
    BitFlip ///< One bit is wrong.
};
inline constexpr std::array kHarms{Harm::Cut, Harm::Wrap, Harm::Hole, Harm::Noise, Harm::BitFlip};
const char *nameOf(Harm harm);

/// Carries a stream to a file, and then damages the file between an eighth and a half of the way
/// in.
struct Harmed {
    Harmed(std::span<const std::uint8_t> stream, Transport transport, Harm harm,
           sim::Random &random);

    /// Returns roughly where the stream's byte at `position`, after the damage, lies in the file.
    qsizetype offsetOf(std::size_t position) const;

    QByteArray file;
    qsizetype offset = 0; ///< Where in the file the harm begins.

    /// The stream can still be read before `intactUntil` and from `intactFrom` on. For frames this
    /// allows for the wait until a sync and a trace id come again.
    std::size_t intactUntil = 0;
    std::size_t intactFrom = 0;

private:
    double m_overhead = 1;
    qsizetype m_removed = 0;
};

/// Returns `usual`, or ten times that with CPT_MORE_SEEDS=9.
unsigned seedCount(unsigned usual);

/// Returns the byte offsets in problems of `kinds`, such as "'BadPackets', 'TransportLoss'".
QList<qint64> problemOffsets(Imported &capture, const QString &kinds);

/// Returns the first few of `rows` that are not among `others`, on one line.
QString strays(const QStringList &rows, const QStringList &others);

} // namespace cpt::test
