#pragma once

#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"
#include "widgets/selection.h"

namespace cpt {

/// A page of the drawer. It lasts as long as the workbench, and so must follow each new capture.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// Maps the ids that the panel holds, drops what no longer holds, and asks again. The drawer
    /// calls this at each change, and the panel's own constructor for the first capture.
    virtual void followCapture(const CaptureChange &change) = 0;

    /// Gives it another capture to compare with. The one before may be gone by then.
    virtual void setBaseline(Queries * /*baseline*/) {}

signals:
    // A panel writes no file itself.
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

    /// Gives the panel a bar of `choices` and a caption. The rest goes into the result.
    QVBoxLayout *layOut(const QWidgetList &choices, QLabel &caption);

    Queries &m_queries;
    Selection &m_selection;
};

} // namespace cpt
