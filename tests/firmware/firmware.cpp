#include "tests/firmware/firmware.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>

namespace cpt::test {
namespace {

QStringList emulatorArguments(const Firmware &firmware)
{
    // Without a fixed -icount shift, QEMU counts no instructions.
    const QString common = QStringLiteral(
        "-nic none -display none -monitor none -serial none -icount shift=0,sleep=off "
        "-semihosting-config enable=on,target=native -kernel");
    return firmware.machineArguments + common.split(u' ') + QStringList{firmware.image};
}

/// Returns what went wrong, if anything.
QString emulate(const Firmware &firmware, const QString &folder, std::chrono::milliseconds timeout)
{
    QProcess qemu;
    qemu.setWorkingDirectory(folder);
    qemu.setProcessChannelMode(QProcess::MergedChannels);
    qemu.start(firmware.emulator, emulatorArguments(firmware));
    if (!qemu.waitForStarted())
        return QStringLiteral("%1 did not start: %2").arg(firmware.emulator, qemu.errorString());

    if (!qemu.waitForFinished(static_cast<int>(timeout.count()))) {
        qemu.kill();
        qemu.waitForFinished();
        return QStringLiteral("The firmware still ran after %1 ms").arg(timeout.count());
    }
    if (qemu.exitStatus() != QProcess::NormalExit || qemu.exitCode() != 0) {
        return QStringLiteral("%1 ended with status %2: %3")
            .arg(firmware.emulator, QString::number(qemu.exitCode()),
                 QString::fromLocal8Bit(qemu.readAll()));
    }
    return {};
}

} // namespace

Firmware aarch64Firmware()
{
    return {.image = QStringLiteral(AARCH64_IMAGE),
            .compiler = QStringLiteral("aarch64-linux-gnu-gcc"),
            .emulator = QStringLiteral("qemu-system-aarch64"),
            .machineArguments = QStringLiteral("-M virt -cpu cortex-a53").split(u' ')};
}

QString whyUnavailable(const Firmware &firmware)
{
    if (firmware.image.isEmpty())
        return QStringLiteral("%1 was not found when CMake ran").arg(firmware.compiler);
    if (QStandardPaths::findExecutable(firmware.emulator).isEmpty())
        return QStringLiteral("%1 is not on the PATH").arg(firmware.emulator);
    return {};
}

FirmwareRun runFirmware(const Firmware &firmware, const QString &folder,
                        std::chrono::milliseconds timeout)
{
    if (const QString reason = whyUnavailable(firmware); !reason.isEmpty())
        return {.error = reason};

    const QString dumpPath = QDir(folder).absoluteFilePath(QStringLiteral("trace.cpt"));
    QFile::remove(dumpPath); // an earlier run's dump must not pass for this one's
    if (const QString error = emulate(firmware, folder, timeout); !error.isEmpty())
        return {.error = error};
    if (!QFile::exists(dumpPath))
        return {.error = QStringLiteral("The firmware ended without writing %1").arg(dumpPath)};
    return {.dumpPath = dumpPath};
}

} // namespace cpt::test
