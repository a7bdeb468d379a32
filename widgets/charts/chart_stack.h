#pragma once

#include "widgets/charts/chart_pane.h"

class QMenu;

namespace cpt {

/// Shows the chart over time with whatever the user adds: further tasks in the same chart, and
/// further counters and signals in charts below it. All of them zoom together.
class ChartStack : public QWidget {
    Q_OBJECT

public:
    ChartStack(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// The first pane is always there.
    const std::vector<ChartPane *> &panes() const { return m_panes; }
    void setRequest(const std::optional<ChartRequest> &request);

    /// Sets the baseline of the panes that are added from now on.
    void setBaseline(Queries *baseline) { m_baseline = baseline; }

    void followCapture(const CaptureChange &change);

    /// Lists all that can be added, and ticks what is.
    void fillMenu(QMenu &menu);

signals:
    void paneAdded(cpt::ChartPane *pane);
    void choiceChanged();

private:
    template <typename Item>
    void addChoice(QMenu &menu, const QString &title, std::vector<Item> &chosen, Item item);
    void addPane();

    Queries &m_queries;
    Selection &m_selection;
    Queries *m_baseline = nullptr;
    std::vector<ChartPane *> m_panes;
    std::vector<EntityId> m_tasks;
    std::vector<Metric> m_metrics;
    std::vector<ChannelId> m_signals;
};

} // namespace cpt
