#pragma once

#include "model/core/fields.h"

#include <span>

// An event's fields as people read and search them. They are the capture's, so nothing is
// localized.
namespace cpt {

std::string valueText(const EventField &field);

/// Returns text such as "pid=12 comm=bash".
std::string fieldsText(std::span<const EventField> fields);

} // namespace cpt
