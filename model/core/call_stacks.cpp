#include "model/core/call_stacks.h"

#include "model/core/catalog.h"
#include "model/platform/local_paths.h"

namespace cpt {

PlaceId CallStacks::place(const CodePlace &place)
{
    std::string key = std::to_string(place.line);
    for (const std::string *part : {&place.function, &place.module, &place.file})
        key.append(1, '\n').append(*part, 0, kMaxNameBytes);
    if (const auto known = m_placeIds.find(key); known != m_placeIds.end())
        return known->second;
    return m_places.size() < kMaxPlaces ? m_placeIds[std::move(key)] = addPlace(place)
                                        : addPlace(place);
}

PlaceId CallStacks::addPlace(const CodePlace &place)
{
    if (m_places.size() < kMaxPlaces)
        return m_places.add({cleanName(place.function), cleanName(withoutFolder(place.module)),
                             cleanName(withoutFolder(place.file)), place.line});
    const auto unknown = static_cast<PlaceId>(kMaxPlaces);
    m_places.ensure(unknown);
    return unknown;
}

} // namespace cpt
