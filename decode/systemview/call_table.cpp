#include "decode/systemview/call_table.h"

#include <algorithm>
#include <vector>

namespace cpt::systemview {
namespace {

using Role = Call::Role;
using Handle = Call::Handle;
using Result = Call::Result;
using Kind = ObjectKind;
using Does = ObjectOperation;

/// Builds a row of a table.
struct Is : Call {
    constexpr Is(std::uint16_t number, std::uint8_t count, Role what)
        : Call{.id = number, .arguments = count, .role = what}
    {
    }
    constexpr Is(std::uint16_t number, std::uint8_t count, Kind object, Does what)
        : Call{.id = number, .arguments = count, .kind = object, .operation = what}
    {
    }

    template <typename Value>
    constexpr Is with(Value Call::*member, std::type_identity_t<Value> value) const
    {
        Is changed = *this;
        changed.*member = value;
        return changed;
    }
    constexpr Is ends(Result how) const { return with(&Call::result, how); }
    constexpr Is waits(std::uint8_t at) const { return with(&Call::timeout, at); }
    constexpr Is moves(std::uint8_t at) const { return with(&Call::amount, at); }
    constexpr Is indexed(std::uint8_t at) const { return with(&Call::index, at); }
    constexpr Is clearing(std::uint8_t at) const { return with(&Call::clears, at); }
    constexpr Is byAddress() const { return with(&Call::handle, Handle::Address); }
    constexpr Is own() const { return with(&Call::handle, Handle::Caller); }
    constexpr Is inIsr() const { return with(&Call::fromIsr, true); }
};

/// These packets come from FreeRTOS's trace hooks, with SEGGER's id and then ESP-IDF's.
constexpr std::pair<Is, std::uint16_t> kHooks[]{
    {Is(34, 1, Role::Delete), 33},
    {Is(35, 1, Role::Sleep), 34},
    {Is(36, 0, Role::AwaitPeriod), 35},
    {Is(40, 2, Role::Requeue), 55},
    {Is(41, 1, Role::Suspend), 36},
    {Is(62, 4, Kind::Notification, Does::Give), 44},
    {Is(63, 5, Kind::Notification, Does::Give).inIsr(), 45},
    {Is(64, 4, Kind::Notification, Does::Take).own().waits(3), 46},
    {Is(65, 2, Kind::Notification, Does::Give).inIsr(), 38},
    {Is(66, 2, Kind::Notification, Does::Take).own().waits(1).clearing(0), 37},
    {Is(73, 1, Role::Inherit).byAddress(), 39},
    {Is(90, 4, Kind::Queue, Does::Send).waits(2), 53},
    {Is(91, 2, Kind::Queue, Does::Peek).inIsr(), 50},
    {Is(92, 4, Kind::Queue, Does::Receive).waits(2), 49},
    {Is(95, 1, Kind::Queue, Does::Delete), 48},
    {Is(96, 2, Kind::Queue, Does::Send).inIsr(), 54},
    {Is(96, 4, Kind::Queue, Does::Send).inIsr(), 54},
    {Is(97, 2, Kind::Semaphore, Does::Give).inIsr(), 61},
    {Is(98, 3, Kind::Queue, Does::Receive).inIsr(), 51},
    {Is(138, 1, Kind::StreamBuffer, Does::Delete).byAddress(), 202},
    {Is(139, 1, Kind::StreamBuffer, Does::Reset).byAddress(), 203},
    {Is(140, 2, Kind::StreamBuffer, Does::Send).byAddress().moves(1), 204},
    {Is(141, 2, Kind::StreamBuffer, Does::Send).byAddress().moves(1).inIsr(), 205},
    {Is(142, 2, Kind::StreamBuffer, Does::Receive).byAddress().moves(1), 206},
    {Is(143, 2, Kind::StreamBuffer, Does::Receive).byAddress().moves(1).inIsr(), 207},
    {Is(144, 1, Kind::Queue, Does::Send), 0}};

/// From FreeRTOS 11 on, SEGGER records the start and the end of each function.
constexpr Is kFreeRtos11[]{
    Is(150, 2, Kind::Queue, Does::Reset),
    Is(151, 5, Role::CreateQueue).ends(Result::ZeroIsBad),
    Is(152, 3, Role::CreateQueue).ends(Result::ZeroIsBad),
    Is(161, 4, Kind::Queue, Does::Send).waits(2).ends(Result::ZeroIsBad),
    Is(162, 4, Kind::Queue, Does::Send).inIsr().ends(Result::ZeroIsBad),
    Is(163, 2, Kind::Semaphore, Does::Give).inIsr().ends(Result::ZeroIsBad),
    Is(164, 3, Kind::Queue, Does::Receive).waits(2).ends(Result::ZeroIsBad),
    Is(165, 2, Kind::Semaphore, Does::Take).waits(1).ends(Result::ZeroIsBad),
    Is(166, 3, Kind::Queue, Does::Peek).waits(2).ends(Result::ZeroIsBad),
    Is(167, 3, Kind::Queue, Does::Receive).inIsr().ends(Result::ZeroIsBad),
    Is(168, 2, Kind::Queue, Does::Peek).inIsr().ends(Result::ZeroIsBad),
    Is(172, 1, Kind::Queue, Does::Delete),
    Is(195, 1, Role::Delete),
    Is(196, 2, Role::AwaitPeriod).ends(Result::Silent),
    Is(197, 1, Role::Sleep).ends(Result::Silent),
    Is(201, 2, Role::Requeue),
    Is(202, 1, Role::Suspend),
    Is(246, 1, Role::Requeue).with(&Call::kind, Kind::Mutex),
    Is(248, 2, Role::Requeue),
    Is(255, 3, Kind::Notification, Does::Take)
        .own()
        .indexed(0)
        .clearing(1)
        .waits(2)
        .ends(Result::ZeroIsBad),
    Is(256, 5, Kind::Notification, Does::Take).own().indexed(0).waits(4).ends(Result::ZeroIsBad),
    Is(257, 5, Kind::Notification, Does::Give).indexed(1).ends(Result::ZeroIsBad),
    Is(258, 6, Kind::Notification, Does::Give).indexed(1).inIsr().ends(Result::ZeroIsBad),
    Is(259, 3, Kind::Notification, Does::Give).indexed(1).inIsr(),
    Is(292, 4, Kind::EventGroup, Does::Wait).moves(2).waits(3).ends(Result::Silent),
    Is(293, 5, Kind::EventGroup, Does::Wait).moves(1).waits(4).ends(Result::Silent),
    Is(294, 2, Kind::EventGroup, Does::Clear).moves(1),
    Is(297, 2, Kind::EventGroup, Does::Set).moves(1),
    Is(298, 1, Kind::EventGroup, Does::Delete),
    Is(306, 1, Kind::StreamBuffer, Does::Delete),
    Is(307, 1, Kind::StreamBuffer, Does::Reset).ends(Result::ZeroIsBad),
    Is(311, 4, Kind::StreamBuffer, Does::Send).waits(3).ends(Result::Bytes),
    Is(312, 4, Kind::StreamBuffer, Does::Send).inIsr().ends(Result::Bytes),
    Is(313, 4, Kind::StreamBuffer, Does::Receive).waits(3).ends(Result::Bytes),
    Is(315, 4, Kind::StreamBuffer, Does::Receive).inIsr().ends(Result::Bytes)};

/// FIFOs and LIFOs call the functions of queues. All but one call name their object by address.
constexpr Is kZephyr[]{
    Is(37, 2, Kind::Mutex, Does::Create),
    Is(38, 1, Kind::Mutex, Does::Give).ends(Result::ZeroIsGood),
    Is(39, 2, Kind::Mutex, Does::Take).waits(1).ends(Result::ZeroIsGood),
    Is(40, 2, Kind::Semaphore, Does::Create),
    Is(41, 1, Kind::Semaphore, Does::Give),
    Is(42, 2, Kind::Semaphore, Does::Take).waits(1).ends(Result::ZeroIsGood),
    Is(43, 1, Kind::Queue, Does::Create),
    Is(44, 1, Kind::Queue, Does::Send),
    Is(45, 1, Kind::Queue, Does::Send).ends(Result::ZeroIsGood),
    Is(46, 1, Kind::Queue, Does::SendToFront),
    Is(47, 1, Kind::Queue, Does::SendToFront).ends(Result::ZeroIsGood),
    Is(48, 1, Kind::Queue, Does::Send),
    Is(50, 2, Kind::Queue, Does::Receive).waits(1).ends(Result::Silent),
    Is(55, 1, Kind::Queue, Does::Create),
    Is(56, 1, Kind::Queue, Does::SendToFront),
    Is(57, 2, Kind::Queue, Does::Receive).waits(1).ends(Result::Silent),
    Is(59, 1, Kind::Queue, Does::Create),
    Is(60, 2, Kind::Queue, Does::Send).waits(1).ends(Result::Silent),
    Is(61, 2, Kind::Queue, Does::Receive).waits(1).ends(Result::Silent),
    Is(63, 1, Kind::Queue, Does::Peek),
    Is(64, 1, Kind::Queue, Does::Reset),
    Is(76, 1, Kind::Heap, Does::Create),
    Is(77, 2, Kind::Heap, Does::Allocate).waits(1).ends(Result::ZeroIsBad),
    Is(79, 1, Kind::Heap, Does::Free),
    Is(80, 2, Kind::Heap, Does::Allocate).waits(1).ends(Result::ZeroIsBad),
    Is(82, 2, Kind::Queue, Does::SendToFront).waits(1).ends(Result::Silent),
    Is(84, 1, Kind::Heap, Does::Create),
    Is(85, 2, Kind::Heap, Does::Allocate).waits(1).ends(Result::ZeroIsGood),
    Is(86, 1, Kind::Heap, Does::Free),
    Is(87, 1, Kind::Timer, Does::Create),
    Is(88, 3, Kind::Timer, Does::Start),
    Is(89, 1, Kind::Timer, Does::Stop),
    Is(90, 1, Role::AwaitPeriod).with(&Call::kind, Kind::Timer).ends(Result::ZeroIsBad),
    Is(91, 1, Kind::Semaphore, Does::Reset),
    Is(95, 1, Role::Sleep).ends(Result::Silent),
    Is(97, 1, Role::Sleep).ends(Result::Silent),
    Is(98, 2, Role::SetPriority),
    Is(100, 1, Role::Delete),
    Is(102, 1, Role::Suspend),
    Is(109, 1, Kind::Condition, Does::Create),
    Is(110, 1, Kind::Condition, Does::Give),
    Is(111, 1, Kind::Condition, Does::Give),
    Is(112, 2, Kind::Condition, Does::Take).waits(1).ends(Result::ZeroIsGood),
    Is(164, 1, Kind::EventGroup, Does::Create),
    Is(165, 3, Kind::EventGroup, Does::Set).moves(1),
    Is(166, 4, Kind::EventGroup, Does::Wait).moves(1).waits(3).ends(Result::Silent)};

/// Returns the calls of `os` by id.
std::vector<Call> tableOf(Os os)
{
    std::vector<Call> calls;
    if (os == Os::Zephyr) {
        for (const Is &call : kZephyr)
            calls.push_back(call.role == Role::SetPriority ? call : call.byAddress());
    } else if (os != Os::Unknown) {
        for (const auto &[call, espId] : kHooks)
            calls.push_back(os == Os::EspIdf ? call.with(&Call::id, espId) : call);
    }
    if (os == Os::FreeRtos)
        calls.insert(calls.end(), std::begin(kFreeRtos11), std::end(kFreeRtos11));
    std::sort(calls.begin(), calls.end(),
              [](const Call &left, const Call &right) { return left.id < right.id; });
    return calls;
}

} // namespace

const Call *findCall(Os os, std::uint32_t id, std::optional<std::size_t> arguments)
{
    static const std::array tables{tableOf(Os::Unknown), tableOf(Os::FreeRtos), tableOf(Os::EspIdf),
                                   tableOf(Os::Zephyr)};
    const std::vector<Call> &calls = tables[static_cast<std::size_t>(os)];
    const auto isBefore = [id](const Call &call) { return call.id < id; };
    for (auto call = std::partition_point(calls.begin(), calls.end(), isBefore);
         call != calls.end() && call->id == id; ++call) {
        if (!arguments || call->arguments == *arguments)
            return &*call;
    }
    return nullptr;
}

} // namespace cpt::systemview
