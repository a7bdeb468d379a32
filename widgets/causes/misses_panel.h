#pragma once

#include "model/analysis/explain/misses.h"
#include "widgets/panels/panel.h"

namespace cpt {

/// Lists the causes of all late jobs, and beside them the jobs of the chosen cause.
class MissesPanel final : public Panel {
    Q_OBJECT

public:
    MissesPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Result {
        Misses misses;
        QString verdict; ///< This is empty if the groups say it all.
    };

    void followCapture(const CaptureChange &change) override;
    void invalidate();
    void refresh();
    void present(Result result);
    void chooseGroup(int row, bool goesThere);
    void followSelection();

    Misses m_misses;
    bool m_isStale = true;
    bool m_isFollowing = false; ///< Whether the selection, and not the user, is moving the rows.
    std::optional<std::size_t> m_group;

    QLabel *m_caption;
    TableView *m_groups;
    TableView *m_jobs;
};

} // namespace cpt
