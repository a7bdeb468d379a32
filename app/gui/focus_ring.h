#pragma once

#include "widgets/navigation/overlay.h"

#include <QFocusEvent>

namespace cpt {

/// Outlines a widget that has no focus mark of its own, after Tab has given it the focus.
class FocusRing : public Overlay {
public:
    explicit FocusRing(QWidget &target)
        : Overlay(target, [&target](QPainter &painter) {
              painter.setPen(QPen(target.palette().highlight(), 3));
              painter.drawRect(QRectF(target.rect()));
          })
    {
        hide();
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
            raise();
        } else if (event->type() == QEvent::FocusOut) {
            hide();
        }
        return Overlay::eventFilter(watched, event);
    }
};

} // namespace cpt
