#pragma once

#include "tests/app/program.h"

#include <QStandardPaths>

namespace cpt::test {

/// Runs scripts in the Linux guest. Their files land in the folder in which Program runs commands.
class Guest : public Program {
public:
    /// Returns why the guest cannot be booted here, or an empty text.
    static QString whatIsMissing()
    {
        if (QStandardPaths::findExecutable("qemu-system-aarch64").isEmpty())
            return "qemu-system-aarch64 is not installed.";
        if (!QFileInfo::exists(CPT_GUEST_PROGRAMS "/loop"))
            return "aarch64-linux-gnu-g++ is not installed.";
        return QFileInfo::exists(root() + "/recipe") ? "" : "Run tests/guest/make-root.";
    }

    /// Puts a program on the guest's PATH. A bare name is that of a file in programs/.
    void install(const QString &program, const QString &name = {})
    {
        const QString source = QDir(CPT_GUEST_PROGRAMS).filePath(program);
        QDir(m_folder.path()).mkdir("bin");
        QFile::copy(
            source,
            m_folder.filePath("bin/" + (name.isEmpty() ? QFileInfo(source).fileName() : name)));
    }

    /// Runs `script` with `sh -e` as root. `out` has all that the console showed.
    Outcome boot(const QByteArray &script, int cpus = 1)
    {
        // The script works in memory, since each access to the host's folder causes interrupts.
        write("run.sh",
              "cp bin/* /tmp/bin\nmkdir -m 777 /tmp/run\ncd /tmp/run\n"
              "trap 'cp -r /tmp/run/. /work' EXIT\n"
                  + script + '\n');
        return shell(
            QString("CPT_GUEST='%1' timeout 280 '" CPT_SOURCE_DIR "/tests/guest/boot' . %2")
                .arg(root())
                .arg(cpus));
    }

private:
    static QString root()
    {
        return qEnvironmentVariable(
            "CPT_GUEST",
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                + "/counterpoint-guest");
    }
};

} // namespace cpt::test

#define CPT_REQUIRE_GUEST()                                                                        \
    do {                                                                                           \
        if (const QString missing = cpt::test::Guest::whatIsMissing(); !missing.isEmpty())         \
            QSKIP(qPrintable(missing));                                                            \
    } while (false)
