#pragma once

#include "model/core/ids.h"
#include "model/core/text.h"

namespace cpt {

/// Call chains that share their beginnings. A chain is known by its innermost call, and a call has
/// a higher id than its caller.
template <typename Callee>
class CallTree {
public:
    struct Call {
        StackId caller = StackId::None;
        Callee callee = Callee::None;
    };

    /// The chain `caller` with one more call. Once the tree is full, a new one stays `caller`.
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

/// Each chain is a task or an ISR, or None for unknown code, and then the runnables that it is in.
using CallPaths = CallTree<EntityId>;

/// A place in a program. Whatever is unknown is empty, or 0.
struct CodePlace {
    std::string function;
    std::string module; ///< the program or library, without its folder
    std::string file;
    std::int64_t line = 0;
};

/// The call chains of samples.
class CallStacks : public CallTree<PlaceId> {
public:
    /// Past kMaxPlaces, all new places are one that is unknown.
    PlaceId place(const CodePlace &place);

    /// The same, for one that is known to be new.
    PlaceId addPlace(const CodePlace &place);

    const IdVector<PlaceId, CodePlace> &places() const { return m_places; }

    static constexpr std::size_t kMaxPlaces = 250'000;

private:
    IdVector<PlaceId, CodePlace> m_places;
    StringMap<PlaceId> m_placeIds;
};

} // namespace cpt
