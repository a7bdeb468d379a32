#pragma once

#include "widgets/panels/panel.h"

namespace cpt {

class SummaryListView;

/// Says at a glance whether the capture can be trusted, what is wrong, and what is worth a look.
class SummaryPanel final : public Panel {
    Q_OBJECT

public:
    SummaryPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Topic : int { Figures, Causes };

    void followCapture(const CaptureChange &change) override;
    void refresh();
    void askForCauses(TimeRange range, const std::shared_ptr<const Statistics> &statistics);
    void follow(const Link &link);

    bool m_isStale = true;
    std::shared_ptr<const Statistics> m_shown;
    QLabel *m_verdict;
    QLabel *m_trust;
    QLabel *m_status;
    SummaryListView *m_causes;
    SummaryListView *m_busiest;
    SummaryListView *m_margins;
    SummaryListView *m_responses;
    SummaryListView *m_loads;
    SummaryListView *m_wakeups;
};

} // namespace cpt
