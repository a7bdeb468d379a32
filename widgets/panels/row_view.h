#pragma once

#include "widgets/panels/table_saver.h"

#include <QTableView>

namespace cpt {

/// How every table looks. Its rows can be selected, copied and saved.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(const QString &accessibleName, QWidget *parent = nullptr);

    enum class Fit : std::uint8_t { Exactly, OnlyWider };
    void fitColumns(Fit fit);

    /// What Save as CSV writes, which may be more than the model holds. Asked at that moment.
    void setSource(std::function<TableSource()> source) { m_source = std::move(source); }

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    class Delegate;

    int widthNeededBy(int column) const;
    void hover(const QModelIndex &index);
    void copySelectedRows() const;
    TableSaver *saver() const;
    void save();

    std::function<TableSource()> m_source;
    QPersistentModelIndex m_hoveredLink;
};

} // namespace cpt
