#pragma once

#include "decode/ctf/protocol.h"
#include "decode/helper/process.h"

#include <babeltrace2/babeltrace.h>

#include <unordered_map>

namespace cpt::ctf {

/// Returns the library's latest error in a few words, and clears it.
std::string takeError();

/// Numbers the types of event, and sends each type's list of fields before its first event.
class TypeTable {
public:
    struct Member {
        const bt_field *(*scope)(const bt_event *);
        std::uint64_t index;
        bt_field_class_type kind;
        Form form;
    };

    struct Type {
        std::uint64_t number;
        std::vector<Member> members;
    };

    const Type &typeOf(const bt_event *event, Outbox &outbox);

private:
    std::unordered_map<const bt_event_class *, Type> m_types;
};

/// Passes on one stream's messages. Each stream has an iterator of its own, since the library's
/// muxer would drop the good messages of all streams when one fails.
class LibraryStream {
public:
    LibraryStream(std::uint64_t number, bt_message_iterator *iterator, TypeTable &types,
                  Outbox &outbox);

    /// Moves to the next message, and returns its time, or nothing at the stream's end.
    std::optional<std::uint64_t> advance();
    void send();

private:
    const bt_clock_snapshot *clockOf(const bt_message *message) const;
    void begin(const bt_stream *stream);
    void beginPacket(const bt_packet *packet);
    void sendEvent(const bt_event *event);
    Outbox &start(Tag tag) { return m_outbox.put(static_cast<std::uint64_t>(tag)).put(m_number); }

    std::uint64_t m_number;
    bt_message_iterator *m_iterator;
    TypeTable &m_types;
    Outbox &m_outbox;
    std::span<const bt_message *> m_batch;
    const bt_stream_class *m_class = nullptr;
    std::uint64_t m_hz = 0;
    std::uint64_t m_ticks = 0;
    std::uint64_t m_cpu = kNoCpu;
    std::optional<std::uint64_t> m_packetEnd;
    bool m_lostEvents = false;  ///< Whether events were lost by the end of the packet.
    bool m_lostPackets = false; ///< Whether packets were lost before the next packet.
};

} // namespace cpt::ctf
