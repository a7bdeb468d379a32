#include "app/gui/navigation/navigator.h"

#include "app/gui/workbench.h"
#include "model/analysis/query/object_inspection.h"
#include "model/text/numbers.h"
#include "widgets/navigation/bookmark_list.h"
#include "widgets/navigation/marker_input.h"
#include "widgets/navigation/marker_painter.h"
#include "widgets/navigation/overlay.h"
#include "widgets/navigation/time_dialog.h"
#include "widgets/timeline/minimap.h"

#include <QInputDialog>

namespace cpt {

Navigator::Navigator(Workbench &workbench, Runner &runner, Minimap &minimap)
    : QObject(&workbench),
      m_workbench(workbench),
      m_runner(runner),
      m_finder(workbench.session(), workbench.selection(), m_markers),
      m_history(workbench.selection(), workbench.timeline()),
      m_input(new MarkerInput(workbench.timeline(), m_markers)),
      m_arrows(new Arrows(workbench.session(), workbench.selection(), workbench.timeline()))
{
    connect(&workbench.session(), &Session::captureChanged, this, &Navigator::followCapture);
    connect(&m_finder, &Finder::message, &workbench, &Workbench::message);
    connect(&m_markers, &Markers::visitRequested, this,
            [this](const Bookmark &bookmark) { visit(bookmark.span); });
    connect(&m_markers, &Markers::noteRequested, this,
            [this](const Bookmark &bookmark) { editNote(bookmark, bookmark.span); });
    connect(&workbench.selection(), &Selection::itemChosen, this, [this] {
        m_markers.setDestination(std::nullopt);
        m_trail.clear();
    });
    connect(&m_markers, &Markers::changed, this, &Navigator::shareCursor);
    // The view stays still, so that a second click finds the flag where it was.
    connect(m_input, &MarkerInput::flagClicked, this, [this](const Bookmark &bookmark) {
        if (bookmark.span.end > bookmark.span.start)
            m_workbench.selection().selectRange(bookmark.span);
        else
            m_markers.setDestination(bookmark.span.start);
    });

    TimelineView &view = workbench.timeline();
    view.setTagSource([this](const Scene &scene) { return tagsOf(scene, m_markers); });
    const auto cover = [this](QWidget &under, std::function<void(QPainter &)> paintOver) {
        connect(&m_markers, &Markers::changed, new Overlay(under, std::move(paintOver)),
                qOverload<>(&QWidget::update));
    };
    cover(*view.viewport(), [this, &view](QPainter &painter) { paint(painter, view.scene()); });
    cover(minimap, [this, &view, &minimap](QPainter &painter) {
        paintMarkersOnMinimap(painter, minimap.whole(), minimap.height(), view.scene().theme,
                              m_markers);
    });
    followCapture({});
}

void Navigator::followCapture(const CaptureChange &change)
{
    if (!change.hasNewRows())
        return;
    m_trail.clear();
    // Bookmarks are looked up by the capture's content, which may have changed.
    m_saver.emplace(m_runner, m_workbench.session().opened(), m_markers);
    connect(&*m_saver, &BookmarkSaver::failed, &m_workbench, &Workbench::failed);
    m_markers.setBookmarks({});
}

void Navigator::paint(QPainter &painter, const Scene &scene) const
{
    m_arrows->paint(painter, scene);
    paintMarkers(painter, scene, m_markers);
}

void Navigator::shareCursor()
{
    const auto [first, second] = m_markers.cursors();
    const Markers::Cursors before = std::exchange(m_sharedCursors, m_markers.cursors());
    if (before != m_sharedCursors)
        m_workbench.selection().setCursor(second && (second != before.back() || !first) ? second
                                                                                        : first);
}

std::optional<TimeRange> Navigator::selectedSpan() const
{
    const Selection &selection = m_workbench.selection();
    return selection.hasRange() ? selection.range() : selection.item().span();
}

Time Navigator::middleOfView() const
{
    const TimeRange visible = m_workbench.timeline().visibleRange();
    return visible.start + visible.length() / 2;
}

void Navigator::placeCursor(std::size_t index)
{
    std::optional<Time> time = m_input->timeAtPointer();
    if (const std::optional<TimeRange> span = selectedSpan(); span && !time)
        time = index == 0 ? span->start : span->end;
    time = time.value_or(m_markers.destination().value_or(middleOfView()));
    m_markers.setCursor(index, time == m_markers.cursors().at(index) ? std::nullopt : time);
}

// --- Bookmarks and times ---

void Navigator::addBookmark()
{
    const Time instant =
        m_input->timeAtPointer().value_or(m_markers.destination().value_or(middleOfView()));
    std::optional<TimeRange> selected = selectedSpan();
    if (selected && !m_workbench.timeline().visibleRange().overlaps(*selected))
        selected.reset();
    const TimeRange span = selected.value_or(TimeRange{instant, instant});

    const std::vector<Bookmark> &all = m_markers.bookmarks();
    const auto same = std::find_if(all.begin(), all.end(),
                                   [&](const Bookmark &each) { return each.span == span; });
    editNote(same == all.end() ? std::nullopt : std::optional(*same), span);
}

void Navigator::editNote(const std::optional<Bookmark> &before, TimeRange span)
{
    const TimeScale scale = m_workbench.capture().timeScale();
    const QString start = text::instant(span.start, scale);
    auto *dialog = new QInputDialog(
        m_list && m_list->isActiveWindow() ? static_cast<QWidget *>(m_list) : &m_workbench);
    dialog->setWindowTitle(before ? tr("Edit Bookmark") : tr("Add Bookmark"));
    dialog->setLabelText(
        span.end > span.start
            ? tr("Note on the %1 from %2:").arg(text::exactDuration(span.length(), scale), start)
            : tr("Note at %1:").arg(start));
    dialog->setTextValue(before ? text::from(before->note) : QString());
    dialog->resize(440, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, before, span](const QString &note) {
                m_markers.edit({before, Bookmark{span, note.trimmed().toStdString()}});
            });
    openOnce(dialog);
}

