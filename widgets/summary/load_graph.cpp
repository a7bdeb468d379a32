#include "widgets/summary/load_graph.h"

#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/timeline/ruler.h"
#include "widgets/tracks/canvas.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kKeyWidth = 430;
constexpr double kCoreNameWidth = 84;
constexpr double kScaleWidth = 42;
constexpr int kLoadRulerHeight = 18;
constexpr int kLeastRowHeight = 50;
constexpr int kUsualHeight = 200;
constexpr double kKeyLine = 15;

struct LoadWords {
    Q_DECLARE_TR_FUNCTIONS(LoadGraph)
};

double shareOfSpan(Duration time, TimeRange span)
{
    return static_cast<double>(toNs(time)) / static_cast<double>(toNs(span.length()));
}

QColor colourOfLayer(const LoadByTask::Layer &layer, const Theme &theme, const Capture &capture)
{
    return layer.entity == EntityId::None ? theme.tint(theme.occupancy, 0.5)
                                          : theme.colourOf(capture.entities[layer.entity]);
}

} // namespace

LoadGraph::LoadGraph(const LoadByTask &load, const Capture &capture, int width)
    : m_load(load),
      m_capture(capture),
      m_viewport{load.window, kKeyWidth, std::max(width - kKeyWidth - 8, 1.0)},
      m_rowHeight(std::max(kLeastRowHeight,
                           kUsualHeight / std::max(static_cast<int>(load.cores.size()), 2)))
{
}

QSize LoadGraph::size() const
{
    return {qRound(m_viewport.right()) + 8,
            kLoadRulerHeight + m_rowHeight * static_cast<int>(m_load.cores.size())};
}

QString LoadGraph::nameOf(const LoadByTask::Layer &layer) const
{
    if (layer.entity == EntityId::None)
        return LoadWords::tr("others");
    const QString name = text::from(shortName(m_capture.entities[layer.entity]));
    return layer.namesakes > 1 ? name + QStringLiteral(" ×%1").arg(layer.namesakes) : name;
}

void LoadGraph::paint(Canvas &canvas, const Theme &theme, const QFont &font) const
{
    const QRectF whole({}, size());
    canvas.clipTo(whole);
    canvas.fill(whole, theme.canvas);
    if (m_load.cores.empty())
        return;
    canvas.painter().setFont(scaledFont(font, 0.88));
    for (const Ruler::Tick &tick : Ruler::of(m_viewport, m_capture.timeScale()).ticks) {
        if (const double x = m_viewport.xOf(tick.time); x >= m_viewport.left) {
            canvas.fill(x, 4, x, whole.bottom(), theme.grid);
            canvas.labelIfItFits({QPointF(x + 4, 0), QPointF(whole.right(), kLoadRulerHeight)},
                                 tick.label, theme.mutedText, Qt::AlignLeft);
        }
    }
    double top = kLoadRulerHeight;
    for (const LoadByTask::OfCore &core : m_load.cores) {
        const QRectF plot(m_viewport.left, top + 5, m_viewport.width, m_rowHeight - 6);
        canvas.fill(0, top, whole.right(), top, theme.grid);
        for (const double y : {plot.top(), plot.center().y(), plot.bottom()})
            canvas.fill(plot.left() - 3, y, plot.right(), y, theme.border);
        const QRectF scale(plot.left() - kScaleWidth - 4, plot.top() - 4, kScaleWidth, kKeyLine);
        canvas.label(scale, LoadWords::tr("100%"), theme.mutedText, Qt::AlignRight);
        canvas.label(scale.translated(0, plot.height() / 2 - 3), LoadWords::tr("50%"),
                     theme.mutedText, Qt::AlignRight);
        paintLayers(canvas, theme, core, plot);
        paintKey(canvas, theme, core, top + 3);
        top += m_rowHeight;
    }
}

void LoadGraph::paintLayers(Canvas &canvas, const Theme &theme, const LoadByTask::OfCore &core,
                            const QRectF &plot) const
{
    for (std::size_t index = 0; index < m_load.stretches.size(); ++index) {
        const TimeRange stretch = m_load.stretches[index];
        const double left = m_viewport.xOf(stretch.start);
        const double right = m_viewport.xOf(stretch.end);
        double bottom = plot.bottom();
        for (const LoadByTask::Layer &layer : core.layers) {
            const double top = bottom - shareOfSpan(layer.times[index], stretch) * plot.height();
            if (std::round(top) < std::round(bottom))
                canvas.fill(left, top, right, bottom, colourOfLayer(layer, theme, m_capture));
            bottom = top;
        }
        if (core.isLossy[index])
            canvas.hatch({QPointF(left, plot.top()), QPointF(right, bottom)}, theme.doubt);
        else if (const double unseen = shareOfSpan(core.unseen[index], stretch) * plot.height();
                 unseen >= 1)
            canvas.fill(left, plot.top(), right, plot.top() + unseen,
                        theme.tint(theme.doubt, 0.18));
    }
}

