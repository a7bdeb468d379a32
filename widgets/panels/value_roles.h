#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QVariant>

// These functions give item models the text, colour and tooltip of a figure or a column.
namespace cpt {

/// This role is true for a figure that has a link.
constexpr int kLinkRole = Qt::UserRole;

QVariant figureData(const TableValue &figure, const Column &column, TimeScale scale, int role);
QVariant headingData(const Column &column, int role);

} // namespace cpt
