#include "widgets/navigation/marker_painter.h"

#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace cpt {
namespace {

constexpr double kPillHeight = 18;
constexpr double kPadding = 7;
constexpr double kGap = 4;
constexpr double kBareFlag = 11;
constexpr double kWidestFlag = 200;

QFont fontOf(const Scene &scene)
{
    return scaledFont(scene.font, 0.88, QFont::DemiBold);
}

/// Returns the area in the ruler that shows a cursor's number.
QRectF handleOf(const Scene &scene, std::size_t index, Time time)
{
    const double digit = QFontMetricsF(fontOf(scene)).horizontalAdvance(QString::number(index + 1));
    const double width = digit + 2 * kPadding - kGap;
    return {std::floor(scene.viewport.xOf(time)) + 0.5 - width / 2, kRulerHeight - kPillHeight - 1,
            width, kPillHeight};
}

void drawPennant(QPainter &painter, QPointF top, double size, QColor colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({top, top + QPointF(size, size / 2), top + QPointF(0, size)}));
}

class MarkerPainter {
    Q_DECLARE_TR_FUNCTIONS(MarkerPainter)

public:
    MarkerPainter(QPainter &painter, const Scene &scene, const Markers &markers)
        : m_painter(painter),
          m_scene(scene),
          m_plot(scene.viewport),
          m_theme(scene.theme),
          m_markers(markers)
    {
    }

    void paint()
    {
        m_painter.save();
        m_painter.setClipRect(QRectF(m_plot.left, 0, m_plot.width, m_scene.height));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setFont(fontOf(m_scene));
        for (const BookmarkFlag &flag : flagsOf(m_scene, m_markers))
            paintFlag(flag);
        paintDestination();
        paintCursors();
        m_painter.restore();
    }

private:
    struct Pill {
        QString text;
        double left = 0;
        double width = 0;
        bool filled = true;
    };

    /// Returns the middle of the pixel at `time`, so that lines are sharp.
    double lineX(Time time) const { return std::floor(m_plot.xOf(time)) + 0.5; }

    void drawLine(Time time, const QPen &pen)
    {
        m_painter.setPen(pen);
        m_painter.drawLine(QLineF(lineX(time), kRulerHeight, lineX(time), m_scene.height));
    }

    Pill pillOf(const QString &text) const
    {
        return {text, 0, QFontMetricsF(fontOf(m_scene)).horizontalAdvance(text) + 2 * kPadding};
    }

    void drawPill(const Pill &pill, double top, QColor colour)
    {
        const QRectF area(std::floor(pill.left) + 0.5, top + 0.5, std::ceil(pill.width),
                          kPillHeight);
        m_painter.setPen(colour);
        m_painter.setBrush(pill.filled ? colour : m_theme.canvas);
        m_painter.drawRoundedRect(area, 4, 4);
        m_painter.setPen(pill.filled ? Theme::inkOn(colour) : colour);
        m_painter.drawText(area, Qt::AlignCenter, pill.text);
    }

