#include "widgets/timeline/picture.h"

#include "widgets/image_files.h"

#include <QGuiApplication>

namespace cpt {
namespace {

/// Keeps only the rows of `lanes`, if given, and the headings that still have a lane under them.
Rows keepOnly(const std::optional<std::set<Lane>> &lanes, const Capture &capture,
              ViewSettings settings)
{
    if (!lanes)
        return layOutRows(capture, settings);
    settings.showsQuietObjects = true;
    settings.groupsThreads = false;
    Rows kept;
    for (Row &row : layOutRows(capture, settings)) {
        if (row.lane && !lanes->contains(*row.lane))
            continue;
        if (!row.lane && !kept.empty() && !kept.back().lane)
            kept.pop_back();
        row.top = heightOf(kept);
        row.heading.reset();
        kept.push_back(std::move(row));
    }
    if (!kept.empty() && !kept.back().lane)
        kept.pop_back();
    return kept;
}

} // namespace

TimelinePicture::TimelinePicture(ConfiguredStore &store, const Statistics &statistics,
                                 const Options &options)
    : m_capture(store.capture()),
      m_statistics(statistics),
      m_theme(options.theme.in(m_capture)),
      m_settings(options.settings.value_or(ViewSettings::initialFor(m_capture))),
      m_rows(keepOnly(options.lanes, m_capture, m_settings)),
      m_size(options.width,
             options.height.value_or(std::min(kRulerHeight + heightOf(m_rows), kTallest))),
      m_highlighted(options.highlighted),
      m_trail(options.trail)
{
    const double headerWidth = std::min(m_settings.headerWidth, m_size.width() / 2);
    m_viewport = {confined(options.range.clampedTo(m_capture.span), m_capture.span), headerWidth,
                  m_size.width() - headerWidth};
    m_frame = Frame::read(
        store, FrameRequest::forRows(scene().visibleRows(), m_viewport, m_settings), &statistics);
}

QImage TimelinePicture::toImage(double scale) const
{
    return imageOf(m_size, scale, std::bind_front(&TimelinePicture::paint, this));
}

QByteArray TimelinePicture::toPng(double scale) const
{
    return pngOf(toImage(scale));
}

QByteArray TimelinePicture::toSvg() const
{
    return svgOf(m_size, std::bind_front(&TimelinePicture::paint, this));
}

QRegion TimelinePicture::lanesRegion() const
{
    const Scene all = scene();
    QRegion region;
    for (const Row &row : m_rows)
        region += row.lane ? all.laneArea(row).toRect() : QRect();
    return region & QRect({}, m_size);
}

std::size_t TimelinePicture::lanesLeftOut() const
{
    return static_cast<std::size_t>(
        std::count_if(m_rows.begin(), m_rows.end(), [&](const Row &row) {
            return row.lane && kRulerHeight + row.bottom() > m_size.height();
        }));
}

Scene TimelinePicture::scene() const
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(12);
    return {m_capture,     m_theme,    m_settings, m_rows,          m_frame,
            &m_statistics, m_viewport, font,       m_size.height(), 0,
            m_highlighted, {},         {},         m_trail.get()};
}

void TimelinePicture::paint(QPaintDevice &device) const
{
    LabelCache labels;
    Canvas canvas(device, labels);
    paintScene(canvas, scene());
}

} // namespace cpt
