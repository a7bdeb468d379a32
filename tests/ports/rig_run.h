#pragma once

#include "tests/ports/linux/stm_kernel.h"
#include "tests/support/frame_formatter.h"
#include "tests/support/imported.h"
#include "tests/support/stm_model.h"

#include <QFile>
#include <QProcess>

#include <cstring>

namespace cpt::test {

// Runs one scenario of a rig to its end. Throws if the rig fails or hangs.
struct RigRun {
    RigRun(const QString &rig, const QString &scenario)
    {
        const Scratch scratch;
        QFile file(QString::fromStdString(scratch.path("capture")));
        QProcess process;
        process.start(CPT_RIG_DIR "/" + rig, {scenario, file.fileName()});
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit
            || process.exitCode() != 0 || !file.open(QIODevice::ReadOnly))
            throw std::runtime_error(scenario.toStdString() + ": "
                                     + process.readAllStandardError().toStdString());
        lines = QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        capture = file.readAll();
    }

    // Returns everything that the rig reported, as "a 1; b 2".
    QString report() const { return lines.join("; "); }

    QList<qint64> values(const QString &name) const
    {
        QList<qint64> found;
        for (const QString &line : lines) {
            if (line.section(' ', 0, 0) == name)
                found << line.section(' ', 1).toLongLong();
        }
        return found;
    }

    qint64 value(const QString &name) const { return values(name).value(0, -1); }

    // Returns the capture of the STM's rig, which is a list of stores.
    std::vector<stm_store> stores() const
    {
        std::vector<stm_store> all(static_cast<std::size_t>(capture.size()) / sizeof(stm_store));
        std::memcpy(all.data(), capture.data(), all.size() * sizeof(stm_store));
        return all;
    }

    // Returns what an ETF would hold after stores().
    QByteArray traceBuffer() const
    {
        constexpr std::uint8_t master = 0x41;
        constexpr std::uint8_t traceId = 0x20;
        sim::StmModel stm;
        for (const stm_store &store : stores())
            stm.store(master, store.offset, store.bits, store.value);
        return bytesOf(sim::formatFrames(traceId, stm.takeBytes()));
    }

    QStringList lines;
    QByteArray capture;
};

} // namespace cpt::test
