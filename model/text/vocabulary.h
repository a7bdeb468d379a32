#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QString>

// Translated words for the model's keys.
namespace cpt::text {

struct Heading {
    QString title;
    QString explanation; ///< with the formula, since tools disagree on the names; may be empty
};

Heading heading(const Column &column);

/// For a timing parameter's key, or a counter's name.
Heading metricHeading(std::string_view name);

/// A cell's text: translated if the column holds terms such as an entity's kind, else as it is.
QString term(const Column &column, std::string_view value);

QString kindName(EntityKind kind);

/// What the marks on doubtful counts mean.
QString qualityLegend();

/// The label for a capture that is no measurement of real hardware.
QString simulatedLabel();

} // namespace cpt::text
