#include "widgets/panels/card.h"

#include "widgets/panels/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cpt {

QPushButton *makeCard(const QString &title, const QString &description, int width,
                      Qt::Orientation orientation)
{
    auto *button = new QPushButton;
    button->setObjectName(QStringLiteral("card"));
    button->setAccessibleName(title);
    button->setCursor(Qt::PointingHandCursor);

    const bool isRow = orientation == Qt::Horizontal;
    auto *layout =
        new QBoxLayout(isRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, button);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(isRow ? 16 : 2);
    for (const auto &[tone, words] : {std::pair(Tone::Normal, title), {Tone::Muted, description}}) {
        QLabel *label =
            makePlainLabel(tone, button->fontMetrics().elidedText(words, Qt::ElideMiddle, width));
        if (tone == Tone::Normal)
            label->setFont(scaledFont(button->font(), 1, QFont::DemiBold));
        else
            label->setMinimumWidth(1);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label, tone == Tone::Muted && isRow ? 1 : 0);
    }
    button->setFixedHeight(layout->sizeHint().height());
    return button;
}

} // namespace cpt
