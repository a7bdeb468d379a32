#pragma once

#include "model/analysis/tables/analyses.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/picker.h"

namespace cpt {

/// Shows a chosen analysis of the selected range. A figure that comes from one job links to it.
class StatisticsPanel final : public Panel {
    Q_OBJECT

public:
    StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    void showAnalysis(std::string_view key);

private:
    struct Result {
        TimeRange range;
        const Analysis *analysis;
        std::shared_ptr<const Statistics> statistics;
        ResultTable table;
    };

    void followCapture(const CaptureChange &change) override;
    void refresh();
    void present(Result result);
    void follow(const QModelIndex &index, bool orBestInRow);

    std::pair<TimeRange, std::shared_ptr<const Statistics>> m_latest;
    Picker *m_choice;
    QLabel *m_caption;
    QLabel *m_empty;
    TableView *m_table;
};

} // namespace cpt
