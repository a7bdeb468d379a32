#pragma once

#include "widgets/panels/listing_panel.h"

namespace cpt {

/// Lists the operations on the object that was last selected.
class ObjectHistory final : public ListingPanel {
    Q_OBJECT

public:
    ObjectHistory(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// The panel that holds this one calls this, also for the first capture.
    void followCapture(const CaptureChange &change) override;

    /// Returns None until an object has been selected.
    ObjectId object() const { return m_object; }

private:
    void followObject();

    ObjectId m_object = ObjectId::None;
    QLabel *m_title;
};

} // namespace cpt
