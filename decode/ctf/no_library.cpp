#include "decode/ctf/ctf_decoder.h"
#include "model/core/faults.h"

namespace cpt::ctf {

void decodeCtf(const Input &input, DecodeContext &)
{
    throw Failure(Fault::LibraryMissing, {input.name(), "libbabeltrace2"});
}

} // namespace cpt::ctf
