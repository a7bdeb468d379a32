#include "widgets/summary/summary_list_view.h"

#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cpt {

class SummaryListView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(SummaryListView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme theme = Theme::matching(m_view.palette());
        painter->save();
        if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme.tint(theme.accent, 0.13));
        painter->setFont(option.font);
        paintSummaryLine(*painter, option.rect,
                         m_view.m_list.lines[static_cast<std::size_t>(index.row())], theme);
        painter->restore();
    }

private:
    const SummaryListView &m_view;
};

SummaryListView::SummaryListView(const QString &name, QWidget *parent)
    : QWidget(parent),
      m_title(makeHeading({})),
      m_key(makePlainLabel(Tone::Muted)),
      m_lines(new QListWidget)
{
    m_title->setMinimumWidth(1);
    m_key->setMinimumWidth(1);
    m_lines->setObjectName(QStringLiteral("lines"));
    m_lines->setAccessibleName(name);
    m_lines->setItemDelegate(new Delegate(*this));
    m_lines->setMouseTracking(true);
    m_lines->setFocusPolicy(Qt::TabFocus);
    m_lines->setCursor(Qt::PointingHandCursor);
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *heading = new QHBoxLayout;
    heading->setContentsMargins(0, 0, 0, 2);
    heading->setSpacing(8);
    heading->addWidget(m_title);
    heading->addWidget(m_key, 1);
    QVBoxLayout *column = makeColumn(*this, {m_lines});
    column->insertLayout(0, heading);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_lines, signal, this, [this](const QModelIndex &index) {
            emit chosen(Link(m_list.lines[static_cast<std::size_t>(index.row())].link));
        });
    hide();
}

void SummaryListView::setList(SummaryList list)
{
    m_lines->clear();
    m_list = std::move(list);
    m_title->setText(m_list.title);
    m_key->setText(m_list.key);
    constexpr std::size_t mostToldAtLength = 3;
    const int textLines = m_list.lines.size() <= mostToldAtLength ? 3 : 2;
    int whole = 0;
    for (const SummaryLine &line : m_list.lines) {
        const int height = (line.bar ? 1 : textLines) * fontMetrics().height() + (line.bar ? 3 : 6);
        const QString words = QStringList{line.label, line.value, line.detail}
                                  .join(u'\n')
                                  .replace(QLatin1String("\n\n"), QLatin1String("\n"))
                                  .trimmed();
        auto *item = new QListWidgetItem(words, m_lines);
        item->setToolTip(asToolTip(words));
        item->setSizeHint({0, height});
        whole += height;
    }
    m_lines->setFixedHeight(whole);
    setVisible(whole > 0);
}

} // namespace cpt
