#pragma once

#include "model/analysis/query/configured_store.h"

#include <QLineEdit>

class QLabel;
class QStringListModel;

namespace cpt {

/// Takes the search text in the toolbar, offers names, and shows the match count at its right end.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget *parent = nullptr);

    void setNames(const QStringList &names);
    void setCount(std::optional<std::int64_t> matches);

signals:
    void focused();
    void stepped(cpt::Direction direction);
    void dismissed();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QStringListModel *m_names;
    QLabel *m_count;
};

} // namespace cpt
