#pragma once

#include "model/core/capture.h"

#include <QWidget>

namespace cpt {

/// Everything that was wrong with the capture, each with its remedy.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Capture &capture, QWidget *parent = nullptr);

signals:
    void timeActivated(cpt::Time time);
};

} // namespace cpt
