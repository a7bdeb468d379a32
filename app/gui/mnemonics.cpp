#include "app/gui/mnemonics.h"

#include <QMenu>

namespace cpt {
namespace {

/// Returns the index of the letter that an ampersand marks, or -1 if there is none.
qsizetype markedIn(const QString &title)
{
    for (qsizetype at = 0; at + 1 < title.size(); ++at) {
        if (title[at] == u'&' && title[++at] != u'&')
            return at;
    }
    return -1;
}

void separate(const QMenu &menu)
{
    QString taken;
    const auto take = [&](QChar letter) {
        const bool free = letter.isLetterOrNumber() && !taken.contains(letter, Qt::CaseInsensitive);
        taken += letter;
        return free;
    };
    QList<QAction *> clashing;
    for (QAction *action : menu.actions()) {
        if (const qsizetype at = markedIn(action->text()); at >= 0 && !take(action->text().at(at)))
            clashing << action;
    }
    for (QAction *action : clashing) {
        QString title = action->text();
        title.remove(markedIn(title) - 1, 1);
        if (const auto free = std::find_if(title.cbegin(), title.cend(), take);
            free != title.cend())
            title.insert(free - title.cbegin(), u'&');
        action->setText(title);
    }
}

} // namespace

void keepMnemonicsApart(QMenu &menu)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu] { separate(menu); });
    for (const QAction *action : menu.actions()) {
        if (QMenu *below = action->menu())
            keepMnemonicsApart(*below);
    }
}

} // namespace cpt
