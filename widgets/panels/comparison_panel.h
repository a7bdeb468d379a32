#pragma once

#include "model/analysis/checks/comparison.h"
#include "widgets/queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace cpt {

class TableView;

/// What changed from all of a baseline capture to the selected range of the open one.
class ComparisonPanel : public QWidget {
    Q_OBJECT

public:
    ComparisonPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    void setBaseline(Queries &baseline);

    /// Spares computing them again. Nothing is compared until they are there.
    void setWholeStatistics(std::shared_ptr<const Statistics> statistics);

    /// Nothing until a comparison with it has worked.
    std::optional<ComparedRun> baseline() const
    {
        return m_comparison ? std::optional(m_before) : std::nullopt;
    }

private:
    enum Topic { Baseline, Comparing, Following };
    enum Table { Changes, Limits, Unmatched };

    struct Result {
        std::optional<Comparison> comparison;
        QString caption;
    };

    void refresh();
    void present(Result result);
    void showTable();
    void follow(const QModelIndex &index);

    Queries &m_queries;
    Selection &m_selection;
    ComparedRun m_before;
    std::shared_ptr<const Statistics> m_whole;
    std::optional<Comparison> m_comparison;
    QComboBox *m_choice;
    QLabel *m_caption;
    TableView *m_table;
};

} // namespace cpt
