#pragma once

#include "widgets/charts/chart_file.h"
#include "widgets/queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QMenu;

namespace cpt {

class ChartPane;

/// The charts of one task over the selected range, with the pickers that say what they show.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    ChartsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// Puts the same chart of another capture beside each. Call it with null before that one goes.
    void setComparison(Queries *other);

signals:
    /// The panel writes no file itself.
    void saveRequested(const QString &path, const QByteArray &contents);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QLayout *makeBar();
    QWidget *makePanes();
    void fillPickers();
    void followSelection();
    void refresh();
    void showStatus();
    void addSaveActions(QMenu &menu, const ChartPane &pane);
    void save(const ChartPane &pane, ChartFormat format);

    Queries &m_queries;
    Selection &m_selection;
    std::shared_ptr<const Capture> m_capture;
    std::vector<Metric> m_metrics;
    QComboBox *m_task;
    QComboBox *m_metric;
    QComboBox *m_counter;
    QComboBox *m_shown;
    QLabel *m_caption;
    QAction *m_resetZoom;
    std::vector<ChartPane *> m_panes;
};

} // namespace cpt
