#include "widgets/profile/flame_view.h"

#include "model/text/numbers.h"
#include "model/text/profile_words.h"
#include "widgets/panels/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace cpt {
namespace {

constexpr int kMostRows = 512;

} // namespace

FlameView::FlameView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Flame graph"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FlameView::setProfile(std::shared_ptr<const Profile> profile,
                           std::shared_ptr<const Capture> capture)
{
    m_capture = std::move(capture);
    m_profile = std::move(profile);
    m_marked.reset();
    m_height = 0;
    zoomTo(m_current = 0);
}

void FlameView::mark(std::optional<std::size_t> function)
{
    m_marked = function;
    viewport()->update();
}

void FlameView::zoomTo(std::size_t node)
{
    if (!m_profile)
        return;
    const int rowHeight = fontMetrics().height() + 6;
    m_height = std::exchange(m_zoomed, node) == node ? m_height : 0;
    m_flames = Flames(*m_profile, node, viewport()->width(), rowHeight, kMostRows);
    m_height = std::max(m_height, m_flames.height());
    verticalScrollBar()->setSingleStep(rowHeight);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, qCeil(m_height) - viewport()->height()));
    viewport()->update();
}

void FlameView::choose(std::size_t node)
{
    const Flames::Box *box = m_flames.boxOf(node);
    if (!box)
        return;
    m_current = node;
    QScrollBar &bar = *verticalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), qCeil(box->rect.bottom()) - viewport()->height()),
                          qFloor(box->rect.top())));
    setAccessibleDescription(describe(node));
    emit functionChosen(m_profile->nodes[node].function);
}

std::size_t FlameView::sibling(int step) const
{
    const std::vector<std::size_t> &all =
        m_profile->nodes[m_profile->nodes[m_current].parent].children;
    const std::ptrdiff_t at = std::ranges::find(all, m_current) - all.begin() + step;
    return m_current != 0 && at >= 0 && at < std::ssize(all) ? all[static_cast<std::size_t>(at)]
                                                             : m_current;
}

const Flames::Box *FlameView::boxUnder(QPointF position) const
{
    return m_flames.boxAt(position + QPointF(0, verticalScrollBar()->value()));
}

QString FlameView::describe(std::size_t node) const
{
    const auto amount = [&](std::uint64_t weight) {
        return QStringLiteral("%1 (%2)").arg(
            text::weighed(weight, *m_profile, *m_capture),
            text::percent(static_cast<double>(weight) / static_cast<double>(m_profile->total())));
    };
    const Profile::Node &own = m_profile->nodes[node];
    const Profile::Function &function = m_profile->functions[own.function];
    const QString name = text::nodeName(*m_profile, node);
    return tr("%1\nTotal: %2\nSelf: %3")
        .arg(function.isKernel ? tr("%1, in the kernel").arg(name) : name, amount(own.total),
             amount(own.self));
}

QString FlameView::toolTipOf(std::size_t node) const
{
    const Profile::Function &function = m_profile->functions[m_profile->nodes[node].function];
    const QString figures = describe(node) + u'\n' + tr("Double-click to zoom.");
    if (function.label == function.name)
        return asUnwrappedToolTip(figures);
    return asUnwrappedToolTip(figures) + asToolTip(text::from(function.name));
}

void FlameView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), Theme::matching(palette()).canvas);
    if (!m_profile)
        return;
    const Theme theme = Theme::matching(palette()).in(*m_capture);
    painter.setClipRect(event->rect());
    painter.translate(0, -verticalScrollBar()->value());
    m_flames.paint(painter, *m_profile, *m_capture, theme, m_marked);
    if (const Flames::Box *current = m_flames.boxOf(m_current); current && hasFocus()) {
        painter.setPen(theme.text);
        painter.drawRect(current->rect.adjusted(0, 0, -2, -2));
    }
}

void FlameView::resizeEvent(QResizeEvent *)
{
    zoomTo(m_zoomed);
}

void FlameView::mousePressEvent(QMouseEvent *event)
{
    if (const Flames::Box *box = boxUnder(event->position()))
        choose(box->node);
}

void FlameView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Flames::Box *box = boxUnder(event->position());
    zoomTo(box ? box->node : 0);
}

void FlameView::keyPressEvent(QKeyEvent *event)
{
    if (!m_profile)
        return event->ignore();
    const Profile::Node &current = m_profile->nodes[m_current];
    switch (event->key()) {
    case Qt::Key_Up:
        return choose(current.parent);
    case Qt::Key_Down:
        return choose(current.children.empty() ? m_current : current.children.front());
    case Qt::Key_Left:
    case Qt::Key_Right:
        return choose(sibling(event->key() == Qt::Key_Left ? -1 : 1));
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return zoomTo(m_current);
    case Qt::Key_Backspace:
        return zoomTo(m_profile->nodes[m_zoomed].parent);
    default:
        return QAbstractScrollArea::keyPressEvent(event);
    }
}

bool FlameView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Flames::Box *box = boxUnder(help->pos());
    QToolTip::showText(help->globalPos(), box ? toolTipOf(box->node) : QString(), this);
    return true;
}

} // namespace cpt
