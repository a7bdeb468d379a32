#pragma once

#include "widgets/charts/chart_layout.h"

#include <QChartView>

namespace cpt {

/// Shows one chart to point at, click, zoom and step through. Qt Charts draws the series. The text
/// comes from the painter that reports use, which never treats a name as markup.
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    const ChartContent &content() const { return m_content; }
    const ChartLayout &chartLayout() const { return m_layout; }
    void setContent(ChartContent content);

    /// Shows another part of the current content, without fetching data.
    void setWindow(const ChartWindow &window);
    void setSelected(std::optional<QPointF> place);
    void setStressedRow(std::optional<int> row);
    /// Sets whether a click on an item follows its link.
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
    const ChartItem *m_pointed = nullptr; ///< The item of m_content that is pointed at.
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
    double m_rowsToScroll = 0; ///< The fraction of a row left over by fine wheel steps.
    bool m_linked = true;
};

} // namespace cpt
