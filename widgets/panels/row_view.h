#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/core/result_table.h"

#include <QTableView>

#include <functional>

namespace cpt {

/// Writes all of a table's rows to a sink. It runs on another thread, and so must own what it uses.
using TableSource = std::function<void(ConfiguredStore &, TableSink &)>;

/// Gives all tables a common look, and lets the user select, copy and save their rows.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(const QString &accessibleName, QWidget *parent = nullptr);

    enum class Fit : std::uint8_t { Exactly, OnlyWider };
    void fitColumns(Fit fit);

    /// Sets what Save as CSV writes, which may exceed the model. `source` is called at each save.
    void setSource(std::function<TableSource()> source) { m_source = std::move(source); }

signals:
    /// Saving is offered only while something is connected to this.
    void csvRequested(const QString &title, const cpt::TableSource &source);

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
    bool canSave() const;
    void save();

    std::function<TableSource()> m_source;
    QPersistentModelIndex m_hoveredLink;
};

} // namespace cpt
