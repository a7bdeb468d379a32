#include "widgets/timeline/header_input.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace cpt {
namespace {

constexpr double kEdgeWidth = 5; // The strip in which TimelineInput resizes the headers.
constexpr double kScrollingZone = 16;
constexpr int kScrollingMs = 30;

} // namespace

HeaderInput::HeaderInput(TimelineView &view, LaneEditor &editor)
    : QObject(&view), m_view(view), m_editor(editor)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    m_scroller.setInterval(kScrollingMs);
    connect(&m_scroller, &QTimer::timeout, this, &HeaderInput::scrollNearEdges);
    connect(&view, &TimelineView::captureChanged, this, [this] {
        m_scroller.stop(); // The dragged lane may have another id by now.
        m_held.reset();
        m_resized.reset();
        m_dragging = false;
    });
}

bool HeaderInput::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ContextMenu
        && static_cast<QContextMenuEvent *>(event)->reason() == QContextMenuEvent::Keyboard) {
        askForMenuByKey();
        return true;
    }
    if (watched == &m_view)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonRelease:
        return release(*static_cast<QMouseEvent *>(event));
    case QEvent::ToolTip:
        return showTip(*static_cast<QHelpEvent *>(event));
    case QEvent::Leave:
        m_view.setHeaderPointer({});
        return false;
    default:
        return false;
    }
}

bool HeaderInput::press(const QMouseEvent &event)
{
    m_pressedAt = event.position();
    const Row *row = headerAt(m_pressedAt);
    if (row && event.button() == Qt::RightButton) {
        m_view.setCurrentRow(*row);
        emit m_editor.menuRequested(event.globalPosition().toPoint());
        return true;
    }
    if (event.button() != Qt::LeftButton || event.modifiers())
        return false;
    if (const Row *edge = edgeAt(m_pressedAt)) {
        const Lane lane = *edge->lane;
        if (event.type() == QEvent::MouseButtonPress)
            m_resized = {lane, edge->height};
        else
            m_editor.edit([&](ViewSettings &settings) { settings.heights.erase(lane); });
        return true;
    }
    m_pressedButton = buttonAt(m_pressedAt);
    if (row)
        m_view.setCurrentRow(*row);
    if (m_pressedButton != HeaderButton::None)
        return true;
    if (row && event.type() == QEvent::MouseButtonPress)
        m_held = row->lane;
    return m_held.has_value();
}

bool HeaderInput::move(const QMouseEvent &event)
{
    m_pointer = event.position();
    if (m_resized) {
        m_editor.edit([&](ViewSettings &settings) {
            settings.heights[m_resized->first] =
                std::max(m_resized->second + qRound(m_pointer.y() - m_pressedAt.y()), 1);
        });
        return true;
    }
    if (event.buttons() == Qt::NoButton && edgeAt(m_pointer)) {
        m_view.viewport()->setCursor(Qt::SplitVCursor);
        return true;
    }
    if (m_held && !m_dragging
        && std::abs(m_pointer.y() - m_pressedAt.y()) >= QApplication::startDragDistance()) {
        m_dragging = true;
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
        m_scroller.start();
    }
    if (m_dragging) {
        drag();
    } else if (event.buttons() == Qt::NoButton) {
        const Row *row = headerAt(m_pointer);
        m_view.setHeaderPointer({.over = row ? std::optional(row->key()) : std::nullopt});
    }
    return m_held.has_value();
}

