#include "decode/btf/look_ahead.h"

#include "decode/btf/header.h"
#include "decode/common/line_reader.h"

namespace cpt::btf {

void lookAhead(const Input &input, const DecodeContext &context,
               const std::function<bool(const Row &)> &take)
{
    LineReader lines(input.file(), {context.progress.cancellation});
    RowParser parser;
    Header header;
    while (const auto line = lines.next()) {
        if (context.probe && lines.bytesRead() > context.probe->mostBytes)
            return;
        if (const auto parameter = RowParser::parameter(*line)) {
            header.read(*parameter);
        } else if (Row *row = parser.parse(*line)) {
            header.resolve(*row);
            if (!take(*row))
                return;
        }
    }
}

} // namespace cpt::btf
