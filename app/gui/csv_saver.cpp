#include "app/gui/csv_saver.h"

#include "app/export/table_writers.h"
#include "app/gui/save.h"
#include "app/gui/workbench.h"
#include "app/session/paths.h"
#include "model/core/destination.h"

#include <QFileDialog>

namespace cpt {

CsvSaver::CsvSaver(Workbench &workbench) : TableSaver(&workbench), m_workbench(workbench) {}

void CsvSaver::save(const QString &title, TableSource source)
{
    // Not exec(): the capture may be closed, and this with it, while the dialog is open.
    auto *dialog = new QFileDialog(&m_workbench, tr("Save as CSV"), {}, tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("csv"));
    dialog->selectFile(title.toLower().replace(u' ', u'-') + QStringLiteral(".csv"));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, source = std::move(source)](const QString &name) {
                const Path path = toPath(name);
                Save::start(m_workbench, path, [path, source](Store &store, const Progress &) {
                    writeStreamed(path, [&](std::ostream &out) {
                        CsvWriter csv(out, store.capture().timeBase);
                        source(store, csv);
                    });
                });
            });
    dialog->open();
}

} // namespace cpt
