#include "widgets/controls.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStyle>

namespace cpt {

QVBoxLayout *makeColumn(QWidget &widget, const QWidgetList &parts)
{
    auto *column = new QVBoxLayout(&widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *part : parts)
        column->addWidget(part);
    return column;
}

QDialogButtonBox *makeButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

QFileDialog *askWhereToSave(QWidget *parent, const QString &title, const QString &filter,
                            const QString &suggestion, const QString &folder)
{
    auto *dialog = new QFileDialog(parent, title, folder, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    return openOnce(dialog);
}

void restyle(QWidget &widget)
{
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

bool takeEscape(QEvent &event, const std::function<void()> &act)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if ((!isPress && event.type() != QEvent::ShortcutOverride)
        || static_cast<QKeyEvent &>(event).key() != Qt::Key_Escape)
        return false;
    event.accept();
    if (isPress)
        act();
    return true;
}

void clearMenu(QMenu &menu)
{
    for (const QAction *action : menu.actions())
        delete action->menu();
    menu.clear();
}

} // namespace cpt
