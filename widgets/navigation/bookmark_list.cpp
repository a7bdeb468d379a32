#include "widgets/navigation/bookmark_list.h"

#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QPushButton>
#include <QTreeWidget>

namespace cpt {

BookmarkList::BookmarkList(Markers &markers, const Queries &queries, QWidget *parent)
    : QDialog(parent),
      m_markers(markers),
      m_queries(queries),
      m_list(new QTreeWidget),
      m_emptyHint(makePlainLabel(Tone::Muted, tr("No bookmarks yet. Press M on the timeline.")))
{
    setWindowTitle(tr("Bookmarks"));
    resize(560, 300);
    m_list->setAccessibleName(tr("Bookmarks"));
    m_list->setHeaderLabels({tr("Time"), tr("Length"), tr("Note")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_emptyHint, 0, Qt::AlignCenter);

    auto *buttons = makeButtons(*this, QDialogButtonBox::Close);
    const auto add = [&](const QString &title, auto act) {
        QPushButton *button = buttons->addButton(title, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (const int row = m_list->currentIndex().row(); row >= 0)
                act(Bookmark(m_markers.bookmarks()[static_cast<std::size_t>(row)]));
        });
        m_buttons << button;
        return button;
    };
    QPushButton *visit =
        add(tr("&Go To"), [this](const Bookmark &each) { emit m_markers.visitRequested(each); });
    add(tr("Edit…"), [this](const Bookmark &each) {
        emit m_markers.noteRequested(each);
    })->setShortcut(Qt::Key_F2);
    add(tr("Delete"), [this](const Bookmark &each) {
        m_markers.edit({.before = each});
    })->setShortcut(QKeySequence::Delete);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_list);
    column->addWidget(buttons);
    visit->setDefault(true);

    connect(m_list, &QTreeWidget::doubleClicked, visit, &QPushButton::click);
    connect(&markers, &Markers::bookmarksChanged, this, &BookmarkList::fill);
    fill();
    m_list->setFocus();
}

void BookmarkList::fill()
{
    const int row = std::max(m_list->currentIndex().row(), 0);
    const TimeScale scale = m_queries.capture()->timeScale();
    m_list->clear();
    for (const auto &[span, note] : m_markers.bookmarks())
        new QTreeWidgetItem(
            m_list,
            {text::instant(span.start, scale),
             span.end > span.start ? text::exactDuration(span.length(), scale) : QString(),
             text::from(note)});
    for (const int column : {0, 1}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + 16);
    }

    const int count = m_list->topLevelItemCount();
    m_list->setCurrentItem(m_list->topLevelItem(std::min(row, count - 1)));
    m_emptyHint->setVisible(count == 0);
    for (QWidget *button : m_buttons)
        button->setEnabled(count > 0);
}

} // namespace cpt
