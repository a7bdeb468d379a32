#include "app/gui/settings/name_edit.h"

#include "widgets/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>

namespace cpt {

NameEdit::NameEdit(const KeyField &field, QWidget *parent)
    : QLineEdit(parent),
      m_byWord(field.kind == KeyField::Kind::Formula),
      m_isChoice(field.kind == KeyField::Kind::Choice),
      m_names(new QStringListModel(field.completions, this)),
      m_completer(new QCompleter(m_names, this))
{
    setPlaceholderText(field.hint);
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(14);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &NameEdit::take);
    connect(this, &QLineEdit::textEdited, this, [this] { suggest(false); });
    if (m_isChoice) {
        QAction *list = addAction(themedIcon("down"), TrailingPosition);
        list->setText(tr("List the choices"));
        connect(list, &QAction::triggered, this, [this] {
            setFocus();
            suggest(true);
        });
    }
}

void NameEdit::setCompletions(const QStringList &names)
{
    if (names != m_names->stringList())
        m_names->setStringList(names);
}

void NameEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down)
        suggest(true);
    else
        QLineEdit::keyPressEvent(event);
}

int NameEdit::wordStart() const
{
    const auto isInWord = [](QChar letter) {
        return letter.isLetterOrNumber() || letter == u'_' || letter == u'`';
    };
    int start = m_byWord ? cursorPosition() : 0;
    while (start > 0 && isInWord(text().at(start - 1)))
        --start;
    return start;
}

void NameEdit::suggest(bool evenIfEmpty)
{
    const QString word = m_byWord ? text().left(cursorPosition()).mid(wordStart()) : text();
    m_completer->setCompletionPrefix(m_isChoice && evenIfEmpty ? QString() : word);
    const bool isNumber = m_byWord && !word.isEmpty() && word.front().isDigit();
    const bool needsNone = word.isEmpty() || isNumber || m_names->stringList().contains(word);
    if (m_completer->completionCount() == 0 || (needsNone && !evenIfEmpty))
        return m_completer->popup()->hide();
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void NameEdit::take(const QString &name)
{
    if (m_byWord)
        setSelection(wordStart(), cursorPosition() - wordStart());
    else
        selectAll();
    insert(name);
}

} // namespace cpt
