#pragma once

#include "model/analysis/checks/comparison.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/picker.h"

namespace cpt {

/// Shows what changed between a whole baseline capture and the open capture's selected range.
class ComparisonPanel final : public Panel {
    Q_OBJECT

public:
    ComparisonPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    void setBaseline(Queries *baseline) override;

private:
    enum Topic { Baseline, Comparing };
    enum Table : int { Changes, Limits, Unmatched };

    struct Result {
        std::optional<Comparison> comparison;
        QString caption;
    };

    void followCapture(const CaptureChange &change) override;
    void readBaseline(Queries &baseline);
    void refresh();
    void present(Result result);
    void showTable();
    void follow(const QModelIndex &index);

    ComparedRun m_before;
    std::optional<Comparison> m_comparison;
    Picker *m_choice;
    QLabel *m_caption;
    TableView *m_table;
};

} // namespace cpt
