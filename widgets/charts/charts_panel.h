#pragma once

#include "model/analysis/history.h"
#include "widgets/queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace cpt {

/// The selected task's execution time and counters, job by job, side by side. A click on a point
/// goes to that job.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    ChartsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Topic { Histories, Jobs };

    void refresh();
    void present(const History &history);
    void goToJob(Time start);

    Queries &m_queries;
    Selection &m_selection;
    std::shared_ptr<const Capture> m_capture;
    EntityId m_entity = EntityId::None;
    TimeRange m_range;
    QLabel *m_caption;
    QScrollArea *m_charts;
};

} // namespace cpt
