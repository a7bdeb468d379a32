#pragma once

#include "model/core/ids.h"
#include "model/core/text.h"

namespace cpt {

/// Holds call chains, which share their common beginnings. A chain is identified by its innermost
/// call, and a call has a higher id than its caller.
template <typename Callee>
class CallTree {
public:
    struct Call {
        StackId caller = StackId::None;
        Callee callee = Callee::None;
    };

    /// Returns the chain `caller` plus one call, or `caller` if that is new and the tree is full.
    StackId push(StackId caller, Callee callee)
    {
        const std::uint64_t key = std::uint64_t{indexOf(caller)} << 32U | indexOf(callee);
        if (const auto known = m_ids.find(key); known != m_ids.end())
            return known->second;
        return isFull() ? caller : m_ids[key] = m_calls.add({caller, callee});
    }

    const IdVector<StackId, Call> &calls() const { return m_calls; }
    bool isFull() const { return m_calls.size() == kMaxCalls; }

    static constexpr std::size_t kMaxCalls = 1'000'000;

private:
    IdVector<StackId, Call> m_calls;
    std::unordered_map<std::uint64_t, StackId> m_ids;
};

/// Each chain starts with a task, an ISR or None (unknown code), followed by nested runnables.
using CallPaths = CallTree<EntityId>;

/// Describes a place in a program. A field that is unknown is empty, or 0.
struct CodePlace {
    std::string function;
    std::string module; ///< The program or library, without its folder.
    std::string file;
    std::int64_t line = 0;
};

/// Holds the call chains of samples.
class CallStacks : public CallTree<PlaceId> {
public:
    /// Returns the id of `place`. Past kMaxPlaces, all new places share one unknown place.
    PlaceId place(const CodePlace &place);

    /// Does the same as place(), for a place that is known to be new.
    PlaceId addPlace(const CodePlace &place);

    const IdVector<PlaceId, CodePlace> &places() const { return m_places; }

    static constexpr std::size_t kMaxPlaces = 250'000;

private:
    IdVector<PlaceId, CodePlace> m_places;
    StringMap<PlaceId> m_placeIds;
};

} // namespace cpt