bool HeaderInput::release(const QMouseEvent &event)
{
    if (std::exchange(m_resized, std::nullopt))
        return true;
    const std::optional<Lane> held = std::exchange(m_held, std::nullopt);
    if (std::exchange(m_dragging, false)) {
        m_scroller.stop();
        m_view.setHeaderPointer({});
        m_editor.edit([&](ViewSettings &settings) {
            if (m_place)
                moveLane(m_view.scene().capture, settings, *held, *m_place);
            else if (m_pointer.y() < kRulerHeight && !settings.isPinned(*held))
                settings.pinned.insert(settings.pinned.begin(), *held);
        });
        m_view.viewport()->unsetCursor();
        return true;
    }
    if (const Row *row = held ? headerAt(m_pressedAt) : nullptr) {
        if (isOnFoldArrow(*row, m_pressedAt.x()))
            m_view.toggleFold(*row);
        else
            m_view.selectAt(m_pressedAt);
        return true;
    }

    const HeaderButton button = std::exchange(m_pressedButton, HeaderButton::None);
    if (button == HeaderButton::None || button != buttonAt(event.position()))
        return false;
    if (button == HeaderButton::Pin)
        m_editor.togglePin();
    else if (button == HeaderButton::Menu)
        emit m_editor.menuRequested(event.globalPosition().toPoint());
    else
        m_editor.showAll();
    m_view.setHeaderPointer({});
    return true;
}

void HeaderInput::drag()
{
    const Scene scene = m_view.scene();
    HeaderPointer pointer{.dragged = m_held};
    m_place.reset();
    if (m_pointer.y() < kRulerHeight && !scene.settings.isPinned(*m_held))
        pointer.dropY = kRulerHeight + 1;

    const Row *row = m_view.rowAt(m_pointer.y());
    if (row && row->lane && canMoveLane(scene.capture, scene.settings, *m_held, *row->lane)) {
        const bool below = m_pointer.y() > scene.laneArea(*row).center().y();
        m_place = LanePlace{*row->lane, below};

        // A drop below a lane also goes below the lane's runnables.
        const int depth = row->depth;
        while (below && row != &scene.rows.back() && (row + 1)->depth > depth)
            ++row;
        pointer.dropY = scene.topOf(*row) + (below ? row->height : 0);
    }
    m_view.setHeaderPointer(pointer);
}

void HeaderInput::scrollNearEdges()
{
    const Scene scene = m_view.scene();
    const double top = kRulerHeight + scene.frozenHeight();
    double step = std::max(m_pointer.y() - (scene.height - kScrollingZone), 0.0);
    if (m_pointer.y() >= top && m_pointer.y() < top + kScrollingZone)
        step = m_pointer.y() - top - kScrollingZone;
    m_view.verticalScrollBar()->setValue(scene.scroll + qRound(step));
    drag();
}

bool HeaderInput::showTip(const QHelpEvent &event)
{
    const Row *row = headerAt(event.pos());
    if (!row || row->isHeading())
        return false;
    QString tip = headerTip(m_view.scene(), *row);
    if (const HeaderButton button = buttonAt(event.pos()); button == HeaderButton::Pin)
        tip = row->pinned ? tr("Unpin (P)") : tr("Pin above the other lanes (P)");
    else if (button == HeaderButton::Menu)
        tip = tr("Hide, collapse, move, counters");
    QToolTip::showText(event.globalPos(), tip, m_view.viewport());
    return true;
}

void HeaderInput::askForMenuByKey()
{
    if (!m_editor.current())
        m_editor.step(0);
    if (const Row *row = m_editor.current()) {
        m_view.scrollTo(*row);
        emit m_editor.menuRequested(
            m_view.viewport()->mapToGlobal(m_view.scene().headerArea(*row).center().toPoint()));
    }
}

const Row *HeaderInput::headerAt(QPointF position) const
{
    return position.x() < m_view.scene().viewport.left - kEdgeWidth ? m_view.rowAt(position.y())
                                                                    : nullptr;
}

const Row *HeaderInput::edgeAt(QPointF position) const
{
    constexpr double reach = 2.5;
    const Row *row = headerAt(position - QPointF(0, reach));
    const bool isNear = row && position.y() >= m_view.scene().headerArea(*row).bottom() - reach;
    return isNear && row->lane && !row->shrunk ? row : nullptr;
}

HeaderButton HeaderInput::buttonAt(QPointF position) const
{
    const Row *row = m_view.rowAt(position.y());
    for (const auto button : {HeaderButton::Pin, HeaderButton::Menu, HeaderButton::ShowAll}) {
        if (row && areaOf(button, m_view.scene(), *row).contains(position))
            return button;
    }
    return HeaderButton::None;
}

} // namespace cpt
