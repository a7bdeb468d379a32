#include "decode/ctf/ctf_decoder.h"
#include "model/core/error_codes.h"

namespace cpt::ctf {

void decodeCtf(const Input &input, DecodeContext &)
{
    throw Failure(ErrorCode::LibraryMissing, {input.name(), "libbabeltrace2"});
}

} // namespace cpt::ctf
