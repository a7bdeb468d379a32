#pragma once

#include <QTableView>

namespace cpt {

/// How every table looks. Its rows can be selected and copied.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(const QString &accessibleName, QWidget *parent = nullptr);

    enum class Fit : std::uint8_t { Exactly, OnlyWider };
    void fitColumns(Fit fit);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void copySelectedRows() const;
};

} // namespace cpt
