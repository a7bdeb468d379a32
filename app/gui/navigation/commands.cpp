#include "app/gui/navigation/commands.h"

#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/timeline/timeline_input.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace cpt {
namespace {

struct KeySheet {
    Q_DECLARE_TR_FUNCTIONS(KeySheet)
};

QString titleOf(const QAction &action)
{
    static const QRegularExpression mnemonic(QStringLiteral("\\(&[^&]\\)|&(.)"));
    return action.text().replace(mnemonic, QStringLiteral("\\1"));
}

QString keysOf(const QAction &action)
{
    QStringList keys;
    for (const QKeySequence &key : action.shortcuts())
        keys << key.toString(QKeySequence::NativeText);
    return keys.join(KeySheet::tr(" or "));
}

void collect(QMenu &menu, const QString &top, const QString &prefix, QList<MenuCommand> &commands)
{
    emit menu.aboutToShow(); // Some menus fill themselves only when they are about to show.
    for (QAction *action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString title = prefix + titleOf(*action);
        if (!action->menu())
            commands << MenuCommand{action, top, title, keysOf(*action)};
        else if (action->isEnabled())
            collect(*action->menu(), top, title + QStringLiteral(" › "), commands);
    }
}

struct Line {
    QString group;
    QString effect;
    QString input;
};

QList<Line> linesOf(QMenuBar &menus)
{
    QList<Line> lines;
    for (const MenuCommand &command : commandsIn(menus)) {
        if (!command.keys.isEmpty())
            lines << Line{command.menu, QString(command.title).remove(u'…'), command.keys};
    }
    for (const auto &[effect, input] : TimelineInput::gestures())
        lines << Line{KeySheet::tr("Mouse"), effect, input};
    return lines;
}

} // namespace

QList<MenuCommand> commandsIn(QMenuBar &menus)
{
    QList<MenuCommand> commands;
    for (const QAction *top : menus.actions()) {
        if (top->menu())
            collect(*top->menu(), titleOf(*top), {}, commands);
    }
    return commands;
}

void showKeySheet(QMenuBar &menus)
{
    constexpr qsizetype columns = 3;
    auto *sheet = new QDialog(menus.window());
    sheet->setWindowTitle(KeySheet::tr("Keys and Mouse"));
    auto *page = new QVBoxLayout(sheet);
    page->setContentsMargins(24, 8, 24, 16);
    page->setSizeConstraint(QLayout::SetFixedSize);
    auto *row = new QHBoxLayout;
    row->setSpacing(40);
    page->addLayout(row);

    // The lines run down the columns. A group that continues in a new column repeats its heading.
    const QList<Line> lines = linesOf(menus);
    const qsizetype linesInColumn = (lines.size() + columns - 1) / columns;
    QGridLayout *grid = nullptr;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const Line &line = lines[index];
        const bool beginsColumn = index % linesInColumn == 0;
        if (beginsColumn) {
            grid = new QGridLayout;
            grid->setAlignment(Qt::AlignTop);
            grid->setHorizontalSpacing(20);
            grid->setVerticalSpacing(4);
            row->addLayout(grid);
        }
        if (beginsColumn || line.group != lines[index - 1].group) {
            QLabel *heading = makeHeading(line.group);
            heading->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0);
        }
        const int place = grid->rowCount();
        grid->addWidget(makePlainLabel(Tone::Muted, line.effect), place, 0);
        grid->addWidget(makePlainLabel(Tone::Normal, line.input), place, 1, Qt::AlignRight);
    }

    page->addWidget(makeButtons(*sheet, QDialogButtonBox::Close));
    openOnce(sheet);
}

} // namespace cpt
