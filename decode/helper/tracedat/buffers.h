#pragma once

#include "decode/helper/tracedat/library.h"
#include "decode/tracedat/protocol.h"

namespace cpt::tracedat {

/// Merges the streams of all CPUs in all of a file's buffers, by time.
class Buffers {
public:
    using OnDamage = std::function<void(int cpu, std::uint64_t offset)>;

    Buffers(Path path, OnDamage onDamage);

    /// Returns Whole if records can be read.
    Ending open();

    /// Passes on the text of a file that open() found to be a latency tracer's, if the library can.
    void readText(const std::function<void(std::string_view)> &take);

    /// Returns the earliest record, or null at the end. It is valid until pop().
    tep_record *top() const { return m_heap.empty() ? nullptr : m_heap.front().record.get(); }
    std::size_t bufferOfTop() const { return m_heap.front().buffer; }
    void pop();

    /// Returns the event formats, which are valid until pop().
    tep_handle *events() const { return tracecmd_get_tep(m_buffers.front().get()); }
    std::string_view clock() const;
    bool countsTicks() const;
    float progress() const;

private:
    struct Free {
        void operator()(tep_record *record) const { tracecmd_free_record(record); }
        void operator()(tracecmd_input *buffer) const { tracecmd_close(buffer); }
    };

    struct Stream {
        std::uint64_t time = 0;
        std::unique_ptr<tep_record, Free> record;
        std::size_t buffer = 0;
        int index = 0;
        /// Where the buffer's next stream begins.
        std::uint64_t limit = UINT64_MAX;

        bool operator>(const Stream &other) const;
    };

    Ending openBuffers();
    void addStreams(std::size_t buffer);
    void advance(Stream &stream);
    void reopen();

    Path m_path;
    OnDamage m_onDamage;
    /// The main buffer comes first. An instance that cannot be read is null.
    std::vector<std::unique_ptr<tracecmd_input, Free>> m_buffers;
    std::vector<Stream> m_heap;
    std::uint64_t m_totalBytes = 0;
    std::uint64_t m_readBytes = 0;
    std::uint64_t m_releasedBytes = 0;
};

} // namespace cpt::tracedat
