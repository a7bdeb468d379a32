#pragma once

#include <QEvent>
#include <QPainter>
#include <QWidget>

namespace cpt {

/// Covers a widget transparently, and is repainted with it. Mouse events pass through.
class Overlay : public QWidget {
public:
    Overlay(QWidget &under, std::function<void(QPainter &)> paint)
        : QWidget(&under), m_paint(std::move(paint))
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(under.size());
        under.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            resize(parentWidget()->size());
        return false;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        m_paint(painter);
    }

private:
    std::function<void(QPainter &)> m_paint;
};

} // namespace cpt
