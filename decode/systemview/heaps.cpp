#include "decode/systemview/heaps.h"

namespace cpt::systemview {
namespace {

constexpr std::size_t kMostBlocks = 1'000'000;

} // namespace

std::optional<EventHead> Heaps::readRecord(ExtendedId kind, Fields fields)
{
    const std::uint32_t heap = m_names.addressOf(fields.number());
    const std::uint32_t block = m_names.addressOf(fields.number());
    const std::int64_t bytes = kind == ExtendedId::HeapFree ? 0 : m_names.sizeOf(fields.number());
    if (!fields.good())
        return std::nullopt;
    const ObjectId object = m_names.object(heap, ObjectKind::Heap);
    if (kind == ExtendedId::HeapFree)
        return free(object, block);
    if (kind != ExtendedId::HeapDefine)
        return allocate(object, block, bytes);
    m_names.setCapacity(object, bytes);
    m_heaps[object] = {.losses = m_losses};
    return eventOn(object, ObjectOperation::Create, kNoLevel);
}

void Heaps::readModule(const Packet &packet)
{
    if (packet.text.find("SystemView Heap Tracing Module") != std::string_view::npos)
        m_moduleId = packet.numbers[1];
}

std::optional<EventHead> Heaps::readModuleEvent(const Packet &packet)
{
    const std::uint32_t index = static_cast<std::uint32_t>(packet.id) - m_moduleId.value_or(0);
    Fields fields = packet.rest;
    const std::uint32_t address = fields.number();
    const std::uint32_t bytes = index == 0 ? fields.number() : 0;
    if (!m_moduleId || index > 1 || !fields.good())
        return std::nullopt;
    return index == 0 ? allocate(m_names.systemHeap(), address, bytes)
                      : free(m_names.systemHeap(), address);
}

void Heaps::restart()
{
    m_heaps.clear();
    m_losses = 0;
}

EventHead Heaps::allocate(ObjectId object, std::uint32_t address, std::int64_t bytes)
{
    Heap &heap = m_heaps[object];
    heap.isTooFull |= heap.blocks.size() == kMostBlocks;
    if (address != 0 && !heap.isTooFull) {
        std::int64_t &size = heap.blocks[address];
        heap.used += bytes - size;
        size = bytes;
    }
    EventHead event = eventOn(object, ObjectOperation::Allocate, bytes);
    event.outcome = address == 0 ? ObjectOutcome::Failed : ObjectOutcome::Done;
    return event;
}

EventHead Heaps::free(ObjectId object, std::uint32_t address)
{
    Heap &heap = m_heaps[object];
    const auto block = heap.blocks.extract(address);
    heap.used -= block ? block.mapped() : 0;
    return eventOn(object, ObjectOperation::Free,
                   block && heap.losses == m_losses ? block.mapped() : kNoLevel);
}

EventHead Heaps::eventOn(ObjectId object, ObjectOperation operation, std::int64_t bytes)
{
    const Heap &heap = m_heaps[object];
    return {.value = heap.losses == m_losses && !heap.isTooFull ? heap.used : kNoLevel,
            .offset = bytes,
            .object = object,
            .kind = EventKind::Operation,
            .operation = operation};
}

} // namespace cpt::systemview
