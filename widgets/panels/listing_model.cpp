#include "widgets/panels/listing_model.h"

#include "widgets/panels/value_roles.h"

#include <cassert>

namespace cpt {
namespace {

/// Aligns by the column's unit, since the first row changes and its figure may be unknown.
int alignmentOf(const Column &column)
{
    // Times drop their trailing zeros, so they line up only when aligned on the left.
    const bool left = column.unit == Unit::Plain || column.unit == Unit::Instant;
    return static_cast<int>(Qt::AlignVCenter | (left ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void ListingModel::reset(std::vector<Column> columns, TimeScale scale, Page earlier, Page later)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_scale = scale;
    m_rows.clear();
    for (Page *page : {&earlier, &later})
        std::move(page->rows.begin(), page->rows.end(), std::back_inserter(m_rows));
    m_more = {earlier.more, later.more};
    endResetModel();
}

void ListingModel::update(std::vector<ListedRow> rows)
{
    assert(!rows.empty() && rows.size() == m_rows.size());
    std::ranges::move(rows, m_rows.begin());
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int ListingModel::extend(Page page, Direction direction)
{
    const bool later = direction == Direction::Later;
    const auto added = static_cast<int>(page.rows.size());
    m_more[indexOf(direction)] = page.more;
    if (added == 0)
        return 0;

    const int at = later ? rowCount() : 0;
    beginInsertRows({}, at, at + added - 1);
    m_rows.insert(m_rows.begin() + at, std::make_move_iterator(page.rows.begin()),
                  std::make_move_iterator(page.rows.end()));
    endInsertRows();

    const int surplus = std::max(rowCount() - kMostRows, 0);
    if (surplus > 0) {
        const int first = later ? 0 : kMostRows;
        beginRemoveRows({}, first, first + surplus - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + surplus);
        m_more[indexOf(later ? Direction::Earlier : Direction::Later)] = true;
        endRemoveRows();
    }
    return later ? -surplus : added;
}

int ListingModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ListingModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ListingModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<std::size_t>(index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(m_columns[column]);
    return figureData(rowAt(index.row()).figures[column], m_columns[column], m_scale, role);
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column &column = m_columns[static_cast<std::size_t>(section)];
    return role == Qt::TextAlignmentRole ? alignmentOf(column) : headingData(column, role);
}

} // namespace cpt
