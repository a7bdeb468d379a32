#include "widgets/panels/problems_panel.h"

#include "model/analysis/tables.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"
#include "widgets/text/messages.h"

#include <QBoxLayout>

namespace cpt {

ProblemsPanel::ProblemsPanel(const Capture &capture, QWidget *parent) : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (capture.problems.empty()) {
        layout->addWidget(makePlainLabel(Tone::Muted, tr("Nothing is wrong with this capture.")), 0,
                          Qt::AlignCenter);
        return;
    }

    auto *table = new TableView(tr("Problems in the capture"));
    table->wrapLastColumn();
    table->setTable(problemTable(capture, text::describeInUtf8), capture.timeBase);
    layout->addWidget(table);
    connect(table, &QTableView::activated, this,
            [this, table, problems = capture.problems](const QModelIndex &index) {
                if (const auto first = problems[table->tableModel().sourceRow(index.row())].first)
                    emit timeActivated(*first);
            });
}

} // namespace cpt
