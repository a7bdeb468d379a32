#pragma once

#include "widgets/objects/object_graph.h"
#include "widgets/panels/panel.h"

class QCheckBox;
class QStackedWidget;
class QTabBar;

namespace cpt {

class GraphView;
class ObjectHistory;

/// Shows the range's traffic as a table by object or as a graph, beside one object's history.
class ObjectsPanel final : public Panel {
    Q_OBJECT

public:
    ObjectsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Page : int { TablePage, GraphPage, EmptyPage };

    void followCapture(const CaptureChange &change) override;
    void arrange();
    void refresh();
    void followItem();
    void drawGraph();
    void showPage();
    GraphNode selectedNode() const;

    ObjectGraph m_whole;
    GraphNode m_centre; ///< The node of the graph that was last selected.
    bool m_stale = true;
    bool m_computing = false;
    std::optional<bool> m_wantsFocus; ///< Unset until the user has made a choice.

    QTabBar *m_tabs;
    QCheckBox *m_focus;
    QLabel *m_caption;
    QStackedWidget *m_pages;
    TableView *m_table;
    GraphView *m_graph;
    QLabel *m_empty;
    ObjectHistory *m_history;
};

} // namespace cpt
