// Holds captures of real kernels to the record that each firmware kept on a timer of its own.
// tests/kernels/README.md describes the files.
#include "tests/support/imported.h"

#include <QDirIterator>
#include <QFile>

#include <map>

#include "tests/support/runner.h"

namespace real_kernels_test {

using namespace cpt::test;

namespace {

struct TrueJob {
    std::optional<qint64> response; ///< Empty if the job never ended.
    std::optional<qint64> deadline;
};

struct Truth {
    qint64 tolerance = 0;
    std::map<QString, std::vector<TrueJob>> tasks;
};

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<qint64> numberIn(const QString &text)
{
    bool ok = false;
    const qint64 number = text.toLongLong(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

Truth truthIn(const QString &text)
{
    Truth truth;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("# tolerance_ns="))
            truth.tolerance = line.section('=', 1).toLongLong();
        if (line.startsWith('#') || line.startsWith("task,"))
            continue;
        const QStringList fields = line.split(',');
        TrueJob job{.deadline = numberIn(fields.value(3))};
        if (const std::optional<qint64> end = numberIn(fields.value(2)))
            job.response = *end - fields.value(1).toLongLong();
        truth.tasks[fields.first()].push_back(job);
    }
    return truth;
}

/// Returns how the task's jobs differ from the truth, and raises `worst` to the largest error.
QStringList differences(Imported &capture, const QString &task, const std::vector<TrueJob> &truth,
                        qint64 tolerance, qint64 &worst)
{
    const QStringList jobs = capture.rows(
        QString("SELECT iif(complete, rt_ns, 'open'), deadline_ns FROM job JOIN entity "
                "ON id = entity_id WHERE kind = 'task' AND name = '%1' ORDER BY start_ns")
            .arg(task));
    if (jobs.size() != std::ssize(truth))
        return {QString("%1 has %2 jobs, not %3").arg(task).arg(jobs.size()).arg(truth.size())};

    QStringList found;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const TrueJob &expected = truth[static_cast<std::size_t>(index)];
        const std::optional<qint64> response = numberIn(jobs[index].section(' ', 0, 0));
        const std::optional<qint64> deadline = numberIn(jobs[index].section(' ', 1, 1));
        bool agrees = !expected.response && jobs[index].startsWith("open");
        if (response && expected.response) {
            const qint64 error = std::abs(*response - *expected.response);
            const bool late = deadline && response > deadline;
            worst = std::max(worst, error);
            agrees = error <= tolerance
                && late == (expected.deadline && expected.response > expected.deadline);
        }
        if (!agrees)
            found << QString("%1's job %2 has the RT and deadline %3, not %4 %5")
                         .arg(task)
                         .arg(index)
                         .arg(jobs[index])
                         .arg(expected.response.value_or(-1))
                         .arg(expected.deadline.value_or(-1));
    }
    return found;
}

} // namespace

class RealKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyJobAgreesWithTheFirmware_data()
    {
        QTest::addColumn<QString>("stem");
        const QDir folder(CPT_SOURCE_DIR "/tests/kernels");
        QDirIterator files(folder.path(), {"*.csv"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString stem = files.next().chopped(4);
            QTest::newRow(qPrintable(folder.relativeFilePath(stem))) << stem;
        }
    }
    void everyJobAgreesWithTheFirmware()
    {
        QFETCH(QString, stem);
        const Truth truth = truthIn(QString::fromUtf8(contentOf(stem + ".csv")));
        QVERIFY(!truth.tasks.empty());
        Imported capture(contentOf(stem + ".cpt"));

        QStringList found;
        qint64 worst = 0;
        for (const auto &[task, jobs] : truth.tasks)
            found << differences(capture, task, jobs, truth.tolerance, worst);
        qInfo("Response times differ by at most %lld ns.", worst);
        QVERIFY2(found.isEmpty(), qPrintable(found.mid(0, 20).join('\n')));
    }
};

CPT_TEST(RealKernelsTest)

} // namespace real_kernels_test

#include "real_kernels_test.moc"
