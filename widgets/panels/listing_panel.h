#pragma once

#include "widgets/panels/listing_model.h"
#include "widgets/panels/panel.h"

namespace cpt {

/// Shows a Listing of any length, and reads it as it is scrolled. The panel scrolls to what is
/// selected elsewhere, and reveals its chosen row on the timeline.
class ListingPanel : public Panel {
    Q_OBJECT

protected:
    ListingPanel(const QString &accessibleName, Queries &queries, Selection &selection,
                 QWidget *parent);

    /// Shows `listing`, starting at the selection. The caption starts with `summary`.
    void setListing(std::shared_ptr<const Listing> listing, const QString &summary = {});

    /// Keeps the position in time after a change of capture. `listing` is the new capture's version
    /// of the current listing. It may be null if setListing() is to follow.
    void carryOver(const CaptureChange &change, std::shared_ptr<const Listing> listing);
    const std::shared_ptr<const Listing> &listing() const { return m_listing; }

    /// Puts a filter above the table.
    void addControl(QWidget *control);

    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Surroundings;

    /// Identifies the row that shows `item`, or else the first row at or after `place`.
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
    bool m_stale = true;    ///< Whether the target changed while the panel was hidden.
    bool m_reading = false; ///< Whether rows are being read or inserted.
    bool m_choosing = false;
};

} // namespace cpt
