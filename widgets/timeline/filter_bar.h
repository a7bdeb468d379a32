#pragma once

#include "widgets/timeline/timeline_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace cpt {

/// Edits a TimelineView's filter. The bar stays visible for as long as the filter is set.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(Queries &queries, Selection &selection, TimelineView &view,
              QWidget *parent = nullptr);

    /// Shows the bar, ready for typing.
    void open();

protected:
    bool event(QEvent *event) override;

private:
    void apply();
    void findLanes();
    void setFound(std::optional<std::set<Lane>> found);
    void follow();
    void dismiss();

    Queries &m_queries;
    Selection &m_selection;
    TimelineView &m_view;
    QLineEdit *m_pattern;
    QComboBox *m_kind;
    QCheckBox *m_active;
    QCheckBox *m_violating;
    QLabel *m_count;
};

} // namespace cpt
