#include "app/gui/export/export_dialog.h"

#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QGroupBox>
#include <QPushButton>
#include <QRadioButton>

namespace cpt {
namespace {

QGridLayout *addGroup(QBoxLayout &column, const QString &title)
{
    auto *group = new QGroupBox(title);
    column.addWidget(group);
    auto *grid = new QGridLayout(group);
    grid->setColumnMinimumWidth(0, 170);
    grid->setColumnStretch(1, 1);
    return grid;
}

QRadioButton *addChoice(QGridLayout &grid, const QString &title, const QString &detail)
{
    auto *choice = new QRadioButton(title);
    choice->setAccessibleDescription(detail);
    const int row = grid.rowCount();
    grid.addWidget(choice, row, 0);
    grid.addWidget(makePlainLabel(Tone::Muted, detail), row, 1);
    return choice;
}

} // namespace

ExportDialog::ExportDialog(const Capture &capture, std::optional<TimeRange> selected,
                           QWidget *parent)
    : QDialog(parent), m_selected(selected), m_formats(new QButtonGroup(this))
{
    setWindowTitle(tr("Export Data"));
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);

    QGridLayout *grid = addGroup(*column, tr("Format"));
    for (const Format &each : formats())
        m_formats->addButton(addChoice(*grid, each.title, each.purpose),
                             static_cast<int>(m_formats->buttons().size()));
    m_formats->button(0)->setChecked(true);

    grid = addGroup(*column, tr("Range"));
    QRadioButton *everything = addChoice(*grid, tr("&Everything"),
                                         text::duration(capture.span.length(), capture.timeBase));
    m_onlySelected = addChoice(*grid, tr("The selected &range"),
                               selected ? text::range(*selected, capture.span, capture.timeScale())
                                        : tr("Drag on the timeline to select one"));
    m_onlySelected->setEnabled(selected.has_value());
    (selected ? m_onlySelected : everything)->setChecked(true);

    auto *buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    column->addWidget(buttons);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
}

QList<ExportDialog::Format> ExportDialog::formats()
{
    return {{tr("BTF"), tr("For timing tools, and for Counterpoint"), QStringLiteral("btf")},
            {tr("Trace Event JSON"), tr("For Perfetto"), QStringLiteral("json")},
            {tr("CSV of slices"), tr("A row for each slice, with counters"), QStringLiteral("csv")},
            {tr("CSV of jobs"), tr("A row for each job, with its timing"), QStringLiteral("csv"),
             CsvRows::Jobs},
            {tr("SQLite"), tr("Plain tables for any SQL tool"), QStringLiteral("sqlite")}};
}

ExportDialog::Format ExportDialog::format() const
{
    return formats().at(m_formats->checkedId());
}

TimeRange ExportDialog::range() const
{
    return m_selected && m_onlySelected->isChecked() ? *m_selected : TimeRange::all();
}

} // namespace cpt
