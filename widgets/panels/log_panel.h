#pragma once

#include "widgets/panels/listing_panel.h"

class QLineEdit;

namespace cpt {

/// Lists the lines of all logs in order, filtered by the search box, which takes the focus.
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
