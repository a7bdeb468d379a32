#pragma once

#include <QByteArray>
#include <QString>

namespace cpt::test {

/// A program from tests/firmware/images, as built for a folder of agent/examples/boards.
struct Firmware {
    QString board;
    QString program = QStringLiteral("example");
    QString cpu; ///< QEMU's name for a processor to use in place of the board's own

    QString image() const;

    /// Names the missing image or emulator; empty if the firmware can run.
    QString whyUnavailable() const;

    /// Runs it to its end under QEMU, and returns the file that it wrote on the host. Time is
    /// counted in instructions, so every run gives the same. Throws std::runtime_error.
    QByteArray run(const QString &writtenFile = QStringLiteral("trace.cpt")) const;
};

/// Returns what the program printed. Throws std::runtime_error if it fails or hangs.
QByteArray runProgram(const QString &program, const QStringList &arguments,
                      const QString &folder = {});

} // namespace cpt::test
