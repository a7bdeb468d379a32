#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>

class QMenu;

// These are the steps that the layouts, dialogs and menus of the window have in common.
namespace cpt {

/// Gives `widget` a column with no margins and no spacing.
QVBoxLayout *makeColumn(QWidget &widget, const QWidgetList &parts = {});

/// Makes buttons that accept and reject `dialog`.
QDialogButtonBox *makeButtons(QDialog &dialog, QDialogButtonBox::StandardButtons buttons);

/// Opens `dialog`, which deletes itself when it closes. Unlike exec(), this returns at once, so the
/// dialog's parent may safely go meanwhile.
template <typename Dialog>
Dialog *openOnce(Dialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Opens a dialog that ends in fileSelected(). A name without a suffix gets that of `suggestion`.
QFileDialog *askWhereToSave(QWidget *parent, const QString &title, const QString &filter,
                            const QString &suggestion, const QString &folder = {});

/// Applies the style sheet again, after a change of what its selectors look at.
void restyle(QWidget &widget);

/// If `event` is about Esc, this keeps it from the window's shortcut and returns true. It calls
/// `act` when the key is pressed.
bool takeEscape(QEvent &event, const std::function<void()> &act);

/// Unlike QMenu::clear(), this also deletes the submenus.
void clearMenu(QMenu &menu);

} // namespace cpt
