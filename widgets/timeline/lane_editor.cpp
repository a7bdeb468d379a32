#include "widgets/timeline/lane_editor.h"

#include "widgets/timeline/lane_order.h"

namespace cpt {

LaneEditor::LaneEditor(TimelineView &view, Selection &selection)
    : QObject(&view), m_view(view), m_selection(selection)
{
}

const Row *LaneEditor::current() const
{
    const Scene scene = m_view.scene();
    const auto found = std::find_if(scene.rows.begin(), scene.rows.end(),
                                    [&](const Row &row) { return row.key() == scene.current; });
    return found == scene.rows.end() ? nullptr : &*found;
}

void LaneEditor::step(int rows)
{
    const Scene scene = m_view.scene();
    const Row *row = current();
    if (row) {
        const std::ptrdiff_t index = std::clamp<std::ptrdiff_t>(row - scene.rows.data() + rows, 0,
                                                                std::ssize(scene.rows) - 1);
        row = scene.rows.data() + index;
    } else {
        row = m_view.rowAt(kRulerHeight);
    }
    if (!row)
        return;
    m_view.setCurrentRow(*row);
    m_view.scrollTo(*row);
    m_selection.select({.entity = row->entity(), .object = row->object()});
}

void LaneEditor::togglePin()
{
    if (const std::optional<Lane> lane = currentLane())
        edit([&](ViewSettings &settings) {
            if (std::erase(settings.pinned, *lane) == 0)
                settings.pinned.push_back(*lane);
        });
}

void LaneEditor::hide()
{
    if (!currentLane())
        return;
    const Row row = *current();
    const Rows &rows = m_view.scene().rows;
    const auto index = static_cast<std::size_t>(current() - rows.data());
    edit([&](ViewSettings &settings) {
        settings.revealed.reset();

        settings.hidden.insert(*row.lane);
    });
    m_view.setCurrentRow(rows[std::min(index, rows.size() - 1)]);
    emit m_view.message(tr("%1 is hidden. Shift+H shows all lanes.").arg(row.title));
}

void LaneEditor::collapse()
{
    const Row *row = current();
    if (row && row->open.value_or(false)) {
        m_view.toggleFold(*row);
    } else if (const std::optional<Lane> lane = currentLane()) {
        m_view.setCurrentRow({.section = sectionOf(*lane), .lane = lane});
        edit([&](ViewSettings &settings) { settings.shrunk.insert(*lane); });
    }
}

void LaneEditor::expand()
{
    const Row *row = current();
    if (row && row->shrunk)
        edit([&](ViewSettings &settings) { settings.shrunk.erase(*row->lane); });
    else if (row && !row->open.value_or(true))
        m_view.toggleFold(*row);
}

void LaneEditor::move(bool down)
{
    const std::optional<Lane> lane = currentLane();
    if (!lane)
        return;
    const Scene scene = m_view.scene();
    const bool pinned = current()->pinned;
    const auto isNeighbour = [&](const Row &row) {
        return row.lane && row.pinned == pinned
            && canMoveLane(scene.capture, scene.settings, *lane, *row.lane);
    };
    const auto moveBeside = [&](const auto &from, const auto &end) {
        if (const auto row = std::find_if(from, end, isNeighbour); row != end)
            edit([&](ViewSettings &settings) {
                moveLane(scene.capture, settings, *lane, {*row->lane, down});
            });
    };
    const auto here = scene.rows.begin() + (current() - scene.rows.data());
    if (down)
        moveBeside(here, scene.rows.end());
    else
        moveBeside(std::make_reverse_iterator(here), scene.rows.rend());
    scrollToCurrent();
}

void LaneEditor::resize(double factor)
{
    const Row *chosen = current();
    if (!chosen) {
        currentLane();
        return;
    }
    edit([&](ViewSettings &settings) {
        for (const Row &row : m_view.scene().rows) {
            const bool isMeant =
                &row == chosen || (chosen->isHeading() && row.heading == chosen->heading);
            if (isMeant && row.lane && !row.shrunk)
                settings.heights[*row.lane] = qRound(row.height * factor);
        }
    });
    scrollToCurrent();
}

void LaneEditor::showAll()
{
    const bool hasQuiet =
        std::ranges::any_of(m_view.scene().rows, [](const Row &row) { return row.quiet > 0; });
    edit([&](ViewSettings &settings) {
        settings.hidden.clear();
        settings.filter = {};
        settings.showsQuietObjects |= hasQuiet;
    });
}

void LaneEditor::reset()
{
    m_view.setSettings(ViewSettings::initialFor(m_view.scene().capture));
}

std::optional<Lane> LaneEditor::currentLane()
{
    const Row *row = current();
    if (!row)
        emit m_view.message(tr("Choose a lane first, with a click or with Up and Down."));
    return row ? row->lane : std::nullopt;
}

void LaneEditor::scrollToCurrent()
{
    if (const Row *row = current())
        m_view.scrollTo(*row);
}

} // namespace cpt
