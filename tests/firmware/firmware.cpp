#include "tests/firmware/firmware.h"

#include <QFile>
#include <QMap>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

#include <algorithm>
#include <stdexcept>

namespace cpt::test {
namespace {

constexpr int timeoutMs = 60'000;

QStringList emulatorCommand(const QString &board)
{
    static const QMap<QString, QString> machines{
        {"qemu_aarch64", "qemu-system-aarch64 -M virt -cpu cortex-a53"},
        {"qemu_aarch64_smp", "qemu-system-aarch64 -M virt -cpu cortex-a53 -smp 2"},
        {"qemu_cortex_a15", "qemu-system-arm -M virt -cpu cortex-a15"},
        {"qemu_cortex_r5",
         "qemu-system-arm -M versatilepb -cpu cortex-r5 "
         "-audiodev none,id=mute -global pl041.audiodev=mute"},
        {"qemu_cortex_m4", "qemu-system-arm -M mps2-an386"},
        {"qemu_riscv32", "qemu-system-riscv32 -M virt -bios none"},
        {"qemu_riscv64", "qemu-system-riscv64 -M virt -bios none"}};
    // Without a fixed -icount shift, QEMU counts no instructions.
    const QString common = " -nic none -display none -monitor none -serial none"
                           " -icount shift=0,sleep=off -semihosting-config enable=on,target=native";
    return (machines.value(board) + common).split(u' ');
}

[[noreturn]] void fail(const QString &message)
{
    throw std::runtime_error(message.toStdString());
}

void emulate(const Firmware &firmware, const QTemporaryDir &folder, const QStringList &options = {})
{
    if (const QString reason = firmware.whyUnavailable(); !reason.isEmpty())
        fail(reason);

    QStringList command = emulatorCommand(firmware.board) << "-kernel" << firmware.image();
    if (!firmware.cpu.isEmpty())
        command << "-cpu" << firmware.cpu;
    if (firmware.secure)
        command << "-M"
                << "secure=on";
    runProgram(command.first(), command.mid(1) + options, folder.path());
}

QByteArray resultIn(const QTemporaryDir &folder, const QString &name)
{
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::ReadOnly))
        fail("The firmware ended without writing " + name);
    return file.readAll();
}

std::vector<DeviceStore> storesTo(Device device, const QByteArray &log)
{
    static const QRegularExpression pattern(
        R"(cpu (\d+) mr \S+ addr 0x(\w+) value 0x(\w+) size (\d+))");
    std::vector<DeviceStore> stores;
    for (const QRegularExpressionMatch &line : pattern.globalMatch(QString::fromLatin1(log))) {
        const std::uint64_t offset = line.captured(2).toULongLong(nullptr, 16) - device.address;
        if (offset < device.bytes)
            stores.push_back({.core = static_cast<std::uint8_t>(line.captured(1).toUInt()),
                              .offset = static_cast<std::uint32_t>(offset),
                              .bits = 8 * line.captured(4).toUInt(),
                              .value = line.captured(3).toULongLong(nullptr, 16)});
    }
    return stores;
}

} // namespace

QByteArray runProgram(const QString &program, const QStringList &arguments, const QString &folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(timeoutMs))
        fail(program + ": " + process.errorString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        fail(QString("%1 ended with status %2: %3")
                 .arg(program, QString::number(process.exitCode()),
                      QString::fromLocal8Bit(process.readAll())));
    }
    return process.readAll();
}

QString Firmware::image() const
{
    return QStringLiteral(IMAGES_DIR "/%1/%2.elf").arg(board, program);
}

QString Firmware::whyUnavailable() const
{
    if (!QFile::exists(image()))
        return "CMake found no cross compiler for " + board;
    if (const QString qemu = emulatorCommand(board).first();
        QStandardPaths::findExecutable(qemu).isEmpty())
        return qemu + " is not on the PATH";
    return {};
}

QByteArray Firmware::run(const QString &writtenFile) const
{
    const QTemporaryDir folder;
    emulate(*this, folder);
    return resultIn(folder, writtenFile);
}

LoggedRun Firmware::runLogging(Device device) const
{
    const QTemporaryDir folder;
    emulate(*this, folder, {"-trace", "memory_region_ops_write", "-D", "stores.log"});
    return {resultIn(folder, "trace.cpt"), storesTo(device, resultIn(folder, "stores.log"))};
}

HookCosts measureHookCosts()
{
    const QByteArray bytes = Firmware{"qemu_aarch64", "hook_cost"}.run("costs.bin");
    const auto costOf = [&](qsizetype run) {
        const qsizetype runBytes = bytes.size() / 4;
        std::vector<quint32> costs(static_cast<std::size_t>(runBytes) / sizeof(quint32));
        qFromLittleEndian<quint32>(bytes.data() + run * runBytes, std::ssize(costs), costs.data());
        std::ranges::sort(costs);
        return HookCosts::Cost{costs.at(costs.size() / 2), costs.back()};
    };
    return {costOf(0), costOf(1), costOf(2), costOf(3)};
}

} // namespace cpt::test
