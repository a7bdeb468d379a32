#include "widgets/panels/problems_panel.h"

#include "model/analysis/tables/capture_tables.h"
#include "model/text/messages.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"

#include <QBoxLayout>

namespace cpt {
namespace {

ResultTable withLinks(ResultTable table)
{
    for (std::vector<TableValue> &row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto *ns = std::get_if<std::int64_t>(&row[column].value);
            if (ns && table.columns[column].unit == Unit::Instant)
                row[column].link = Link::toRange({timeAt(*ns), timeAt(*ns)});
        }
    }
    return table;
}

} // namespace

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
    table->setTable(withLinks(problemTable(capture, text::describeInUtf8)), capture.timeBase);
    layout->addWidget(table);
    const auto follow = [this, table](const QModelIndex &index) {
        for (const TableValue &figure : table->tableModel().figuresAt(index.row())) {
            if (figure.link && figure.link->span)
                emit timeActivated(figure.link->span->start);
        }
    };
    connect(table, &QTableView::clicked, this, follow);
    connect(table, &QTableView::activated, this, follow);
}

} // namespace cpt
