#pragma once

#include "model/analysis/history.h"
#include "widgets/text/numbers.h"

#include <QChartView>

namespace cpt {

/// One figure of a task, job by job over time. Late jobs are red, and doubtful counts amber.
class HistoryChart : public QChartView {
    Q_OBJECT

public:
    struct Content {
        QString title;
        std::vector<Sample> samples;
        bool isDuration = false;
        QColor colour;
        TimeRange window;
        TimeBase base = TimeBase::Nanoseconds;
    };

    explicit HistoryChart(Content content, QWidget *parent = nullptr);

signals:
    void sampleClicked(cpt::Time start);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void addAxes();
    void addDots(QColor colour, double size, const std::function<bool(const Sample &)> &wanted);
    QPointF pointOf(const Sample &sample) const;
    const Sample *sampleNear(QPointF position) const;
    QString valueText(double value) const;

    Content m_content;
    text::TimeUnit m_timeUnit;
};

} // namespace cpt
