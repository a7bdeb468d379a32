#pragma once

#include "model/analysis/listing/listing.h"

#include <QAbstractTableModel>

#include <deque>

namespace cpt {

/// Presents a stretch of a Listing. It grows at either end, and then gives up rows at the other.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kMostRows = 2000;

    using QAbstractTableModel::QAbstractTableModel;

    /// Starts again, from the pages on either side of one place.
    void reset(std::vector<Column> columns, TimeBase base, Page earlier, Page later);

    /// Replaces each row with a newer reading of it, so that views keep their place.
    void update(std::vector<ListedRow> rows);

    /// Returns how far down the rows that stay have moved.
    int extend(Page page, Direction direction);

    bool hasMore(Direction direction) const { return m_more[indexOf(direction)]; }
    const ListedRow &rowAt(int row) const { return m_rows[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    TimeBase m_base = TimeBase::Nanoseconds;
    std::vector<Column> m_columns;
    std::deque<ListedRow> m_rows;
    std::array<bool, 2> m_more{};
};

} // namespace cpt
