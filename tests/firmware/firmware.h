#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace cpt::test {

/// A store to a device, as QEMU logged it.
struct DeviceStore {
    std::uint8_t core = 0;
    std::uint32_t offset = 0; ///< from the device's first address
    unsigned bits = 0;
    std::uint64_t value = 0;
};

struct Device {
    std::uint64_t address = 0;
    std::uint32_t bytes = 0;
};

/// The stimulus ports that the programs "example_stm" and "example_itm" write to.
constexpr Device stmPorts{0x1000'0000, 0x100'0000};
constexpr Device itmPorts{0xE000'0000, 0x80};

struct LoggedRun {
    QByteArray ring;
    std::vector<DeviceStore> stores;
};

/// A program from tests/firmware/images, as built for a folder of agent/examples/boards.
struct Firmware {
    QString board;
    QString program = QStringLiteral("example");
    QString cpu;         ///< QEMU's name for a processor to use in place of the board's own
    bool secure = false; ///< starts an Arm processor in Secure state, at EL3

    QString image() const;

    /// Names the missing image or emulator; empty if the firmware can run.
    QString whyUnavailable() const;

    /// Runs it to its end under QEMU, and returns the file that it wrote on the host. Time is
    /// counted in instructions, so every run gives the same. Throws std::runtime_error.
    QByteArray run(const QString &writtenFile = QStringLiteral("trace.cpt")) const;

    /// As run(), and also gives the stores that went to `device` in that same run.
    LoggedRun runLogging(Device device) const;
};

/// Returns what the program printed. Throws std::runtime_error if it fails or hangs.
QByteArray runProgram(const QString &program, const QStringList &arguments,
                      const QString &folder = {});

} // namespace cpt::test
