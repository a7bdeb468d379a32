#pragma once

#include "model/analysis/listing/listing.h"

#include <QAbstractTableModel>

#include <deque>

namespace cpt {

/// Presents a part of a Listing. It grows at either end, and then drops rows at the other.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kMostRows = 2000;

    using QAbstractTableModel::QAbstractTableModel;

    /// Replaces all rows with the two pages on either side of one position.
    void reset(std::vector<Column> columns, TimeScale scale, Page earlier, Page later);

    /// Replaces each row with a newer version of itself, so that views keep their place.
    void update(std::vector<ListedRow> rows);

    /// Adds `page` at one end, and returns by how many places the remaining rows have moved down.
    int extend(Page page, Direction direction);

    bool hasMore(Direction direction) const { return m_more[indexOf(direction)]; }
    const ListedRow &rowAt(int row) const { return m_rows[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    TimeScale m_scale;
    std::vector<Column> m_columns;
    std::deque<ListedRow> m_rows;
    std::array<bool, 2> m_more{};
};

} // namespace cpt
