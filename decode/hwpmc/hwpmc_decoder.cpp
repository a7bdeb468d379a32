#include "decode/hwpmc/hwpmc_decoder.h"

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

TickScale scaleOf(const Layout &layout, DecodeContext &context)
{
    if (!layout.hasTsc)
        return {};
    if (const std::optional<TickScale> scale = context.scaleOf(
            layout.tscHz > 0 ? std::optional(TickScale::ofRate(layout.tscHz)) : std::nullopt))
        return *scale;
    context.names.catalog().timeBase = TimeBase::Ticks;
    context.problems.report({ProblemKind::ClockRateUnknown, {}});
    return {};
}

} // namespace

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

    const TickScale scale = scaleOf(*layout, context);
    Translator translator(input.name(), context);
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

} // namespace cpt::hwpmc
