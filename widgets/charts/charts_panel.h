#pragma once

#include "widgets/charts/chart_file.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/picker.h"

class QAction;
class QMenu;

namespace cpt {

class ChartPane;
class ChartStack;

/// Shows the charts of one task over the selected range, with pickers that choose their content.
class ChartsPanel final : public Panel {
    Q_OBJECT

public:
    ChartsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// Shows the baseline's chart beside each chart, or removes those charts if `baseline` is null.
    void setBaseline(Queries *baseline) override;

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void followCapture(const CaptureChange &change) override;
    QLayout *makeBar();
    QWidget *makePanes();
    void adopt(ChartPane *pane);
    void listTasks(EntityId chosen);
    void listMetrics();
    void chooseFirstTask();
    void followSelection();
    void refresh();
    void showStatus();
    void addSaveActions(QMenu &menu, const ChartPane &pane);
    void save(const ChartPane &pane, ChartFormat format);

    std::vector<Metric> m_metrics;
    Picker *m_task;
    Picker *m_metric;
    Picker *m_counter;
    Picker *m_shown;
    QLabel *m_caption;
    QAction *m_resetZoom;
    QWidget *m_content;
    QLabel *m_empty; ///< Shown instead of m_content if the capture has no tasks.
    ChartStack *m_stack;
    std::vector<ChartPane *> m_panes; ///< These include the stack's.
};

} // namespace cpt
