#pragma once

#include "model/analysis/timing/load_by_task.h"
#include "widgets/theme.h"
#include "widgets/timeline/viewport.h"

namespace cpt {

class Canvas;

/// Lays out and draws each core's load over time, stacked by task, for the window and the report.
class LoadGraph {
public:
    /// The arguments must outlive the graph.
    LoadGraph(const LoadByTask &load, const Capture &capture, int width);

    QSize size() const;
    void paint(Canvas &canvas, const Theme &theme, const QFont &font) const;

    struct Place {
        const LoadByTask::OfCore *core = nullptr;
        std::size_t stretch = 0;
    };

    std::optional<Place> placeAt(QPointF position) const;

    /// Returns plain text that gives each task's share of a stretch.
    QString wordsFor(Place place) const;

private:
    QString nameOf(const LoadByTask::Layer &layer) const;
    void paintKey(Canvas &canvas, const Theme &theme, const LoadByTask::OfCore &core,
                  double top) const;
    void paintLayers(Canvas &canvas, const Theme &theme, const LoadByTask::OfCore &core,
                     const QRectF &plot) const;

    const LoadByTask &m_load;
    const Capture &m_capture;
    Viewport m_viewport;
    int m_rowHeight;
};

/// Says what the graph covers, or why it is empty.
QString loadGraphCaption(const LoadByTask &load, const Capture &capture);

} // namespace cpt