void LoadGraph::paintKey(Canvas &canvas, const Theme &theme, const LoadByTask::OfCore &core,
                         double top) const
{
    constexpr int lines = 3;
    constexpr double shareWidth = 44;
    const bool isLossy = std::ranges::count(core.isLossy, true) > 0;

    const auto percent = [&](Duration time, bool isBound) {
        return (isBound ? QStringLiteral("≥") : QString())
            + text::percent(shareOfSpan(time, m_load.window));
    };
    const QRectF name(12, top, kCoreNameWidth - 12, kKeyLine);
    canvas.label(name, text::from(m_capture.cores[core.core].name), theme.text);
    canvas.label(name.translated(0, kKeyLine), percent(core.busy, isLossy || core.isPartlyUnseen),
                 theme.mutedText);

    const double width = (kKeyWidth - kScaleWidth - kCoreNameWidth) / 2;
    for (int index = 0; const LoadByTask::Layer &layer : core.layers) {
        const int column = index / lines;
        const QRectF entry(kCoreNameWidth + column * width, top + index++ % lines * kKeyLine,
                           width - 10, kKeyLine);
        canvas.fill({entry.left(), entry.center().y() - 4, 8, 8},
                    colourOfLayer(layer, theme, m_capture));
        canvas.label(entry.adjusted(12, 0, -shareWidth, 0), nameOf(layer), theme.text);
        canvas.label(entry, percent(layer.total, isLossy), theme.mutedText, Qt::AlignRight);
    }
}

std::optional<LoadGraph::Place> LoadGraph::placeAt(QPointF position) const
{
    const double row = (position.y() - kLoadRulerHeight) / m_rowHeight;
    if (row < 0 || row >= static_cast<double>(m_load.cores.size()))
        return std::nullopt;
    const Time time = m_viewport.timeAtX(position.x());
    const auto found =
        std::ranges::find_if(m_load.stretches, [&](TimeRange each) { return each.contains(time); });
    if (found == m_load.stretches.end())
        return std::nullopt;
    return Place{&m_load.cores[static_cast<std::size_t>(row)],
                 static_cast<std::size_t>(found - m_load.stretches.begin())};
}

QString LoadGraph::wordsFor(Place place) const
{
    const TimeRange stretch = m_load.stretches[place.stretch];
    QStringList lines{text::range(stretch, m_capture.span, m_capture.timeScale())};
    for (const LoadByTask::Layer &layer : place.core->layers) {
        if (layer.times[place.stretch] > Duration::zero())
            lines << LoadWords::tr("%1: %2").arg(
                nameOf(layer), text::percent(shareOfSpan(layer.times[place.stretch], stretch)));
    }
    if (const Duration unseen = place.core->unseen[place.stretch]; unseen > Duration::zero())
        lines << LoadWords::tr("Not shown: %1").arg(text::percent(shareOfSpan(unseen, stretch)));
    if (place.core->isLossy[place.stretch])
        lines << LoadWords::tr("Events were lost here, so the load may be higher.");
    return lines.join(u'\n');
}

QString loadGraphCaption(const LoadByTask &load, const Capture &capture)
{
    if (load.cores.empty())
        return LoadWords::tr("The capture does not show how long tasks ran here.");
    const TimeRange step = load.stretches[load.stretches.size() / 2];
    QString words = LoadWords::tr("Over %1, in steps of %2.")
                        .arg(text::range(load.window, capture.span, capture.timeScale()),
                             text::exactDuration(step.length(), capture.timeBase));
    if (std::ranges::any_of(load.cores, &LoadByTask::OfCore::isPartlyUnseen))
        words += u' ' + LoadWords::tr("Amber is time of which the capture shows nothing.");
    if (load.cores.size() == capture.cores.size())
        return words;
    return words + u' '
        + LoadWords::tr("These are the busiest %1 of %2 cores.")
              .arg(load.cores.size())
              .arg(capture.cores.size());
}

} // namespace cpt
