#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QString>

// These functions give translated words for the model's keys.
namespace cpt::text {

struct Heading {
    QString title;
    QString explanation; ///< May be empty. It gives the formula, since tools disagree on names.
};

Heading heading(const Column &column);

/// Returns the heading for a timing parameter's key, or for a counter's name.
Heading metricHeading(std::string_view name);

/// Returns a cell's text, translated if the column holds terms such as an entity's kind.
QString term(const Column &column, std::string_view value);

QString kindName(EntityKind kind);
QString kindName(ObjectKind kind);

/// Returns words for use inside a sentence, such as "the queue Samples".
QString objectPhrase(ObjectKind kind, const QString &name);

/// Explains the marks on doubtful counts.
QString qualityLegend();

/// Returns the label for a capture that was not measured on real hardware.
QString simulatedLabel();

} // namespace cpt::text
