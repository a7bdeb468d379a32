#pragma once

#include "tests/app/run_in.h"
#include "tests/support/hand_made_trace.h"

#include <QDir>

namespace cpt::test {

/// Runs the real program in a folder of its own, which is also its home. There is no display, and
/// the locale writes numbers differently.
class Program {
public:
    Outcome run(const QStringList &arguments, const QByteArray &input = {})
    {
        return runToEnd(CPT_PROGRAM, arguments, input);
    }

    /// Runs a script, for redirections, limits and names that Qt cannot spell. $CPT is the program.
    Outcome shell(const QString &script) { return runToEnd("/bin/sh", {"-c", script}, {}); }

    QByteArray csv(const QString &input, const QString &sql)
    {
        return run({"query", input, "--format", "csv", "--sql", sql}).out;
    }

    /// Returns the rows as "a,b; c,d", or the error message if the query fails.
    QString answer(const QString &input, const QString &sql)
    {
        const Outcome outcome = run({"query", input, "--format", "csv", "--sql", sql});
        return outcome.status == 0
            ? QString::fromUtf8(outcome.out).trimmed().split("\r\n").mid(1).join("; ")
            : outcome.err;
    }

    void start(QProcess &process, const QString &program, const QStringList &arguments)
    {
        process.setEnvironment({"LC_NUMERIC=de_DE.UTF-8", "HOME=" + m_folder.path(),
                                "XDG_CACHE_HOME=" + m_folder.filePath("cache"),
                                "PATH=" + qEnvironmentVariable("PATH"),
                                QString("CPT=") + CPT_PROGRAM});
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
    }

    void write(const QString &name, const QByteArray &contents)
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        writeFileIn(m_folder, name, contents);
    }

    QByteArray read(const QString &name) const { return contentsOf(m_folder.filePath(name)); }
    bool exists(const QString &name) const { return QFileInfo::exists(m_folder.filePath(name)); }

protected:
    QTemporaryDir m_folder;

private:
    Outcome runToEnd(const QString &program, const QStringList &arguments, const QByteArray &input)
    {
        QProcess process;
        start(process, program, arguments);
        return outcomeOf(process, input);
    }
};

} // namespace cpt::test

/// Checks that a run ended as bad input should, with `words` in its message.
#define CPT_VERIFY_REFUSED(outcome, words)                                                         \
    do {                                                                                           \
        const cpt::test::Outcome &refusal = (outcome);                                             \
        QVERIFY2(refusal.status == 2 && refusal.err.contains(words),                               \
                 qPrintable(QString::number(refusal.status) + ": " + refusal.err));                \
    } while (false)
