#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QVariant>

// What item models answer for a figure or a column: its text, colour and tooltip.
namespace cpt {

/// True for a figure that leads somewhere.
constexpr int kLinkRole = Qt::UserRole;

QVariant figureData(const TableValue &figure, const Column &column, TimeBase base, int role);
QVariant headingData(const Column &column, int role);

} // namespace cpt
