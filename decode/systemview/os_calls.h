#pragma once

#include "decode/systemview/call_reader.h"

namespace cpt::systemview {

/// Turns the calls that use an object or wait into operations and waits.
///
/// A send is placed at the start of its call and a receive at the end, so that the order is right
/// whatever runs in between.
class OsCalls {
public:
    OsCalls(Names &names, Backlog &backlog, Departures &departures)
        : m_names(names), m_backlog(backlog), m_departures(departures), m_objects(names, backlog)
    {
    }

    /// Returns false if the call is not fully told by an operation.
    bool begin(const Call &call, const Arguments &arguments, const Site &site);
    /// Returns the call's arguments, as far as they are known, unless an operation tells all.
    std::optional<Arguments> end(std::uint32_t id, std::optional<std::uint32_t> value,
                                 const Site &site);

    /// Notes that the task is about to wait for a mutex.
    void noteInheritance(const Site &site);

    /// Returns the object that the caller last used since noteChange(), or None.
    ObjectId latestObject(const Site &site) { return contextAt(site).latest; }
    /// Notes that the task or ISR has just got the core.
    void noteChange(const Site &site) { contextAt(site).latest = ObjectId::None; }

    /// Returns whether the task is in a call on the object at `address`.
    bool isUsing(const Site &site, std::uint32_t address);

    /// Forgets the calls under way. The backlog must have been flushed.
    void forget();

private:
    /// Stands for a task, or for the ISRs of a core.
    struct Context {
        std::vector<Attempt> open;
        ObjectId latest = ObjectId::None;
        bool awaitsMutex = false;
    };

    Context &contextAt(const Site &site);
    bool finishAtOnce(Attempt &attempt, const Site &site);
    bool finish(Attempt &attempt, std::optional<std::uint32_t> value, const Site &site);
    void finishSend(Attempt &attempt);
    void create(const Attempt &attempt, std::uint32_t id, const Site &site);
    std::optional<ObjectOutcome> outcomeOf(const Attempt &attempt, std::optional<bool> succeeded);
    void emit(const EventHead &event);
    Departures::Wait waitOf(const Attempt &attempt);
    Departures::Story collectStory(const Site &site);
    void expectInnermost(const Site &site);
    void abandon(Attempt &attempt);

    Names &m_names;
    Backlog &m_backlog;
    Departures &m_departures;
    Objects m_objects;
    CallReader m_reader{m_names, m_objects};
    std::unordered_map<std::uint64_t, Context> m_contexts;
};

} // namespace cpt::systemview
