#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace cpt::test {

/// Provides an empty folder to run programs in.
class Workplace {
protected:
    /// Runs a program and says whether it succeeded. Keeps its output for messages and checks.
    bool run(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool finished = process.waitForFinished(300'000);
        m_output = process.readAll();
        return finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

    QTemporaryDir m_folder;
    QByteArray m_output;
};

} // namespace cpt::test
