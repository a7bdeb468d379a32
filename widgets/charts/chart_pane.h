#pragma once

#include "widgets/charts/chart_content.h"
#include "widgets/selection.h"

#include <QWidget>

namespace cpt {

class ChartView;

/// One kind of chart, for the open capture and beside it for the one that it is compared with.
/// It fetches what they show, and only while it is visible.
class ChartPane : public QWidget {
    Q_OBJECT

public:
    ChartPane(ChartKind kind, Queries &queries, Selection &selection, QWidget *parent = nullptr);

    ChartKind kind() const { return m_kind; }
    void setRequest(const std::optional<ChartRequest> &request);
    void setBaseline(Queries *other);
    /// The chart is read again at the next setRequest(). It keeps its zoom if the request stays.
    void invalidate(const CaptureChange &change);

    /// None before the first answer; two while comparing.
    std::vector<ChartContent> charts() const;
    /// That of the whole chart, however it is zoomed.
    const QString &caption() const { return m_caption; }

    bool isZoomed() const { return m_zoom.has_value(); }
    void resetZoom();

signals:
    void changed();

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
