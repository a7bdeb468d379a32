#pragma once

#include "widgets/navigation/markers.h"
#include "widgets/queries.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace cpt {

/// Lists all bookmarks, for the user to visit, edit and delete. It can stay open beside the window.
class BookmarkList : public QDialog {
    Q_OBJECT

public:
    BookmarkList(Markers &markers, const Queries &queries, QWidget *parent);

private:
    void fill();

    Markers &m_markers;
    const Queries &m_queries;
    QTreeWidget *m_list;
    QLabel *m_emptyHint;
    QList<QWidget *> m_buttons;
};

} // namespace cpt
