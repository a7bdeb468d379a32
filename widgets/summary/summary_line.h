#pragma once

#include "model/core/result_table.h"
#include "widgets/theme.h"

class QPainter;

namespace cpt {

/// Holds one line of a summary, for the window and the report. All of its text is plain text.
struct SummaryLine {
    enum class Mood : std::uint8_t { Plain, Doubt, Violation };

    /// Lengths are shares of the bar's track.
    struct Bar {
        std::optional<double> typical;
        double worst = 0;
        std::optional<double> limit;
    };

    QString label;
    QString value;
    /// A line with no bar has this below it. One with a bar has it beside, if there is room.
    QString detail;
    QString gist; ///< The start of a long detail, which can stand alone.
    std::optional<Bar> bar;
    QColor colour; ///< The task's hue, or invalid.
    Mood mood = Mood::Plain;
    Link link;
};

struct SummaryList {
    QString title;
    QString key; ///< Says how to read the bars.
    std::vector<SummaryLine> lines;
};

/// Paints with the painter's font. A line with no bar needs the height of two lines of text or
/// more.
void paintSummaryLine(QPainter &painter, const QRectF &area, const SummaryLine &line,
                      const Theme &theme);

} // namespace cpt
