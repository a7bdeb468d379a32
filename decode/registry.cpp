#include "decode/common/format.h"
#include "decode/foreign.h"
#include "model/core/error_codes.h"

// Each line names a Format that a folder defines. The order is only that in which users see them.
// clang-format off
#define CPT_FORMATS(X) \
    X(coresight, kSnapshotFormat) \
    X(hwpmc, kFormat) \
    X(tracedat, kFormat) \
    X(perf, kFormat) \
    X(btf, kFormat) \
    X(ftrace, kFormat) \
    X(coresight, kStmFormat) \
    X(agent, kRingFormat) \
    X(agent, kStreamFormat) \
    X(systemview, kFormat) \
    X(ctf, kFormat) \
    X(coresight, kSwoFormat) \
    X(coresight, kEtfFormat) \
    X(coresight, kTpiuFormat) \
    X(coresight, kRawStpFormat) \
    X(coresight, kRawItmFormat)

#define CPT_DECLARE_FORMAT(folder, format) namespace folder { extern const Format format; }
#define CPT_LIST_FORMAT(folder, format) &folder::format,
// clang-format on

namespace cpt {

CPT_FORMATS(CPT_DECLARE_FORMAT)

namespace {

constexpr std::array kFormats{CPT_FORMATS(CPT_LIST_FORMAT)};

/// Tries only the formats whose confidence is from `least` to `most`. The best comes first, because
/// a weaker one may search the whole input.
const Format *bestFit(const Input &input, int least, int most, const Progress &progress)
{
    for (const Format *format : formatsByConfidence()) {
        if (format->confidence >= least && format->confidence <= most
            && format->confidenceIn(input, progress) > 0)
            return format;
    }
    return nullptr;
}

const Format &detectFormat(const Input &input, const Progress &progress)
{
    if (const Format *format = bestFit(input, Format::kGuess + 1, Format::kCertain, progress))
        return *format;
    refuseIfForeign(input);
    if (const Format *format = bestFit(input, 1, Format::kGuess, progress))
        return *format;
    if (!input.problems().empty()) // The missing part may be the reason.
        throw Failure(ErrorCode::BadArchive, input.problems().front().arguments);
    throw Failure(input.isFolder() ? ErrorCode::UnknownFolder : ErrorCode::UnknownFormat,
                  {input.name()});
}

} // namespace

const Format &findFormat(const Input &input, std::string_view name, const Progress &progress)
{
    if (name.empty())
        return detectFormat(input, progress);
    const Format *format = formatNamed(name);
    if (!format)
        throw Failure(ErrorCode::NoSuchFormat, {std::string(name), formatNames()});
    if (input.isFolder() && format->confidenceIn(input, progress) == 0)
        throw Failure(ErrorCode::WrongFormat, {input.name(), std::string(name)});
    return *format;
}

const Format *evidentFormat(const Input &input, const Progress &progress)
{
    return bestFit(input, Format::kEvident, Format::kCertain, progress);
}

const Format *formatNamed(std::string_view name)
{
    const auto *found = std::ranges::find_if(
        kFormats, [&](const Format *format) { return equalsIgnoringCase(format->name, name); });
    return found == kFormats.end() ? nullptr : *found;
}

std::vector<const Format *> formatsByConfidence()
{
    std::vector formats(kFormats.begin(), kFormats.end());
    std::ranges::sort(formats, {}, [](const Format *format) {
        return std::pair(-format->confidence, format->name);
    });
    return formats;
}

std::vector<std::string_view> allFormatNames()
{
    std::vector<std::string_view> names;
    names.reserve(kFormats.size());
    for (const Format *format : kFormats)
        names.push_back(format->name);
    return names;
}

std::string formatNames()
{
    std::string names;
    for (const Format *format : kFormats)
        names += (names.empty() ? "" : ", ") + std::string(format->name);
    return names;
}

} // namespace cpt
