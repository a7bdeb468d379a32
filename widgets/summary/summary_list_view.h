#pragma once

#include "widgets/summary/summary_line.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace cpt {

/// Shows a list under its title, and hides while the list is empty. A line is chosen by a click or
/// with Enter.
class SummaryListView : public QWidget {
    Q_OBJECT

public:
    explicit SummaryListView(const QString &name, QWidget *parent = nullptr);

    const SummaryList &list() const { return m_list; }
    void setList(SummaryList list);

signals:
    void chosen(const cpt::Link &link);

private:
    class Delegate;

    SummaryList m_list;
    QLabel *m_title;
    QLabel *m_key;
    QListWidget *m_lines;
};

} // namespace cpt
