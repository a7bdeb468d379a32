#include "widgets/panels/problems_panel.h"

#include "model/analysis/tables/capture_tables.h"
#include "model/text/messages.h"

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

ProblemsPanel::ProblemsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_empty(makePlainLabel(Tone::Muted, tr("Nothing is wrong with this capture."))),
      m_table(makeTable(tr("Problems in the capture")))
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_table->wrapLastColumn();
    makeColumn(*this, {m_empty, m_table});
    connect(m_table, &QTableView::clicked, this, &ProblemsPanel::follow);
    connect(m_table, &QTableView::activated, this, &ProblemsPanel::follow);
    followCapture({});
}

void ProblemsPanel::followCapture(const CaptureChange &)
{
    m_empty->setVisible(capture().problems.empty());
    m_table->setVisible(!capture().problems.empty());
    m_table->setTable(withLinks(problemTable(capture(), text::describeInUtf8)),
                      capture().timeScale());
    QMetaObject::invokeMethod(m_table, &QTableView::resizeRowsToContents, Qt::QueuedConnection);
}

void ProblemsPanel::follow(const QModelIndex &index)
{
    const Duration margin = capture().span.length() / 120;
    for (const TableValue &figure : m_table->tableModel().figuresAt(index.row())) {
        if (figure.link && figure.link->span)
            m_selection.revealSpan(
                {figure.link->span->start - margin, figure.link->span->start + margin});
    }
}

} // namespace cpt
