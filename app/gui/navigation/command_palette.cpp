#include "app/gui/navigation/command_palette.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace cpt {

CommandPalette::CommandPalette(QMenuBar &menus)
    : QDialog(menus.window()), m_commands(commandsIn(menus)), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Commands"));
    resize(600, 400);
    m_commands.removeIf([](const MenuCommand &each) { return !each.action->isEnabled(); });

    auto *field = new QLineEdit;
    field->setAccessibleName(tr("Command"));
    field->setPlaceholderText(tr("Type a command"));
    field->setTextMargins(4, 4, 4, 4);
    field->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusProxy(field);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto *column = new QVBoxLayout(this);
    column->addWidget(field);
    column->addWidget(m_list);
    connect(field, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(field, &QLineEdit::returnPressed, this, &CommandPalette::run);
    connect(m_list, &QTreeWidget::clicked, this, &CommandPalette::run);
    filter({});
}

bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
        || key == Qt::Key_PageDown)
        return QCoreApplication::sendEvent(m_list, event);
    return QDialog::eventFilter(watched, event);
}

void CommandPalette::filter(const QString &text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    m_listed = m_commands;
    m_listed.removeIf([&](const MenuCommand &each) {
        return std::any_of(words.begin(), words.end(), [&](const QString &word) {
            return !(each.menu + u' ' + each.title).contains(word, Qt::CaseInsensitive);
        });
    });
    std::stable_partition(m_listed.begin(), m_listed.end(), [&](const MenuCommand &each) {
        return each.title.startsWith(text.trimmed(), Qt::CaseInsensitive);
    });

    const QColor muted = Theme::matching(palette()).mutedText;
    m_list->clear();
    for (const MenuCommand &command : std::as_const(m_listed)) {
        const bool checked = command.action && command.action->isChecked();
        auto *item = new QTreeWidgetItem(
            m_list,
            {command.menu + u' ', checked ? command.title + QStringLiteral(" ✓") : command.title,
             command.keys + u' '});
        item->setForeground(0, muted);
        item->setForeground(2, muted);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(1, {0, fontMetrics().height() + 8});
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::run()
{
    QAction *action = m_listed.value(m_list->currentIndex().row()).action;
    if (!action)
        return;
    accept();
    // The command is queued until the palette has closed, since it may open a dialog of its own.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace cpt
