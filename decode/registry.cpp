#include "decode/agent/ring_image.h"
#include "decode/agent/saved_stream.h"
#include "decode/btf/btf_decoder.h"
#include "decode/common/format.h"
#include "decode/coresight/snapshot.h"
#include "decode/coresight/trace_buffer.h"
#include "decode/ctf/ctf_decoder.h"
#include "decode/foreign.h"
#include "decode/ftrace/ftrace_decoder.h"
#include "decode/hwpmc/hwpmc_decoder.h"
#include "decode/perf/perf_script.h"
#include "decode/systemview/systemview_decoder.h"
#include "decode/tracedat/trace_dat_decoder.h"
#include "model/core/error_codes.h"

namespace cpt {
namespace {

bool onlyOnRequest(const Input &, const Progress &)
{
    return false;
}

/// This and those after it are found by searching, or by trying to decode.
constexpr std::string_view kFirstSearch = "coresight";

/// This and those after it have no sure signs.
constexpr std::string_view kFirstGuess = "swo";

constexpr Format::Takes kSymbols{.symbols = true};
constexpr Format::Takes kAll{.counters = true, .symbols = true, .sources = true};

// The first that recognises an input gets it, so those with the surest signs come first.
constexpr std::array kFormats{
    Format{"snapshot", coresight::isSnapshot, coresight::decodeSnapshot, kAll},
    Format{"hwpmc", hwpmc::isLog, hwpmc::decodeLog, kSymbols},
    Format{"trace-dat", tracedat::isTraceDat, tracedat::decodeTraceDat},
    Format{"perf-script", perf::isPerfScript, perf::decodePerfScript},
    Format{"btf", btf::isBtf, btf::decodeBtf, {.counters = true}},
    Format{"ftrace", ftrace::isFtrace, ftrace::decodeFtrace},
    Format{"coresight", coresight::holdsStp, coresight::decodeDump, kAll},
    Format{"agent", agent::holdsRing, agent::decodeRing, kSymbols},
    Format{"agent-stream", agent::isStream, agent::decodeStream, kSymbols},
    Format{"systemview", systemview::isRecording, systemview::decodeRecording},
    Format{"ctf", ctf::isCtf, ctf::decodeCtf, kSymbols},
    Format{"swo", coresight::holdsItm, coresight::decodeDump, kAll},
    Format{"etf", onlyOnRequest, coresight::decodeMemoryFrames, kAll},
    Format{"tpiu", onlyOnRequest, coresight::decodeTpiuFrames, kAll},
    Format{"stp", onlyOnRequest, coresight::decodeRawStp, kAll},
    Format{"itm", onlyOnRequest, coresight::decodeRawItm, kAll},
};

} // namespace

const Format &findFormat(const Input &input, std::string_view name, const Progress &progress)
{
    for (const Format &format : kFormats) {
        if (name.empty() && format.name == kFirstGuess)
            refuseIfForeign(input);
        if (name.empty() ? !format.recognises(input, progress)
                         : !equalsIgnoringCase(format.name, name))
            continue;
        if (input.isFolder() && !format.recognises(input, progress))
            throw Failure(ErrorCode::WrongFormat, {input.name(), std::string(name)});
        return format;
    }
    if (!name.empty())
        throw Failure(ErrorCode::NoSuchFormat, {std::string(name), formatNames()});
    if (!input.problems().empty()) // the part that is missing may be why
        throw Failure(ErrorCode::BadArchive, input.problems().front().arguments);
    throw Failure(input.isFolder() ? ErrorCode::UnknownFolder : ErrorCode::UnknownFormat,
                  {input.name()});
}

const Format *evidentFormat(const Input &input, const Progress &progress)
{
    for (const Format &format : kFormats) {
        if (format.name == kFirstSearch)
            break;
        if (format.recognises(input, progress))
            return &format;
    }
    return nullptr;
}

std::vector<std::string_view> allFormatNames()
{
    std::vector<std::string_view> names;
    names.reserve(kFormats.size());
    for (const Format &format : kFormats)
        names.push_back(format.name);
    return names;
}

std::string formatNames()
{
    std::string names;
    for (const Format &format : kFormats)
        names += (names.empty() ? "" : ", ") + std::string(format.name);
    return names;
}

} // namespace cpt