void Navigator::listBookmarks()
{
    if (!m_list) {
        m_list = new BookmarkList(m_markers, m_workbench.session(), &m_workbench);
        m_list->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_list->show();
    m_list->activateWindow();
}

void Navigator::askForTime()
{
    const TimeRange visible = m_workbench.timeline().visibleRange();
    std::optional<Time> origin = m_markers.destination();
    if (const std::optional<TimeRange> span = selectedSpan(); span && !origin)
        origin = span->start;
    auto *dialog = new TimeDialog(m_workbench.capture(),
                                  origin && visible.contains(*origin) ? *origin : middleOfView(),
                                  &m_workbench);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        visit({dialog->time(), dialog->time()});
    });
    openOnce(dialog);
}

void Navigator::visit(TimeRange span)
{
    const TimeRange whole = m_workbench.capture().span;
    if (span.clampedTo(padded(whole, 0.01)) != span)
        emit m_workbench.message(tr("That reaches beyond this capture."));
    if (span.end > span.start && !whole.overlaps(span))
        return;
    m_history.beginJump();
    if (span.end > span.start) {
        m_workbench.selection().selectRange(span);
        m_workbench.selection().revealSpan(span);
        return;
    }
    TimelineView &view = m_workbench.timeline();
    const Time start = span.start - view.visibleRange().length() / 2;
    view.setVisibleRange({start, start + view.visibleRange().length()});
    m_markers.setDestination(span.start);
}

// --- Causes ---

void Navigator::followCause(Direction direction)
{
    Selection &selection = m_workbench.selection();
    if (direction == Direction::Later && !m_trail.empty()) {
        std::vector<Inspection> trail = std::exchange(m_trail, {});
        selection.reveal(std::move(trail.back()));
        trail.pop_back();
        m_trail = std::move(trail);
        emit m_workbench.message({});
        return;
    }
    const Inspection from = selection.item();
    if (from.operation)
        return followFlow(from, direction);
    if (!from.slice && !from.job) {
        emit m_workbench.message(tr("Select a slice or a job first."));
        return;
    }
    m_workbench.session().ask(
        {this},
        [from, direction](ConfiguredStore &store) {
            return direction == Direction::Earlier ? causeOf(store, from) : effectOf(store, from);
        },
        [this, from, direction](Counterpart found) {
            showCounterpart(from, std::move(found), direction);
        });
}

void Navigator::followFlow(const Inspection &from, Direction direction)
{
    const ObjectEvent &event = *from.operation;
    const auto goTo = [&](EntityId entity, Time time) {
        m_workbench.selection().follow({entity, TimeRange{time, time}, event.object});
    };
    emit m_workbench.message({});
    if (direction == Direction::Earlier && endsFlow(m_workbench.capture(), event))
        goTo(event.sender, *event.sent);
    else if (direction == Direction::Later && from.receive)
        goTo(from.receive->entity, from.receive->time);
    else
        emit m_workbench.message(tr("No flow is known to lead that way."));
}

void Navigator::showCounterpart(const Inspection &from, Counterpart found, Direction direction)
{
    if (found.role == Counterpart::None) {
        emit m_workbench.message(
            direction == Direction::Earlier
                ? tr("The capture shows nothing that woke or preempted this.")
                : tr("The capture shows nothing that this woke or preempted."));
        return;
    }
    QString actor = text::from(m_workbench.capture().entities[found.item.entity].name);
    QString subject = text::from(m_workbench.capture().entities[from.entity].name);
    if (direction == Direction::Later)
        std::swap(actor, subject);
    const bool woke = found.role == Counterpart::Waker || found.role == Counterpart::Woken;
    emit m_workbench.message(
        (woke ? tr("%1 woke %2.") : tr("%1 preempted %2.")).arg(actor, subject));

    std::vector<Inspection> trail = std::exchange(m_trail, {}); // Selecting would clear the trail.
    m_workbench.selection().reveal(std::move(found.item));
    if (direction == Direction::Earlier) {
        trail.push_back(from);
        m_trail = std::move(trail);
    }
}

} // namespace cpt
