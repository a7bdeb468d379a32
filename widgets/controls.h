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

/// Opens a dialog that emits fileSelected(). A name without a suffix gets `suggestion`'s suffix.
QFileDialog *askWhereToSave(QWidget *parent, const QString &title, const QString &filter,
                            const QString &suggestion, const QString &folder = {});

/// Applies the style sheet again, after a change to a property that its selectors use.
void restyle(QWidget &widget);

/// If `event` is a press or shortcut override of Esc, keeps it from the window's shortcut and
/// returns true. Calls `act` on a press.
bool takeEscape(QEvent &event, const std::function<void()> &act);

/// Clears `menu` and, unlike QMenu::clear(), also deletes its submenus.
void clearMenu(QMenu &menu);

} // namespace cpt
