#pragma once

#include "widgets/timeline/view_settings.h"

#include <QJsonObject>

// Layouts are stored by name, to fit other captures of the same system. The filter is not stored.
namespace cpt {

QJsonObject layoutToJson(const ViewSettings &settings, const Capture &capture);

/// Reads a layout, and ignores invalid values and names that the capture does not have.
ViewSettings layoutFromJson(const QJsonObject &layout, const Capture &capture);

} // namespace cpt
