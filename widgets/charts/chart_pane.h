#pragma once

#include "widgets/charts/chart_content.h"
#include "widgets/selection.h"

#include <QWidget>

namespace cpt {

class ChartView;

/// Shows one kind of chart for the open capture, and beside it for the baseline, if there is one.
/// The pane fetches its data only while it is visible.
class ChartPane : public QWidget {
    Q_OBJECT

public:
    ChartPane(ChartKind kind, Queries &queries, Selection &selection, QWidget *parent = nullptr);

    ChartKind kind() const { return m_kind; }
    void setRequest(const std::optional<ChartRequest> &request);
    void setBaseline(Queries *other);
    /// Makes the next setRequest() read the chart again. An unchanged request keeps its zoom.
    void invalidate(const CaptureChange &change);

    /// Returns no charts before the first answer, two while comparing, and otherwise one.
    std::vector<ChartContent> charts() const;
    /// Returns the caption of the whole chart, however it is zoomed.
    const QString &caption() const { return m_caption; }

    bool isZoomed() const { return m_zoom.has_value(); }
    void resetZoom();

    /// Shows the same stretch of time as `leader`.
    void followZoom(const ChartPane &leader);

signals:
    void changed();
    void zoomed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Topic { Content, Place };

    void refresh();
    void fetch(std::optional<ChartWindow> zoom);
    void fetchCounterpart(const ChartContent &own);
    void present(ChartContent own, std::optional<ChartContent> other);
    void zoomTo(const ChartWindow &wanted);
    void setWindow(const ChartWindow &window);
    bool stressRow();
    void markSelection();

    ChartKind m_kind;
    Queries &m_queries;
    Queries *m_other = nullptr;
    Selection &m_selection;
    ChartView *m_view;
    ChartView *m_otherView;

    std::optional<ChartRequest> m_request;
    bool m_stale = false;
    std::optional<ChartWindow> m_whole;
    std::optional<ChartWindow> m_zoom;
    QString m_caption;
};

} // namespace cpt
