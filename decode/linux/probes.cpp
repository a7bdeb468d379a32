#include "decode/linux/probes.h"

#include "decode/linux/system_calls.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {
namespace {

constexpr std::string_view kReturnSuffix = "__return";
constexpr std::size_t kMaxProbes = 16'384;
/// The kernel reports no return of a call that is nested in this many probed calls.
constexpr std::size_t kMaxProbedDepth = 64;

std::optional<std::uint64_t> userAddressIn(std::string_view text)
{
    const auto address = parseDigits(text.substr(text.starts_with("0x") ? 2 : 0), 16);
    return address && static_cast<std::int64_t>(*address) >= 0 ? address : std::nullopt;
}

} // namespace

std::optional<ProbeHit> parseProbe(std::string_view event, std::string_view payload)
{
    payload = trimmed(payload);
    const std::size_t end = payload.starts_with('(') ? payload.find(')') : std::string_view::npos;
    if (end == std::string_view::npos || event.starts_with("probe:"))
        return std::nullopt;
    std::string_view places = payload.substr(1, end - 1);
    const std::string_view first = takeWord(places);
    const bool hasArrow = takeWord(places) == "<-";
    // The kernel prints the caller first, with "0x". perf and trace-cmd print the function first.
    const auto function =
        userAddressIn(hasArrow && first.starts_with("0x") ? trimmed(places) : first);
    if (!function)
        return std::nullopt;
    return ProbeHit{event, *function, hasArrow || event.ends_with(kReturnSuffix),
                    end + 1 < payload.size()};
}

std::optional<ProbeHit> parseProbe(std::string_view event, std::span<const FieldView> fields)
{
    if (fields.empty() || !fields.front().name.starts_with("__probe_"))
        return std::nullopt;
    const bool isReturn = fields.front().name == "__probe_func";
    const std::optional<std::uint64_t> function = bitsIn(fields, fields.front().name);
    if (!function || static_cast<std::int64_t>(*function) < 0)
        return std::nullopt;
    return ProbeHit{event, *function, isReturn, fields.size() > (isReturn ? 2 : 1)};
}

void Probes::foresee(const ProbeHit &hit)
{
    functionOf(hit);
}

void Probes::name(std::string_view event, std::string_view shown)
{
    if (Function *function = functionNamed(event))
        *function = {std::string(shown), true};
}

bool Probes::add(Moment at, const Thread &thread, const ProbeHit &hit)
{
    Function *function = functionOf(hit);
    if (!function || !function->hasReturn || thread.id <= 0)
        return false;
    // A function's lane comes with its first entry, so a probe on only its return stays a mark.
    if (function->runnable == EntityId::None && hit.isReturn)
        return false;
    if (function->runnable == EntityId::None)
        function->runnable = m_kernel.context().names.entity(
            fmt::format("linux probe {}", function->name), {function->name, EntityKind::Runnable});
    const EntityId caller = m_kernel.threads().writer(thread).entity;
    if (hit.isReturn)
        leave(at, caller, function->runnable);
    else
        enter(at, caller, function->runnable);
    return true;
}

Probes::Function *Probes::functionNamed(std::string_view entryEvent)
{
    auto function = m_functions.find(entryEvent);
    if (function == m_functions.end() && m_functions.size() < kMaxProbes) {
        const std::string name(entryEvent.substr(entryEvent.find(':') + 1));
        function = m_functions.emplace(entryEvent, Function{name}).first;
    }
    return function == m_functions.end() ? nullptr : &function->second;
}

/// A return belongs to the entry that it is named after, or else to the one at its address.
Probes::Function *Probes::functionOf(const ProbeHit &hit)
{
    if (!hit.isReturn) {
        if (m_entryAt.size() < kMaxProbes)
            m_entryAt.try_emplace(hit.function, hit.event);
        return functionNamed(hit.event);
    }
    auto entry = m_entryOfReturn.find(hit.event);
    if (entry == m_entryOfReturn.end()) {
        const bool isNamed = hit.event.ends_with(kReturnSuffix);
        const std::string_view stem =
            hit.event.substr(0, hit.event.size() - (isNamed ? kReturnSuffix.size() : 0));
        const bool byName = isNamed && m_functions.contains(stem);
        const auto there = m_entryAt.find(hit.function);
        if ((!byName && there == m_entryAt.end()) || m_entryOfReturn.size() == kMaxProbes)
            return nullptr;
        const std::string_view entryEvent = byName ? stem : std::string_view(there->second);
        Function *function = functionNamed(entryEvent);
        const bool isFirst = function && !std::exchange(function->isPaired, true);
        // A second probe on the same return ends no further call.
        entry = m_entryOfReturn.emplace(hit.event, isFirst ? entryEvent : "").first;
        if (function)
            function->hasReturn = true;
    }
    return entry->second.empty() ? nullptr : functionNamed(entry->second);
}

void Probes::enter(Moment at, EntityId thread, EntityId runnable)
{
    Calls &calls = m_calls[thread];
    if (calls.open.size() < kMaxProbedDepth) {
        calls.open.push_back(runnable);
        return m_kernel.emit(at,
                             {.entity = runnable,
                              .other = thread,
                              .kind = EventKind::RunnableEnter,
                              .entry = EntryKind::Start});
    }
    // If the open calls only lack their returns, this call's return does come, and ends another.
    calls.doubtfulFrom = std::max<std::size_t>(calls.doubtfulFrom.value_or(kMaxProbedDepth), 1) - 1;
    DecodeContext &context = m_kernel.context();
    context.problems.report({ProblemKind::UnbalancedRunnable,
                             {context.names.catalog().entities[runnable].name},
                             at.time});
    m_kernel.pass(at);
}

void Probes::leave(Moment at, EntityId thread, EntityId runnable)
{
    Calls &calls = m_calls[thread];
    const auto innermost = std::find(calls.open.rbegin(), calls.open.rend(), runnable);
    if (innermost == calls.open.rend())
        return m_kernel.pass(at); // The capture began inside the call.
    // Ingest reports the calls within this one, whose returns are missing.
    calls.open.erase(std::next(innermost).base(), calls.open.end());
    if (calls.doubtfulFrom && calls.open.size() >= *calls.doubtfulFrom)
        m_kernel.emit(at,
                      {.value = static_cast<std::int64_t>(JobNote::Doubtful),
                       .entity = runnable,
                       .other = thread,
                       .kind = EventKind::Note});
    if (calls.open.size() <= calls.doubtfulFrom)
        calls.doubtfulFrom.reset();
    m_kernel.emit(at,
                  {.entity = runnable,
                   .other = thread,
                   .kind = EventKind::RunnableExit,
                   .leave = LeaveReason::Finished});
}

} // namespace cpt::kernel
