#pragma once

#include "widgets/profile/flames.h"

#include <QAbstractScrollArea>

namespace cpt {

/// Shows an interactive flame graph. A click or an arrow key chooses a call, a double click or
/// Enter zooms to it, and Backspace zooms out.
class FlameView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FlameView(QWidget *parent = nullptr);

    void setProfile(std::shared_ptr<const Profile> profile, std::shared_ptr<const Capture> capture);
    void mark(std::optional<std::size_t> function);

    const Flames &flames() const { return m_flames; }

signals:
    void functionChosen(std::size_t function);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void zoomTo(std::size_t node);
    void choose(std::size_t node);
    std::size_t sibling(int step) const;
    const Flames::Box *boxUnder(QPointF position) const;
    QString describe(std::size_t node) const;
    QString toolTipOf(std::size_t node) const;

    std::shared_ptr<const Capture> m_capture;
    std::shared_ptr<const Profile> m_profile;
    Flames m_flames;
    /// Narrowing the view never lowers this height, or a scroll bar could come and go for ever.
    double m_height = 0;
    std::size_t m_zoomed = 0;
    std::size_t m_current = 0;
    std::optional<std::size_t> m_marked;
};

} // namespace cpt
