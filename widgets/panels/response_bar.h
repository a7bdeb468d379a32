#pragma once

#include "model/core/capture.h"

#include <QWidget>

namespace cpt {

/// A job's response time as a stacked bar of its parts, with the deadline and a legend.
class ResponseBar : public QWidget {
    Q_OBJECT

public:
    explicit ResponseBar(QWidget *parent = nullptr);

    /// The job must have ended.
    void setJob(const Job &job, const Capture &capture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Part {
        QString name;
        QString value;
        Duration length;
        QColor colour;
    };

    std::vector<Part> m_parts;
    std::optional<Duration> m_deadline;
};

} // namespace cpt
