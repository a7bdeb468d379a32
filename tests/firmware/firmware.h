#pragma once

#include <QString>
#include <QStringList>

#include <chrono>

namespace cpt::test {

/// The example firmware as built for one board, and the emulator that runs it.
struct Firmware {
    QString image; ///< empty if the build found no cross compiler
    QString compiler;
    QString emulator;
    QStringList machineArguments;
};

/// The outcome of a run. Exactly one of the two is empty.
struct FirmwareRun {
    QString dumpPath;
    QString error;
};

Firmware aarch64Firmware();

/// Names the missing compiler or emulator; empty if the firmware can run.
QString whyUnavailable(const Firmware &firmware);

/// Runs the firmware to its end in `folder`, which must exist and receives the dump. Time is
/// counted in instructions, so every run of an image gives the same dump.
FirmwareRun runFirmware(const Firmware &firmware, const QString &folder,
                        std::chrono::milliseconds timeout = std::chrono::seconds(60));

} // namespace cpt::test
