#pragma once

#include "model/analysis/checks/check.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"
#include "widgets/selection.h"

namespace cpt {

/// Forms a page of the drawer. A panel lasts as long as the workbench, so it follows each capture.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// Maps the panel's ids, drops stale data, and queries again. The drawer calls this at each
    /// change, and the panel's own constructor calls it for the first capture.
    virtual void followCapture(const CaptureChange &change) = 0;

    /// Sets the capture to compare with. The previous baseline may already be destroyed.
    virtual void setBaseline(Queries * /*baseline*/) {}

signals:
    void detailsRequested();
    void loadRequested();
    /// This asks for the longest instance of the chain that `check` is about.
    void chainInstanceRequested(const cpt::Check &check);
    /// This asks for a chain to be added to the config. For a rule with no steps, the user names
    /// them.
    void chainRequested(const cpt::ChainRule &rule);

    // These signals ask the workbench to save, since a panel writes no file itself.
    void csvRequested(const QString &title, const cpt::TableSource &source);
    void saveRequested(const QString &path, const QByteArray &contents);

protected:
    Panel(Queries &queries, Selection &selection, QWidget *parent);

    const Capture &capture() const { return *m_queries.capture(); }
    QString rangeWords(TimeRange range) const;

    /// Makes a table that the user can save.
    template <typename View = TableView>
    View *makeTable(const QString &accessibleName)
    {
        auto *view = new View(accessibleName);
        connect(view, &RowView::csvRequested, this, &Panel::csvRequested);
        return view;
    }

    /// Lets the lanes' filter also leave out the table's rows.
    void followFilter(TableView &table);

    /// Adds a bar of `choices` and a caption. Returns the column for the rest of the panel.
    QVBoxLayout *layOut(const QWidgetList &choices, QLabel &caption);

    Queries &m_queries;
    Selection &m_selection;
};

} // namespace cpt
