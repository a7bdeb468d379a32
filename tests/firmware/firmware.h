#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace cpt::test {

/// A store to a device, as QEMU logged it.
struct DeviceStore {
    std::uint8_t core = 0;
    std::uint32_t offset = 0; // Relative to the device's first address.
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
    QString cpu;         // QEMU's name for a processor that replaces the board's own.
    bool secure = false; // Starts an Arm processor in Secure state, at EL3.

    QString image() const;

    // Names the missing image or emulator. Returns an empty string if the firmware can run.
    QString whyUnavailable() const;

    // Runs the firmware to its end under QEMU, and returns the file that it wrote. Time is counted
    // in instructions, so every run is identical. Throws std::runtime_error on failure.
    QByteArray run(const QString &writtenFile = QStringLiteral("trace.cpt")) const;

    // As run(), but also returns that run's stores to `device`.
    LoggedRun runLogging(Device device) const;
};

/// Holds the instructions that calls to the agent take on AArch64.
struct HookCosts {
    struct Cost {
        unsigned median = 0;
        unsigned worst = 0;
    };
    Cost bareSwitch;
    Cost countedSwitch; // With cycles and four counters.
    Cost operation;
    Cost operationByAddress;
};

/// Throws as Firmware::run() does.
HookCosts measureHookCosts();

/// Returns what the program printed. Throws std::runtime_error if it fails or hangs.
QByteArray runProgram(const QString &program, const QStringList &arguments,
                      const QString &folder = {});

} // namespace cpt::test
