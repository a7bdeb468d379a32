#pragma once

#include <QFocusEvent>
#include <QPainter>
#include <QWidget>

namespace cpt {

/// Outlines a widget that has no mark of its own, from when the keyboard brings the focus to it.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget *target) : QWidget(target)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        target->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
            raise();
        } else if (event->type() == QEvent::FocusOut) {
            hide();
        } else if (event->type() == QEvent::Resize) {
            resize(parentWidget()->size());
        }
        return false;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRect(QRectF(rect()));
    }
};

} // namespace cpt
