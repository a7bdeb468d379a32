#pragma once

#include "model/analysis/tables/analyses.h"
#include "widgets/queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace cpt {

class TableView;

/// Any one analysis of the selected range. A figure that comes from one job leads to it.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    void showAnalysis(std::string_view key);
    std::string shownAnalysis() const;

signals:
    void wholeCaptureComputed(std::shared_ptr<const cpt::Statistics> statistics);

private:
    enum Topic { Whole, Table, Following };

    struct Result {
        TimeRange range;
        const Analysis *analysis;
        std::shared_ptr<const Statistics> statistics;
        ResultTable table;
    };

    void refresh();
    void present(Result result);
    void follow(const QModelIndex &index, bool orBestInRow);

    Queries &m_queries;
    Selection &m_selection;
    std::shared_ptr<const Capture> m_capture;
    std::shared_ptr<const Statistics> m_whole;
    std::pair<TimeRange, std::shared_ptr<const Statistics>> m_latest;
    QComboBox *m_choice;
    QLabel *m_caption;
    QLabel *m_empty;
    TableView *m_table;
};

} // namespace cpt
