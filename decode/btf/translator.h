#pragma once

#include "decode/btf/declarations.h"
#include "decode/btf/logger_notes.h"
#include "decode/btf/object_rows.h"
#include "decode/common/format.h"

#include <set>

namespace cpt::btf {

enum class Verdict : std::uint8_t { Taken, UnknownEvent, Unreadable };

/// Turns rows into events.
class Translator {
public:
    Translator(const Input &input, DecodeContext &context);

    /// Takes the text after '#'.
    void declare(std::string_view parameter) { m_declared.read(parameter, m_context, m_names); }

    Verdict translate(const Row &row, Time time);
    void finish();

    /// Returns whether `type` is one of the format's target types.
    static bool knowsType(std::string_view type);

    /// Returns the first process event that starts with `letters`, or an empty string.
    static std::string_view eventStartingWith(std::string_view letters);

private:
    /// Holds a reading whose source is a process, which a row of the same instant may yet move.
    struct DeferredRow {
        std::string source;
        CounterId counter;
        std::uint64_t value;
    };

    /// Holds the latest trigger of a stimulus.
    struct Trigger {
        EntityId process = EntityId::None;
        std::int64_t instance = kNoInstance;
    };

    Verdict translateKnown(const Row &row, Time time);
    Verdict process(const Row &row, EntityKind kind, EventHead event);
    Verdict runnable(const Row &row, EventHead event);
    Verdict signal(const Row &row);
    Verdict access(const Row &row, bool writes);
    EntryKind entryOf(const Row &row, EntryKind stated) const;
    bool ownStimulus(const Row &row);
    void stimulus(const Row &row);
    void describeWait(std::string_view note, const EventHead &wait);
    EntityId causeOf(const Row &row) const;
    CoreId coreOf(const Row &row) const;
    EventHead pointOf(const Row &row, ChannelKind kind);
    void addOperation(const Row &row, const std::optional<EventHead> &operation);
    void addOther(const Row &row, EntityId entity = EntityId::None);
    void addAside(EventHead event, CoreId core);
    void addReading(CoreId core, CounterId counter, std::uint64_t value, std::int64_t flags = 0);
    void emit(const EventHead &event);
    void flushReadings();
    void takeDeferredOn(CoreId core);
    void endInstant();
    CounterId counterNamed(std::string_view name);

    DecodeContext &m_context;
    Names m_names;
    Declarations m_declared;
    ObjectRows m_objects;
    LoggerNotes m_notes;
    NameTable<Trigger> m_triggers;
    NameTable<ObjectId> m_signals;
    std::set<CoreId> m_caughtUp;     ///< The cores already passed to takeDeferredOn().
    NameTable<CounterId> m_counters; ///< The counters that the user named.
    std::array<NameTable<ChannelId>, kChannelKindNames.size()> m_channels;
    Time m_now;
    Time m_latest = Time::min();
    Readings m_readings; ///< Gathered from successive rows, all for m_readingsCore.
    CoreId m_readingsCore = CoreId::None;
    std::vector<DeferredRow> m_deferred;
};

} // namespace cpt::btf
