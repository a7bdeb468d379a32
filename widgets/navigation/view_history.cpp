#include "widgets/navigation/view_history.h"

#include <QScrollBar>

namespace cpt {
namespace {

constexpr std::size_t kMostPlaces = 200;

} // namespace

bool ViewHistory::ViewState::shows(const ViewState &other) const
{
    return visible == other.visible && range == other.range && item.entity == other.item.entity
        && item.object == other.item.object && item.span() == other.item.span();
}

ViewHistory::ViewHistory(Selection &selection, TimelineView &view)
    : m_selection(selection), m_view(view), m_places{here()}
{
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &ViewHistory::record);
    connect(&selection, &Selection::itemChosen, this, &ViewHistory::noteJump);
    connect(&selection, &Selection::rangeChanged, this, &ViewHistory::noteJump);
    connect(&selection, &Selection::spanRequested, this, &ViewHistory::noteJump);
    connect(&view, &TimelineView::visibleRangeChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&view, &TimelineView::captureChanged, this, [this](const CaptureChange &change) {
        if (change.hasNewRows()) {
            for (ViewState &place : m_places)
                place.item = {.entity = change.find(place.item.entity),
                              .object = change.find(place.item.object)};
        }
    });
}

void ViewHistory::beginJump()
{
    record();
    noteJump();
}

bool ViewHistory::canGo(Direction direction) const
{
    return direction == Direction::Earlier ? m_current > 0 : m_current + 1 < m_places.size();
}

void ViewHistory::go(Direction direction)
{
    record();
    if (!canGo(direction))
        return;
    m_places[m_current].scroll = here().scroll;
    m_current = direction == Direction::Earlier ? m_current - 1 : m_current + 1;
    const ViewState place = m_places[m_current];
    m_selection.select(place.item);
    m_selection.selectRange(place.range);
    m_view.setVisibleRange(place.visible);
    m_view.verticalScrollBar()->setValue(place.scroll);
    m_jumping = m_inRun = false;
    emit changed();
}

ViewHistory::ViewState ViewHistory::here() const
{
    return {m_view.visibleRange(), m_selection.item(), m_selection.chosenRange(),
            m_view.verticalScrollBar()->value()};
}

void ViewHistory::noteJump()
{
    m_jumping = true;
    m_settling.start();
}

void ViewHistory::record()
{
    const bool jumped = std::exchange(m_jumping, false);
    if (here().shows(m_places[m_current]))
        return;
    const bool continuesRun = std::exchange(m_inRun, !jumped) && !jumped;
    m_places.resize(continuesRun ? m_current : m_current + 1);
    m_places.push_back(here());
    if (m_places.size() > kMostPlaces)
        m_places.erase(m_places.begin());
    m_current = m_places.size() - 1;
    emit changed();
}

} // namespace cpt
