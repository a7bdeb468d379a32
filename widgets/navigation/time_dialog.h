#pragma once

#include "model/analysis/settings/capture.h"

#include <QDialog>

namespace cpt {

/// Parses "1.5 ms" as the window writes it, "+20us" and "-20us" relative to `origin`, and "=-3ms"
/// as a time before zero. A bare number is in nanoseconds, or in the capture's ticks or packets.
std::optional<Time> parseTime(QString words, Time origin, TimeScale scale);

/// Asks for a time in the capture, and shows the resulting time as the user types.
class TimeDialog : public QDialog {
    Q_OBJECT

public:
    TimeDialog(const Capture &capture, Time origin, QWidget *parent);

    Time time() const { return m_time; }

private:
    Time m_time;
};

} // namespace cpt
