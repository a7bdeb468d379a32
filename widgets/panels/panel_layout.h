#pragma once

#include <QBoxLayout>
#include <QLabel>

namespace cpt {

/// Gives a panel of the drawer its bar of `choices` and a caption. The rest goes in the result.
inline QVBoxLayout *layOutPanel(QWidget &panel, const QWidgetList &choices, QLabel &caption)
{
    caption.setWordWrap(true);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 5, 8, 5);
    bar->setSpacing(10);
    for (QWidget *choice : choices)
        bar->addWidget(choice);
    bar->addWidget(&caption, 1);

    auto *layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    return layout;
}

} // namespace cpt
