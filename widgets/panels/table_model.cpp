#include "widgets/panels/table_model.h"

#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <numeric>

namespace cpt {
namespace {

bool sortsBefore(const Figure &left, const Figure &right)
{
    const auto *leftText = std::get_if<std::string>(&left.value);
    const auto *rightText = std::get_if<std::string>(&right.value);
    return leftText && rightText ? naturallyBefore(*leftText, *rightText)
                                 : left.value < right.value;
}

QVariant colourOf(const Figure &figure, const Column &column)
{
    const Theme theme = Theme::matching(QGuiApplication::palette());
    if (!figure.known())
        return theme.mutedText;
    if (figure.quality != Quality::Exact)
        return theme.doubt;
    if (column.key == "misses" && figure.value != Figure::Value(std::int64_t{0}))
        return theme.violation;
    return {};
}

/// Tooltips guess whether their text is rich, so it always is, and is escaped.
QString asToolTip(const QString &plain)
{
    return plain.isEmpty() ? plain : QStringLiteral("<p>%1</p>").arg(plain.toHtmlEscaped());
}

} // namespace

void TableModel::setTable(ResultTable table, TimeBase base)
{
    beginResetModel();
    m_table = std::move(table);
    m_base = base;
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
    const Column &own = column(index.column());
    const Figure &figure =
        m_table.rows[sourceRow(index.row())][static_cast<std::size_t>(index.column())];
    switch (role) {
    case Qt::DisplayRole:
        return text::figure(figure, own, m_base);
    case Qt::TextAlignmentRole:
        return static_cast<int>(alignmentOf(index.column()));
    case Qt::ForegroundRole:
        return colourOf(figure, own);
    case Qt::ToolTipRole:
        if (own.unit == Unit::Nanoseconds && figure.known())
            return asToolTip(
                text::exactDuration(Duration(std::get<std::int64_t>(figure.value)), m_base));
        return asToolTip(figure.quality == Quality::Exact ? QString() : text::qualityLegend());
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return text::heading(column(section)).title;
    if (role == Qt::ToolTipRole)
        return asToolTip(text::heading(column(section)).explanation);
    return role == Qt::TextAlignmentRole ? static_cast<int>(alignmentOf(section)) : QVariant();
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
        | (m_table.holdsText(static_cast<std::size_t>(column)) ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace cpt
