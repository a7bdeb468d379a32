#pragma once

#include "model/core/fields.h"

#include <vector>

namespace cpt::kernel {

/// Replaces `fields` with those in the printed payload of `event`, as views into it. What has no
/// name becomes the field `text`.
void parsePayload(std::string_view event, std::string_view payload, std::vector<FieldView> &fields);

/// Returns whether the event's payload is free text that the kernel formats.
bool isPrintk(std::string_view event);

} // namespace cpt::kernel
