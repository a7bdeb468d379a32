#pragma once

#include "widgets/charts/chart_layout.h"

#include <QChartView>

namespace cpt {

/// One chart, to point at, click, zoom and step through. Qt Charts draws the series. The words
/// around them come from the painter that reports use, which never takes a name for markup.
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    const ChartContent &content() const { return m_content; }
    const ChartLayout &chartLayout() const { return m_layout; }
    void setContent(ChartContent content);

    /// Shows another part of the data that it has.
    void setWindow(const ChartWindow &window);
    void setSelected(std::optional<QPointF> place);
    void setStressedRow(std::optional<int> row);
    /// Whether a click leads anywhere.
    void setLinked(bool linked) { m_linked = linked; }

signals:
    void linkActivated(const cpt::Link &link);
    void zoomRequested(const cpt::ChartWindow &window);
    void resetRequested();
    void rowsScrolled(const cpt::ChartWindow &window);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &) override;
    void drawForeground(QPainter *painter, const QRectF &) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void rebuild();
    void point(const ChartItem *item, QPoint tipPosition);
    void step(int key);
    void zoomAbout(QPointF position, double factor);
    void scrollRowsTo(double first);
    void revealRow(double row);
    QRectF band() const;
    bool zoomsBothWays() const { return m_content.request.kind == ChartKind::Scatter; }

    ChartContent m_content;
    ChartLayout m_layout;
    const ChartItem *m_pointed = nullptr; ///< by the mouse or the keys; in m_content
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
    double m_rowsToScroll = 0; ///< what fine wheel steps have left over
    bool m_linked = true;
};

} // namespace cpt
