#pragma once

#include "decode/btf/row.h"
#include "decode/common/format.h"

namespace cpt::btf {

/// Reads the rows from the start, separately from the import, until `take` returns false. It serves
/// the rare questions that only later rows can answer. A preview sees only the start.
void lookAhead(const Input &input, const DecodeContext &context,
               const std::function<bool(const Row &)> &take);

} // namespace cpt::btf