    void paintFlag(const BookmarkFlag &flag)
    {
        const auto [start, end] = flag.bookmark->span;
        const QPen dashes(m_theme.accent, 1, Qt::DashLine);
        drawLine(start, dashes);
        if (end > start) {
            drawLine(end, dashes);
            m_painter.fillRect(
                QRectF(QPointF(lineX(start), kRulerHeight - 3), QPointF(lineX(end), kRulerHeight)),
                m_theme.accent);
        }
        if (!flag.label.isEmpty()) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.tint(m_theme.accent, 0.2));
            m_painter.drawRoundedRect(flag.area, 3, 3);
            m_painter.setPen(m_theme.text);
            m_painter.drawText(flag.area.adjusted(kBareFlag + kGap, 0, 0, 0), Qt::AlignVCenter,
                               flag.label);
        }
        m_painter.fillRect(QRectF(flag.area.topLeft(), QPointF(flag.area.left() + 1, kRulerHeight)),
                           m_theme.accent);
        drawPennant(m_painter, flag.area.topLeft(), kBareFlag, m_theme.accent);
    }

    void paintDestination()
    {
        const std::optional<Time> time = m_markers.destination();
        if (!time || !m_plot.visible.contains(*time))
            return;
        drawLine(*time, QPen(m_theme.accent, 1));
        std::vector pills{pillOf(text::instant(*time, m_scene.capture.timeScale()))};
        pills.front().left = lineX(*time) - pills.front().width / 2;
        keepInView(pills);
        drawPill(pills.front(), kRulerHeight + 1, m_theme.accent);
    }

    /// Moves the ordered `pills` as little as possible to keep them apart and inside the plot.
    void keepInView(std::vector<Pill> &pills) const
    {
        double edge = m_plot.left;
        for (Pill &pill : pills) {
            pill.left = std::max(pill.left, edge + kGap);
            edge = pill.left + pill.width;
        }
        edge = m_plot.right();
        std::for_each(pills.rbegin(), pills.rend(), [&](Pill &pill) {
            edge = pill.left = std::min(pill.left, edge - kGap - pill.width);
        });
    }

    Pill readingOf(std::size_t index, Time time) const
    {
        QString words = tr("%1: %2").arg(QString::number(index + 1),
                                         text::instant(time, m_scene.capture.timeScale()));
        if (time < m_plot.visible.start)
            words.prepend(QStringLiteral("◂ "));
        else if (time > m_plot.visible.end)
            words.append(QStringLiteral(" ▸"));
        Pill pill = pillOf(words);
        pill.filled = false;
        pill.left = lineX(time) + kGap;
        return pill;
    }

    /// Puts the cursors' times at the bottom, since the ruler has the flags and the range's length.
    void paintCursors()
    {
        std::vector<Pill> pills;
        const Markers::Cursors &cursors = m_markers.cursors();
        for (std::size_t index = 0; index < cursors.size(); ++index) {
            const std::optional<Time> time = cursors[index];
            if (!time)
                continue;
            drawLine(*time, QPen(m_theme.text, 1));
            const QRectF handle = handleOf(m_scene, index, *time);
            drawPill({QString::number(index + 1), handle.left(), handle.width()}, handle.top(),
                     m_theme.text);
            pills.push_back(readingOf(index, *time));
        }

        const double top = m_scene.height - kPillHeight - 2 * kGap;
        if (const std::optional<TimeRange> span = m_markers.betweenCursors()) {
            if (cursors.back() < cursors.front())
                std::swap(pills.front(), pills.back());
            const double left = std::clamp(lineX(span->start), m_plot.left, m_plot.right());
            const double right = std::clamp(lineX(span->end), m_plot.left, m_plot.right());
            m_painter.fillRect(QRectF(left, top + kPillHeight / 2, right - left, 1), m_theme.text);

            Pill distance = pillOf(QStringLiteral("Δ ")
                                   + text::exactDuration(span->length(), m_scene.capture.timeBase));
            distance.left = (left + right - distance.width) / 2;
            pills.front().left = std::min(left, distance.left) - kGap - pills.front().width;
            pills.insert(pills.begin() + 1, distance);
        }
        keepInView(pills);
        for (const Pill &pill : pills)
            drawPill(pill, top, m_theme.text);
    }

    QPainter &m_painter;
    const Scene &m_scene;
    const Viewport &m_plot;
    const Theme &m_theme;
    const Markers &m_markers;
};

} // namespace

std::vector<BookmarkFlag> flagsOf(const Scene &scene, const Markers &markers)
{
    constexpr double top = 3;
    constexpr double narrowestLabel = 24;
    const Viewport &plot = scene.viewport;
    const QFontMetricsF metrics(fontOf(scene));

    std::vector<BookmarkFlag> flags;
    for (const Bookmark &bookmark : markers.bookmarks()) {
        if (plot.visible.overlaps(bookmark.span))
            flags.push_back({&bookmark,
                             {std::floor(std::max(plot.xOf(bookmark.span.start), plot.left)), top,
                              kBareFlag, kPillHeight + 1}});
    }
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        const double limit = flag + 1 == flags.end() ? plot.right() : flag[1].area.left();
        const double margins = kBareFlag + kGap + kPadding;
        const double room = std::min(limit - flag->area.left() - 2, kWidestFlag) - margins;
        if (room < narrowestLabel || flag->bookmark->note.empty())
            continue;
        flag->label =
            metrics.elidedText(text::from(flag->bookmark->note).simplified(), Qt::ElideRight, room);
        flag->area.setWidth(metrics.horizontalAdvance(flag->label) + margins);
    }
    return flags;
}

RulerTags tagsOf(const Scene &scene, const Markers &markers)
{
    const std::vector<BookmarkFlag> flags = flagsOf(scene, markers);
    RulerTags tags(flags.size());
    std::ranges::transform(flags, tags.begin(), &BookmarkFlag::area);
    for (std::size_t index = 0; index < markers.cursors().size(); ++index) {
        if (const std::optional<Time> time = markers.cursors()[index])
            tags.push_back(handleOf(scene, index, *time));
    }
    return tags;
}

void paintMarkers(QPainter &painter, const Scene &scene, const Markers &markers)
{
    MarkerPainter(painter, scene, markers).paint();
}

void paintMarkersOnMinimap(QPainter &painter, const Viewport &whole, int height, const Theme &theme,
                           const Markers &markers)
{
    constexpr double belowViolations = 7;
    painter.setClipRect(QRectF(whole.left, 0, whole.width, height - 1));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Bookmark &bookmark : markers.bookmarks()) {
        const QPointF top(std::floor(whole.xOf(bookmark.span.start)), belowViolations);
        painter.fillRect(QRectF(top, QSizeF(1, height)), theme.accent);
        drawPennant(painter, top, 9, theme.accent);
    }
    for (const std::optional<Time> time : markers.cursors()) {
        if (time)
            painter.fillRect(QRectF(std::floor(whole.xOf(*time)), belowViolations, 1, height),
                             theme.text);
    }
}

} // namespace cpt
