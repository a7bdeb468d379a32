#pragma once

#include "model/analysis/settings/capture.h"

#include <QWidget>

namespace cpt {

/// Draws a job's response time as a stacked bar of its parts, above a typical job's on the same
/// scale, with the deadline and a legend.
class ResponseBar : public QWidget {
    Q_OBJECT

public:
    explicit ResponseBar(QWidget *parent = nullptr);

    /// The jobs must have ended.
    void setJobs(const Job &job, const std::optional<Job> &typical, const Capture &capture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    static constexpr std::size_t kParts = 4;

    struct Bar {
        QString name;
        QString total;
        std::array<Duration, kParts> lengths;
    };

    struct Key {
        QString name;
        QString value;
        QString extra;
        QColor colour;
    };

    void paintLegend(QPainter &painter, double top) const;

    std::vector<Bar> m_bars;
    std::array<Key, kParts> m_legend;
    std::optional<Duration> m_deadline;
};

} // namespace cpt
