#include "decode/helper/tracedat/buffers.h"

#include "decode/helper/process.h"

#include <sys/mman.h>

#include <fstream>
#include <stdexcept>
#include <tuple>

// The library has this since 1.2, but does not declare it, so some builds may lack it.
extern "C" [[gnu::weak]] int tracecmd_latency_data_read(tracecmd_input *handle, char **buffer,
                                                        std::size_t *size);

namespace cpt::tracedat {
namespace {

/// The library keeps every page that it has mapped, and until the file is closed every page that it
/// has unpacked.
constexpr std::uint64_t kBytesBetweenReleases = std::uint64_t{32} << 20;
constexpr int kMostPagesSkipped = 256;

constexpr std::array<std::string_view, 8> kNanosecondClocks{
    "local", "global", "perf", "mono", "mono_raw", "boot", "tai", "tsc2nsec"};

/// Drops the file's mapped pages, and returns whether it had any. Needed pages are read again.
bool dropMappedPages(const Path &path)
{
    const std::string ending = ' ' + canonical(path).string();
    std::ifstream mappings("/proc/self/maps");
    bool found = false;
    for (std::string line; std::getline(mappings, line);) {
        void *start = nullptr;
        void *end = nullptr;
        if (line.ends_with(ending) && std::sscanf(line.c_str(), "%p-%p", &start, &end) == 2)
            found |= madvise(start,
                             reinterpret_cast<std::uintptr_t>(end)
                                 - reinterpret_cast<std::uintptr_t>(start),
                             MADV_DONTNEED)
                == 0;
    }
    return found;
}

} // namespace

bool Buffers::Stream::operator>(const Stream &other) const
{
    return std::tie(time, buffer, index) > std::tie(other.time, other.buffer, other.index);
}

Buffers::Buffers(Path path, OnDamage onDamage)
    : m_path(std::move(path)), m_onDamage(std::move(onDamage))
{
}

Ending Buffers::open()
{
    const Ending ending = openBuffers();
    if (takePrinted().find("possibly truncated") != std::string::npos)
        return Ending::Truncated;
    if (ending != Ending::Whole)
        return ending;
    for (std::size_t buffer = 0; buffer < m_buffers.size(); ++buffer) {
        if (m_buffers[buffer])
            addStreams(buffer);
        else
            m_onDamage(static_cast<int>(kMaxCores),
                       0); // It has no real CPU, so no later record ends it.
    }
    std::make_heap(m_heap.begin(), m_heap.end(), std::greater<>());
    return Ending::Whole;
}

Ending Buffers::openBuffers()
{
    tracecmd_set_loglevel(TEP_LOG_WARNING);
    tep_set_loglevel(TEP_LOG_NONE);
    tracecmd_input *file =
        m_buffers.emplace_back(tracecmd_open_head(m_path.c_str(), TRACECMD_FL_LOAD_NO_PLUGINS))
            .get();
    if (!file)
        return Ending::Refused;
    if (const int status = tracecmd_init_data(file); status != 0)
        return status > 0 ? Ending::Latency : Ending::Refused;
    for (int index = 0; index < tracecmd_buffer_instances(file); ++index)
        m_buffers.emplace_back(tracecmd_buffer_instance_handle(file, index));
    return Ending::Whole;
}

void Buffers::readText(const std::function<void(std::string_view)> &take)
{
    if (!tracecmd_latency_data_read)
        return;
    char *text = nullptr;
    std::size_t room = 0;
    for (int bytes = 0;
         (bytes = tracecmd_latency_data_read(m_buffers.front().get(), &text, &room)) > 0;)
        take({text, static_cast<std::size_t>(bytes)});
    std::free(text);
}

void Buffers::addStreams(std::size_t buffer)
{
    tracecmd_input *handle = m_buffers[buffer].get();
    const std::size_t first = m_heap.size();
    for (int index = 0; index < static_cast<int>(kMaxCores); ++index) {
        const long long bytes = tracecmd_get_cpu_file_size(handle, index);
        if (bytes < 0)
            break;
        m_totalBytes += static_cast<std::uint64_t>(bytes);
        if (tep_record *record = bytes > 0 ? tracecmd_read_data(handle, index) : nullptr)
            m_heap.push_back({record->ts, {record, {}}, buffer, index});
    }
    const auto pageBytes = static_cast<std::uint64_t>(tracecmd_page_size(handle));
    for (Stream &stream : std::span(m_heap).subspan(first)) {
        for (const Stream &other : std::span(m_heap).subspan(first)) {
            if (other.record->offset > stream.record->offset)
                stream.limit =
                    std::min<std::uint64_t>(stream.limit, other.record->offset & ~(pageBytes - 1));
        }
    }
}

void Buffers::pop()
{
    std::pop_heap(m_heap.begin(), m_heap.end(), std::greater<>());
    advance(m_heap.back());
    if (m_heap.back().record)
        std::push_heap(m_heap.begin(), m_heap.end(), std::greater<>());
    else
        m_heap.pop_back();
    if (m_readBytes - m_releasedBytes < kBytesBetweenReleases)
        return;
    m_releasedBytes = m_readBytes;
    if (!dropMappedPages(m_path))
        reopen();
}

void Buffers::advance(Stream &stream)
{
    tracecmd_input *handle = m_buffers[stream.buffer].get();
    const std::uint64_t offset = stream.record->offset;
    const int cpu = stream.record->cpu;
    stream.record.reset(tracecmd_read_data(handle, stream.index));

    // A bad page ends a stream just as the last page does, so look beyond it.
    if (!stream.record) {
        const bool complained = !takePrinted().empty();
        const auto pageBytes = static_cast<std::uint64_t>(tracecmd_page_size(handle));
        const std::uint64_t badPage = (offset | (pageBytes - 1)) + 1;
        std::uint64_t page = badPage + pageBytes;
        for (int tries = 0; tries < kMostPagesSkipped && page < stream.limit && !stream.record;
             ++tries, page += pageBytes)
            stream.record.reset(tracecmd_read_at(handle, page, nullptr));
        takePrinted();
        if (complained || stream.record)
            m_onDamage(cpu, badPage);
    }
    if (stream.record && stream.record->offset <= offset) {
        m_onDamage(cpu, offset); // A negative length leads round in a circle.
        stream.record.reset();
    }
    if (stream.record) {
        stream.time = stream.record->ts;
        m_readBytes += stream.record->offset - offset;
    }
}

void Buffers::reopen()
{
    std::vector<std::uint64_t> offsets;
    offsets.reserve(m_heap.size());
    for (Stream &stream : m_heap) {
        offsets.push_back(stream.record->offset);
        stream.record.reset();
    }
    m_buffers.clear();
    const bool opened = openBuffers() == Ending::Whole;
    for (std::size_t at = 0; at < m_heap.size(); ++at) {
        Stream &stream = m_heap[at];
        if (opened)
            stream.record.reset(
                tracecmd_read_at(m_buffers.at(stream.buffer).get(), offsets[at], nullptr));
        if (!stream.record)
            throw std::runtime_error("the file changed while it was read");
    }
    takePrinted();
}

std::string_view Buffers::clock() const
{
    const char *name =
        tracecmd_get_trace_clock(m_buffers[m_heap.empty() ? 0 : bufferOfTop()].get());
    return name ? name : "";
}

bool Buffers::countsTicks() const
{
    return !clock().empty()
        && std::ranges::find(kNanosecondClocks, clock()) == kNanosecondClocks.end();
}

float Buffers::progress() const
{
    return static_cast<float>(m_readBytes) / static_cast<float>(m_totalBytes + 1);
}

} // namespace cpt::tracedat
