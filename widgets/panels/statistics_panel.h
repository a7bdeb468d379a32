#pragma once

#include "model/analysis/statistics.h"
#include "widgets/queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QLabel;

namespace cpt {

class TableView;

/// Timing and counters by task over the selected range. Activating a row goes to its worst job.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

signals:
    void wholeCaptureComputed(std::shared_ptr<const cpt::Statistics> statistics);

private:
    enum Topic { Whole, Range, WorstJob };

    void refresh();
    void present(std::shared_ptr<const Statistics> statistics);
    EntityId entityAt(const QModelIndex &index) const;
    void goToWorstJob(const QModelIndex &index);

    Queries &m_queries;
    Selection &m_selection;
    std::shared_ptr<const Capture> m_capture;
    std::vector<EntityId> m_lineup;
    std::shared_ptr<const Statistics> m_whole;
    std::shared_ptr<const Statistics> m_shown;
    QLabel *m_caption;
    TableView *m_table;
};

} // namespace cpt
