#include "widgets/charts/chart_view.h"

#include "widgets/charts/chart_painter.h"
#include "widgets/charts/chart_picking.h"
#include "widgets/charts/chart_series.h"
#include "widgets/panels/labels.h"

#include <QApplication>
#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace cpt {
namespace {

constexpr double kZoomStep = 0.7;
constexpr double kWheelNotch = 120;
constexpr std::array kOwnKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                              Qt::Key_Home, Qt::Key_End,   Qt::Key_Return, Qt::Key_Enter,
                              Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus,  Qt::Key_0};

bool isOwnKey(const QKeyEvent &event)
{
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        && std::find(kOwnKeys.begin(), kOwnKeys.end(), event.key()) != kOwnKeys.end();
}

} // namespace

ChartView::ChartView(QWidget *parent) : QChartView(parent)
{
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFocusPolicy(Qt::StrongFocus);
    setInteractive(false);
    setContextMenuPolicy(Qt::NoContextMenu); // Otherwise the pane never gets the menu request.
    viewport()->setMouseTracking(true);
    setMinimumSize(220, 100);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto *axis = new QValueAxis;
        axis->hide();
        chart()->addAxis(axis, side);
    }
}

void ChartView::setContent(ChartContent content)
{
    m_pointed = nullptr;
    m_content = std::move(content);
    setAccessibleName(m_content.title);
    setAccessibleDescription(m_content.whyEmpty.isEmpty() ? m_content.caption : m_content.whyEmpty);
    rebuild();
}

void ChartView::setWindow(const ChartWindow &window)
{
    m_content.x.range = window.x;
    m_content.y.range = window.y;
    rebuild();
}

void ChartView::setSelected(std::optional<QPointF> place)
{
    m_content.selected = place;
    viewport()->update();
}

void ChartView::setStressedRow(std::optional<int> row)
{
    m_content.stressedRow = row;
    if (row)
        revealRow(*row);
    viewport()->update();
}

void ChartView::rebuild()
{
    m_layout = ChartLayout(m_content, rect(), font());
    chart()->removeAllSeries();
    chart()->setPlotArea(m_layout.plot);
    // The axes are set before the series are added, or each series would be laid out again.
    QAbstractAxis *upright = chart()->axes(Qt::Vertical).constFirst();
    upright->setReverse(m_layout.hasRows);
    upright->setRange(m_layout.window.y.low, m_layout.window.y.high);
    chart()
        ->axes(Qt::Horizontal)
        .constFirst()
        ->setRange(m_layout.window.x.low, m_layout.window.x.high);
    const Theme theme = Theme::matching(palette());
    for (const ChartSeries &series : m_content.series) {
        if (m_layout.hasRows && !m_layout.window.y.contains(series.items.front().at.y()))
            continue;
        for (QAbstractSeries *made : makeQtSeries(series, m_layout, theme)) {
            chart()->addSeries(made);
            for (QAbstractAxis *axis : chart()->axes())
                made->attachAxis(axis);
        }
    }
    viewport()->update();
}

bool ChartView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && isOwnKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QChartView::event(event);
}

bool ChartView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        point(nullptr, {});
    if (event->type() != QEvent::ToolTip)
        return QChartView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (help->pos().y() < m_layout.legend.bottom())
        QToolTip::showText(help->globalPos(),
                           asUnwrappedToolTip(m_content.title + u'\n' + m_content.caption), this);
    return true;
}

void ChartView::resizeEvent(QResizeEvent *event)
{
    QChartView::resizeEvent(event);
    rebuild();
    if (m_layout.hasRows)
        scrollRowsTo(m_layout.window.y.low);
    setStressedRow(m_content.stressedRow);
}

void ChartView::drawBackground(QPainter *painter, const QRectF &)
{
    paintChartFrame(*painter, m_layout, m_content, Theme::matching(palette()));
}

void ChartView::drawForeground(QPainter *painter, const QRectF &)
{
    const Theme theme = Theme::matching(palette());
    paintChartMarks(*painter, m_layout, m_content, theme);
    QColor veil = theme.accent;
    veil.setAlphaF(0.18F);
    if (m_draggedTo) {
        painter->fillRect(band(), veil);
    } else if (m_pointed) {
        const QPointF at = m_layout.positionOf(m_pointed->at);
        const QRectF &plot = m_layout.plot;
        const QRectF bar = m_layout.barOf(*m_pointed);
        const double row = m_layout.rowHeight();
        if (m_layout.hasRows) {
            painter->fillRect(QRectF(plot.left(), at.y() - row / 2, plot.width(), row) & plot,
                              veil);
        } else if (m_pointed->extent.length() > 0
                   && m_content.request.kind != ChartKind::OverTime) {
            painter->fillRect(QRectF(bar.left() - 1, plot.top(), bar.width() + 2, plot.height()),
                              veil);
        } else {
            painter->setPen(QPen(theme.text, 1));
            painter->setBrush(veil);
            painter->drawEllipse(at, 5, 5);
        }
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter->setPen(theme.accent);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(m_layout.area.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_content.whyEmpty.isEmpty())
        m_pressedAt = event->position();
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_pressedAt
        && (m_draggedTo
            || (event->position() - *m_pressedAt).manhattanLength()
                >= QApplication::startDragDistance()))
        m_draggedTo = event->position();
    point(m_draggedTo ? nullptr : pickedItem(m_content, m_layout, event->position()),
          event->globalPosition().toPoint());
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_pressedAt)
        return;
    const QRectF dragged = band();
    const bool clicked = !m_draggedTo;
    m_pressedAt = m_draggedTo = std::nullopt;
    viewport()->update();
    if (const ChartItem *item = pickedItem(m_content, m_layout, event->position());
        item && clicked) {
        if (m_linked)
            emit linkActivated(Link(item->link));
    } else if (dragged.width() >= 3 && dragged.height() >= 3) {
        const QPointF low = m_layout.valueAt(dragged.bottomLeft());
        const QPointF high = m_layout.valueAt(dragged.topRight());
        emit zoomRequested({{low.x(), high.x()},
                            zoomsBothWays() ? Interval{low.y(), high.y()} : m_content.y.range});
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent *)
{
    emit resetRequested();
}

