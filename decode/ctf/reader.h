#pragma once

#include "decode/common/reader_process.h"
#include "decode/ctf/record.h"

#include <deque>
#include <map>

namespace cpt::ctf {

/// Reads traces, with their streams merged in order of time.
class Reader {
public:
    enum class Step : std::uint8_t {
        StreamBegins,
        Event,
        Loss, ///< The stream's events are missing between its previous event and this time.
        StreamEnds,
        Done
    };

    Reader(const std::vector<Path> &folders, const std::string &inputName,
           const Cancellation &cancellation);

    Step next();

    /// Returns the record of the latest step. Streams and types last as long as the reader.
    const Record &record() const { return m_record; }

    /// After StreamEnds or Done, returns what stopped the reading early, or an empty string.
    const std::string &error() const { return m_error; }

    /// Returns a rough figure, since the library gives no positions.
    double fractionRead() const;

private:
    void readStream(Message &message);
    void readType(Message &message);
    bool readEvent(Message &message);
    void readMoment(Message &message);
    void readEnd(Message &message);
    void readError(Message &message);
    Step giveUp();

    std::uint64_t m_inputBytes;
    ReaderProcess m_helper;
    std::map<std::uint64_t, Stream> m_streams;
    std::deque<EventType> m_types;
    Record m_record;
    std::string m_error;
    std::uint64_t m_events = 0;
    std::uint64_t m_bytesRead = 0;
};

} // namespace cpt::ctf
