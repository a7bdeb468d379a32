#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace cpt::test {

struct Outcome {
    int status = -1; ///< -1 if the program did not start, was killed or hung.
    QByteArray out;
    QString err;
};

/// Gives a started process its input, and waits for its end.
inline Outcome outcomeOf(QProcess &process, const QByteArray &input = {})
{
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Runs a program in `folder`, with no display, and with its home in there too.
inline Outcome runIn(const QTemporaryDir &folder, const QString &program,
                     const QStringList &arguments,
                     const QString &locale = QStringLiteral("C.UTF-8"))
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(QLatin1String(name));
    for (const char *name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(QLatin1String(name), folder.filePath(QLatin1String(name)));
    environment.insert(QStringLiteral("LC_ALL"), locale);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    return outcomeOf(process);
}

} // namespace cpt::test
