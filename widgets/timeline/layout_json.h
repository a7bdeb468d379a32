#pragma once

#include "widgets/timeline/view_settings.h"

#include <QJsonObject>

// A layout by name, so that it fits other captures of the same system. The filter is no part of it.
namespace cpt {

QJsonObject layoutToJson(const ViewSettings &settings, const Capture &capture);

/// Leaves out what the capture does not have, and whatever makes no sense.
ViewSettings layoutFromJson(const QJsonObject &layout, const Capture &capture);

} // namespace cpt
