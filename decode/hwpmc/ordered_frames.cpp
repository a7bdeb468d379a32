#include "decode/hwpmc/ordered_frames.h"

#include "decode/hwpmc/record.h"
#include "model/core/problem_kinds.h"

#include <tuple>

namespace cpt::hwpmc {
namespace {

using Result = FrameReader::Result;

constexpr std::uint64_t kBlockBytes = 262'144;
/// Beyond this size, ordering is given up so that no more memory is taken.
constexpr std::size_t kMaxHeldBytes = std::size_t{128} << 20U;
constexpr double kSurveyShare = 0.2;

bool isLater(const Frame &left, const Frame &right)
{
    return std::tie(left.ticks, left.offset) > std::tie(right.ticks, right.offset);
}

std::size_t memoryOf(const Frame &frame)
{
    return sizeof frame + frame.body.size();
}

} // namespace

OrderedFrames::OrderedFrames(const Input &input, const Layout &layout, DecodeContext &context)
    : m_progress(context.progress), m_layout(layout), m_reader(input.file(), layout)
{
    const auto reportProgress = [&] {
        m_progress.report(kSurveyShare * static_cast<double>(m_reader.position().offset)
                          / static_cast<double>(input.file().size()));
    };
    std::optional<std::size_t> addressBytes;
    for (Frame frame;;) {
        const FrameReader::Position start = m_reader.position();
        const Result result = m_reader.next(frame);
        if (result == Result::End)
            break;
        if (result != Result::Read) {
            context.problems.report(
                {result == Result::CutShort ? ProblemKind::EndsInRecord : ProblemKind::BadRecords,
                 {input.name(), std::to_string(start.offset)}});
            reportProgress();
            continue;
        }
        if (m_blocks.empty() || start.offset - m_blocks.back().start.offset >= kBlockBytes) {
            m_blocks.push_back({start, 0, frame.ticks});
            reportProgress();
        }
        m_blocks.back().end = m_reader.position().offset;
        m_blocks.back().earliest = std::min(m_blocks.back().earliest, frame.ticks);
        if (!addressBytes)
            addressBytes = addressBytesIn(frame, layout);
    }
    m_layout.addressBytes = addressBytes.value_or(layout.addressBytes);
    std::ranges::stable_sort(m_blocks, {}, &Block::earliest);
}

std::optional<Frame> OrderedFrames::next()
{
    while (m_loaded < m_blocks.size() && m_heldBytes < kMaxHeldBytes
           && (m_heap.empty() || m_blocks[m_loaded].earliest <= m_heap.front().ticks))
        load(m_blocks[m_loaded++]);
    if (m_heap.empty())
        return std::nullopt;
    std::ranges::pop_heap(m_heap, isLater);
    Frame frame = std::move(m_heap.back());
    m_heap.pop_back();
    m_heldBytes -= memoryOf(frame);
    return frame;
}

void OrderedFrames::load(const Block &block)
{
    m_progress.report(kSurveyShare
                      + (1 - kSurveyShare) * static_cast<double>(m_loaded)
                          / static_cast<double>(m_blocks.size()));
    m_reader.seek(block.start);
    for (Result result = Result::Read;
         result != Result::End && m_reader.position().offset < block.end;) {
        Frame frame;
        result = m_reader.next(frame);
        if (result != Result::Read)
            continue;
        m_heldBytes += memoryOf(frame);
        m_heap.push_back(std::move(frame));
        std::ranges::push_heap(m_heap, isLater);
    }
}

} // namespace cpt::hwpmc
