#include "decode/common/format.h"
#include "decode/hwpmc/ordered_frames.h"
#include "decode/hwpmc/translator.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

namespace cpt::hwpmc {
namespace {

constexpr std::size_t kProbeBytes = 256;

/// The versions between these changed the layouts step by step.
constexpr unsigned kLastOldVersion = 3;
constexpr unsigned kFirstNewVersion = 9;

bool isLog(const Input &input, const Progress &)
{
    return Layout::of(input.head(kProbeBytes)).has_value();
}

void decodeLog(const Input &input, DecodeContext &context)
{
    const std::optional<Layout> layout = Layout::of(input.head(kProbeBytes));
    if (!layout)
        throw Failure(ErrorCode::WrongFormat, {input.name(), "hwpmc"});
    if (!layout->hasTsc && layout->version > kLastOldVersion && layout->version < kFirstNewVersion)
        throw Failure(ErrorCode::UnknownVersion,
                      {input.name(), "hwpmc", std::to_string(layout->version)});

    const auto stated =
        layout->tscHz > 0 ? std::optional(TickScale::ofRate(layout->tscHz)) : std::nullopt;
    const TickScale scale = layout->hasTsc ? context.scaleOrTicks(stated) : TickScale{};
    Translator translator(context);
    OrderedFrames frames(input, *layout, context);
    while (const std::optional<Frame> frame = frames.next()) {
        const std::optional<Time> time = scale.timeOf(frame->ticks);
        const std::optional<Record> record = recordOf(*frame, frames.layout());
        if (time && record)
            translator.translate(*record, *time);
        else
            context.problems.report(
                {ProblemKind::BadRecords, {input.name(), std::to_string(frame->offset)}, time});
    }
}

} // namespace

/// Reads the logs of FreeBSD's hwpmc driver, from `pmcstat -O`. The magic has only one byte.
extern const Format kFormat{.name = "hwpmc",
                            .title = QT_TRANSLATE_NOOP("Formats", "FreeBSD hwpmc log"),
                            .confidence = 90,
                            .hasSigns = isLog,
                            .decode = decodeLog,
                            .takes = {.symbols = true}};

} // namespace cpt::hwpmc
