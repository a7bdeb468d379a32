#include "widgets/panels/table_model.h"

#include "model/core/short_names.h"
#include "widgets/panels/value_roles.h"

#include <numeric>

namespace cpt {
namespace {

bool sortsBefore(const TableValue &left, const TableValue &right)
{
    const auto *leftText = std::get_if<std::string>(&left.value);
    const auto *rightText = std::get_if<std::string>(&right.value);
    if (leftText && rightText)
        return naturallyBefore(left.shortText.empty() ? *leftText : left.shortText,
                               right.shortText.empty() ? *rightText : right.shortText);

    // One column can hold both whole and real numbers.
    const auto *leftWhole = std::get_if<std::int64_t>(&left.value);
    const auto *rightWhole = std::get_if<std::int64_t>(&right.value);
    if (const auto *real = std::get_if<double>(&right.value); real && leftWhole)
        return static_cast<long double>(*leftWhole) < *real;
    if (const auto *real = std::get_if<double>(&left.value); real && rightWhole)
        return *real < static_cast<long double>(*rightWhole);
    return left.value < right.value;
}

} // namespace

void TableModel::setTable(ResultTable table, TimeScale scale)
{
    beginResetModel();
    m_table = std::move(table);
    shortenNames(m_table);
    m_scale = scale;
    m_holdsText.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column)
        m_holdsText.push_back(m_table.holdsText(column));
    arrange();
    endResetModel();
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(alignmentOf(index.column()));
    const TableValue &figure =
        m_table.rows[sourceRow(index.row())][static_cast<std::size_t>(index.column())];
    return figureData(figure, column(index.column()), m_scale, role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    return role == Qt::TextAlignmentRole ? static_cast<int>(alignmentOf(section))
                                         : headingData(column(section), role);
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void TableModel::arrange()
{
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    const auto key = static_cast<std::size_t>(m_sortColumn);
    std::stable_sort(m_order.begin(), m_order.end(), [&](std::size_t left, std::size_t right) {
        if (m_sortOrder == Qt::DescendingOrder)
            std::swap(left, right);
        return sortsBefore(m_table.rows[left][key], m_table.rows[right][key]);
    });
}

Qt::Alignment TableModel::alignmentOf(int column) const
{
    return Qt::AlignVCenter
        | (m_holdsText[static_cast<std::size_t>(column)] ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace cpt
