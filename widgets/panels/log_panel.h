#pragma once

#include "widgets/panels/listing_panel.h"

class QLineEdit;

namespace cpt {

/// The lines of all logs in order, filtered by what is typed. The search box takes the focus.
class LogPanel final : public ListingPanel {
    Q_OBJECT

public:
    LogPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

private:
    void followCapture(const CaptureChange &change) override;
    void search();

    QLineEdit *m_search;
    bool m_isSearching = false;
};

} // namespace cpt
