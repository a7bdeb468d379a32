#pragma once

#include "widgets/panels/panel.h"

namespace cpt {

/// Shows each core's load over the selected range, stacked by task. A click goes to that time.
class LoadPanel final : public Panel {
    Q_OBJECT

public:
    LoadPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    class View;

    void followCapture(const CaptureChange &change) override;
    void refresh();

    bool m_isStale = true;
    QLabel *m_caption;
    View *m_view;
};

} // namespace cpt
