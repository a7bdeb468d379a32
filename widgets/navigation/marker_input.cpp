#include "widgets/navigation/marker_input.h"

#include "model/text/numbers.h"
#include "widgets/navigation/marker_painter.h"
#include "widgets/timeline/snap.h"

#include <QMouseEvent>
#include <QToolTip>

namespace cpt {
namespace {

QString toolTipFor(const Bookmark &bookmark, TimeScale scale)
{
    QString place = text::instant(bookmark.span.start, scale);
    if (bookmark.span.end > bookmark.span.start)
        place += QStringLiteral(" + ") + text::exactDuration(bookmark.span.length(), scale);
    return QStringLiteral("<nobr><b>%1</b></nobr>%2")
        .arg(place.toHtmlEscaped(),
             bookmark.note.empty()
                 ? QString()
                 : QStringLiteral("<br>") + text::from(bookmark.note).toHtmlEscaped());
}

} // namespace

MarkerInput::MarkerInput(TimelineView &view, Markers &markers)
    : QObject(&view), m_view(view), m_markers(markers)
{
    view.viewport()->installEventFilter(this); // The filter installed last sees events first.
}

std::optional<Time> MarkerInput::timeAtPointer() const
{
    const Scene scene = m_view.scene();
    if (!m_pointer || m_pointer->x() < scene.viewport.left)
        return std::nullopt;
    return snappedTime(scene, *m_pointer);
}

bool MarkerInput::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonRelease:
        return std::exchange(m_dragged, std::nullopt).has_value();
    case QEvent::Leave:
        m_pointer.reset();
        return false;
    default:
        return false;
    }
}

bool MarkerInput::press(const QMouseEvent &event)
{
    if (event.button() != Qt::LeftButton || (event.modifiers() & Qt::ShiftModifier))
        return false;
    m_dragged = cursorAt(event.position());
    if (m_dragged)
        return true;
    const std::optional<Bookmark> bookmark = flagAt(event.position());
    if (bookmark && event.type() == QEvent::MouseButtonDblClick)
        emit m_markers.noteRequested(*bookmark);
    else if (bookmark)
        emit flagClicked(*bookmark);
    return bookmark.has_value();
}

bool MarkerInput::move(const QMouseEvent &event)
{
    m_pointer = event.position();
    if (m_dragged) {
        m_markers.setCursor(*m_dragged,
                            snappedTime(m_view.scene(), event.position(), event.modifiers()));
        return true;
    }
    if (event.buttons() != Qt::NoButton)
        return false;

    const bool isOnCursor = cursorAt(event.position()).has_value();
    const std::optional<Bookmark> bookmark = isOnCursor ? std::nullopt : flagAt(event.position());
    if (!isOnCursor && !bookmark)
        return false;
    m_view.hoverAt(event.position());
    m_view.viewport()->setCursor(isOnCursor ? Qt::SizeHorCursor : Qt::PointingHandCursor);
    if (bookmark)
        QToolTip::showText(event.globalPosition().toPoint(),
                           toolTipFor(*bookmark, m_view.scene().capture.timeScale()),
                           m_view.viewport());
    return true;
}

std::optional<std::size_t> MarkerInput::cursorAt(QPointF position) const
{
    for (std::size_t index = m_markers.cursors().size(); index-- > 0;) {
        const std::optional<Time> time = m_markers.cursors()[index];
        if (time && isWithinReach(m_view.scene().viewport, *time, position.x()))
            return index;
    }
    return std::nullopt;
}

std::optional<Bookmark> MarkerInput::flagAt(QPointF position) const
{
    std::optional<Bookmark> found;
    if (position.y() < kRulerHeight) {
        for (const BookmarkFlag &flag : flagsOf(m_view.scene(), m_markers)) {
            if (flag.area.adjusted(-2, -2, 2, 2).contains(position))
                found = *flag.bookmark;
        }
    }
    return found;
}

} // namespace cpt
