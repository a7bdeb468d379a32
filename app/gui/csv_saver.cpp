#include "app/gui/csv_saver.h"

#include "app/export/table_writers.h"
#include "app/session/paths.h"
#include "model/core/faults.h"
#include "widgets/text/messages.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QSaveFile>

#include <sstream>

namespace cpt {
namespace {

/// Streams a table into a file, which appears only once it is committed.
class CsvFile final : public TableSink {
public:
    CsvFile(const Path &path, TimeBase base)
        : m_path(path), m_file(toQString(path)), m_csv(m_batch, base)
    {
        check(m_file.open(QIODevice::WriteOnly));
    }

    void begin(std::vector<Column> columns) override { m_csv.begin(std::move(columns)); }

    void addRow(std::vector<Figure> row) override
    {
        constexpr std::streamoff batchBytes = 1 << 16;
        m_csv.addRow(std::move(row));
        if (m_batch.tellp() >= batchBytes)
            flush();
    }

    void commit()
    {
        flush();
        check(m_file.commit());
    }

private:
    void flush()
    {
        const std::string bytes = m_batch.str();
        m_batch.str({});
        check(m_file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    }

    void check(bool succeeded) const
    {
        if (!succeeded)
            throw Failure(Fault::CannotWrite,
                          {m_path.string(), m_file.errorString().toStdString()});
    }

    Path m_path;
    QSaveFile m_file;
    std::ostringstream m_batch;
    CsvWriter m_csv;
};

} // namespace

CsvSaver::CsvSaver(Session &session, QWidget &owner)
    : TableSaver(&owner), m_session(session), m_owner(owner), m_queries(session)
{
}

void CsvSaver::save(const QString &title, TableSource source)
{
    // Not exec(): the capture may be closed, and this with it, while the dialog is open.
    auto *dialog = new QFileDialog(&m_owner, tr("Save as CSV"), {}, tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("csv"));
    dialog->selectFile(title.toLower().replace(u' ', u'-') + QStringLiteral(".csv"));
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, source = std::move(source)](const QString &name) { write(toPath(name), source); });
    dialog->open();
}

void CsvSaver::write(const Path &path, const TableSource &source)
{
    // It shows only if writing takes a while. As it is the asker, the work stops when it goes.
    auto *progress =
        new QProgressDialog(tr("Writing the table…"), tr("Cancel"), 0, 0, m_owner.window());
    progress->setWindowTitle(tr("Save as CSV"));
    progress->setMinimumDuration(500);
    progress->setValue(0);
    connect(this, &QObject::destroyed, progress, &QObject::deleteLater);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);

    m_queries.ask(
        {progress, 0, Queries::Pace::Slow},
        [path, source, inputs = m_session.inputs()](Store &store) {
            try {
                refuseToOverwrite(inputs, path);
                CsvFile file(path, store.capture().timeBase);
                source(store, file);
                file.commit();
                return QString();
            } catch (...) {
                return text::describeCurrentException();
            }
        },
        [this, progress, path](const QString &failure) {
            progress->deleteLater();
            if (failure.isEmpty())
                emit message(tr("Wrote %1").arg(toQString(path)));
            else
                emit m_session.failed(failure);
        });
}

} // namespace cpt