void ChartView::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / kWheelNotch;
    if (!m_content.whyEmpty.isEmpty() || std::abs(notches.x()) > std::abs(notches.y()))
        return event->ignore();
    event->accept();
    point(nullptr, {});
    if (!m_layout.hasRows || (event->modifiers() & Qt::ControlModifier))
        return zoomAbout(event->position(), std::pow(kZoomStep, notches.y()));
    double whole = 0;
    m_rowsToScroll = std::modf(m_rowsToScroll - 2 * notches.y(), &whole);
    scrollRowsTo(m_layout.window.y.low + whole);
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    if (!isOwnKey(*event))
        return event->ignore();
    const QPointF centre = m_pointed ? m_layout.positionOf(m_pointed->at) : m_layout.plot.center();
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_pointed && m_linked)
            emit linkActivated(Link(m_pointed->link));
        return;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAbout(centre, kZoomStep);
    case Qt::Key_Minus:
        return zoomAbout(centre, 1 / kZoomStep);
    case Qt::Key_0:
        emit resetRequested();
        return;
    default:
        return step(event->key());
    }
}

void ChartView::point(const ChartItem *item, QPoint tipPosition)
{
    if (item || m_pointed)
        QToolTip::showText(tipPosition, item ? asUnwrappedToolTip(item->tip) : QString(), this);
    m_pointed = item;
    viewport()->setCursor(item && m_linked ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void ChartView::step(int key)
{
    const std::vector<const ChartItem *> items = itemsInOrder(m_content);
    if (items.empty())
        return;
    // With nothing pointed at, the steps start from the selected job.
    const std::optional<QPointF> from = m_pointed ? m_pointed->at : m_content.selected;
    const auto current = std::find_if(items.begin(), items.end(), [&](const ChartItem *item) {
        return item == m_pointed
            || (item->at == from && (!m_pointed || item->tip == m_pointed->tip));
    });
    const bool back = key == Qt::Key_Left || key == Qt::Key_Up;
    const std::ptrdiff_t last = std::ssize(items) - 1;
    std::ptrdiff_t index = key == Qt::Key_End || back ? last : 0;
    if (current != items.end() && key != Qt::Key_Home && key != Qt::Key_End)
        index = std::clamp<std::ptrdiff_t>(current - items.begin() + (back ? -1 : 1), 0, last);

    const ChartItem *item = items[static_cast<std::size_t>(index)];
    if (m_layout.hasRows)
        revealRow(std::floor(item->at.y()));
    point(item, mapToGlobal(m_layout.positionOf(item->at)).toPoint());
    setAccessibleDescription(item->tip);
}

void ChartView::zoomAbout(QPointF position, double factor)
{
    if (!m_content.whyEmpty.isEmpty())
        return;
    const auto scale = [factor](Interval range, double about) {
        about = std::clamp(about, range.low, range.high);
        return Interval{about + (range.low - about) * factor,
                        about + (range.high - about) * factor};
    };
    const QPointF value = m_layout.valueAt(position);
    emit zoomRequested({scale(m_content.x.range, value.x()),
                        zoomsBothWays() ? scale(m_content.y.range, value.y()) : m_content.y.range});
}

void ChartView::scrollRowsTo(double first)
{
    const auto rows = static_cast<double>(m_content.y.rows.size());
    first = std::clamp(first, 0.0, std::max(rows - m_layout.fittingRows, 0.0));
    if (first != m_content.y.range.low)
        emit rowsScrolled({m_content.x.range, {first, rows}});
}

void ChartView::revealRow(double row)
{
    scrollRowsTo(std::clamp(m_layout.window.y.low, row + 1 - m_layout.fittingRows, row));
}

QRectF ChartView::band() const
{
    if (!m_pressedAt || !m_draggedTo)
        return {};
    QRectF dragged = QRectF(*m_pressedAt, *m_draggedTo).normalized();
    if (!zoomsBothWays()) {
        dragged.setTop(m_layout.plot.top());
        dragged.setBottom(m_layout.plot.bottom());
    }
    return dragged & m_layout.plot;
}

} // namespace cpt
