#pragma once

#include "widgets/panels/listing_model.h"
#include "widgets/panels/panel.h"

namespace cpt {

/// A Listing of any length, read as it is scrolled. It goes to what is selected elsewhere, and
/// the row chosen in it is revealed on the timeline.
class ListingPanel : public Panel {
    Q_OBJECT

protected:
    ListingPanel(const QString &accessibleName, Queries &queries, Selection &selection,
                 QWidget *parent);

    /// Shows `listing` from the selection on. `summary` opens the caption.
    void setListing(std::shared_ptr<const Listing> listing, const QString &summary = {});

    /// Stays at the same time in a changed capture, of which `listing` lists the same as before.
    /// It may be null, if setListing() is to follow.
    void carryOver(const CaptureChange &change, std::shared_ptr<const Listing> listing);
    const std::shared_ptr<const Listing> &listing() const { return m_listing; }

    /// Puts a filter above the table.
    void addControl(QWidget *control);

    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Surroundings;

    /// The row that shows `item`, or else the first from `place` on.
    struct Target {
        RowPosition place = RowPosition::first();
        Inspection item;
    };

    void followItem();
    void followRange();
    void goTo(Target target);
    void present(Surroundings surroundings);
    void readAhead();
    void extend(Page page, Direction direction);
    void choose(const QModelIndex &index);
    void describe();

    std::shared_ptr<const Listing> m_listing;
    QString m_summary;
    ListingModel *m_model;
    RowView *m_table;
    QLabel *m_caption;
    QBoxLayout *m_bar;

    Target m_target;
    bool m_stale = true;    ///< the target changed while the panel was hidden
    bool m_reading = false; ///< rows are on their way, or are being put in
    bool m_choosing = false;
};

} // namespace cpt
