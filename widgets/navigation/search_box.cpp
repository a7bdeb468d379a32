#include "widgets/navigation/search_box.h"

#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/panels/labels.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace cpt {

SearchBox::SearchBox(QWidget *parent)
    : QLineEdit(parent), m_names(new QStringListModel(this)), m_count(makePlainLabel(Tone::Muted))
{
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Find a task, object, event or bookmark (/)"));
    setToolTip(tr("Enter goes to the next match, and Shift+Enter to the previous"));
    setMinimumWidth(120);
    setMaximumWidth(340);
    addAction(themedIcon("search"), LeadingPosition);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(m_count, 0, Qt::AlignRight);
    m_count->setAttribute(Qt::WA_TransparentForMouseEvents);

    auto *names = new QCompleter(m_names, this);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setFilterMode(Qt::MatchContains);
    names->setMaxVisibleItems(10);
    setCompleter(names);
    connect(names->popup(), &QAbstractItemView::clicked, this,
            [this] { emit stepped(Direction::Later); });
}

void SearchBox::setNames(const QStringList &names)
{
    if (names != m_names->stringList())
        m_names->setStringList(names);
}

void SearchBox::setCount(std::optional<std::int64_t> matches)
{
    if (!matches)
        m_count->clear();
    else
        m_count->setText(*matches == 0 ? tr("none found")
                                       : tr("%1 found").arg(text::amount(*matches)));
    setTextMargins(0, 0, matches ? m_count->sizeHint().width() + 8 : 0, 0);
}

bool SearchBox::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        emit focused();
    // Escape would otherwise clear the selection, which is what was just found.
    const auto dismiss = [this] {
        completer()->popup()->hide();
        emit dismissed();
    };
    return takeEscape(*event, dismiss) || QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QLineEdit::keyPressEvent(event);
    completer()->popup()->hide();
    event->accept();
    emit stepped(event->modifiers() & Qt::ShiftModifier ? Direction::Earlier : Direction::Later);
}

} // namespace cpt
