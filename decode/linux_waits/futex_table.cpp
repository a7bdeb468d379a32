#include "decode/linux_waits/futex_table.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::kernel {
namespace {

using FutexCommand = FutexCall::Command;

/// The value of musl's ordinary mutex while a thread waits, which nothing else uses.
constexpr std::uint32_t kMuslMutex = 0x8000'0010;
constexpr std::size_t kMostFutexWords = 100'000;

/// The mutexes of glibc, Rust and Go wait while their word is 2, above which glibc may keep a
/// priority ceiling. So do musl's condition variables and some barriers, so this is no proof.
bool looksLikeLock(const FutexCall &call)
{
    constexpr std::uint32_t contended = 2, belowCeiling = 0x7'FFFF;
    // glibc's mutexes name a clock only with a timeout, but its other waits always do.
    if (!call.waits() || !call.value || (call.usesRealTime && call.fourth == 0))
        return false;
    return (*call.value & belowCeiling) == contended || call.holder();
}

/// Returns whether glibc 2.33 or later could have made the call for a condition variable.
bool looksLikeCondition(const FutexCall &call)
{
    return call.command == FutexCommand::WaitBitset && (call.usesRealTime || call.fourth != 0);
}

} // namespace

std::optional<FutexCall> FutexCall::of(const SystemCall *call)
{
    constexpr std::uint64_t commandBits = 0x7F, privateFlag = 0x80, realTimeFlag = 0x100;
    if (!call || call->kind != Call::Futex)
        return std::nullopt;
    const auto &[address, operation, value, fourth, secondAddress, bits] = call->arguments;
    if (!address || !operation)
        return std::nullopt;
    return FutexCall{static_cast<Command>(*operation & commandBits),
                     (*operation & privateFlag) == 0,
                     (*operation & realTimeFlag) != 0,
                     *address,
                     value ? std::optional(static_cast<std::uint32_t>(*value)) : std::nullopt,
                     fourth.value_or(0),
                     secondAddress.value_or(0)};
}

bool FutexCall::wakes() const
{
    return command == Command::Wake || command == Command::WakeBitset || command == Command::WakeOp
        || command == Command::Requeue || command == Command::CmpRequeue
        || command == Command::UnlockPi;
}

std::optional<std::int64_t> FutexCall::holder() const
{
    constexpr std::uint32_t waitersBit = 0x8000'0000, mostThreads = 1U << 22;
    const std::uint32_t id = value.value_or(0) ^ waitersBit;
    return id > 0 && id <= mostThreads ? std::optional<std::int64_t>(id) : std::nullopt;
}

Futex *FutexTable::find(std::int64_t process, std::uint64_t address) const
{
    const auto found = m_words.find({process, address});
    return found == m_words.end() ? nullptr : found->second;
}

Futex &FutexTable::ofWait(std::int64_t process, std::int64_t thread, const FutexCall &call)
{
    const bool likeLock = looksLikeLock(call);
    Futex *futex = find(process, call.address);
    if (futex && futex->mayBeLock != likeLock) {
        // A counter passes through the value of a mutex. Otherwise the memory has a new use.
        if (!futex->isLock && futex->first.command == call.command)
            futex->mayBeLock = false;
        else
            futex = nullptr;
    }
    if (!futex)
        futex = otherHalf({process, call.address}, thread, call);
    if (!futex)
        futex = &add({process, call.address}, call, likeLock);
    if (futex->mayBeLock && call.value == kMuslMutex)
        proveLock(*futex);
    futex->lastWaiter = thread;
    return *futex;
}

/// The waiters of glibc's condition variable take turns at the two words of an aligned pair.
Futex *FutexTable::otherHalf(Word word, std::int64_t thread, const FutexCall &call)
{
    Futex *other = find(word.first, word.second ^ sizeof(std::uint32_t));
    // A read-write lock has such a pair too, and waits on it with these values.
    const auto fitsRwlock = [](const FutexCall &each) {
        return each.value == 2U || each.value == 3U;
    };
    if (!other || other->isLock || (fitsRwlock(call) && fitsRwlock(other->first)))
        return nullptr;
    const auto isOlderForm = [](const FutexCall &each) {
        return each.command == FutexCommand::Wait && each.value == 0U;
    };
    if (looksLikeCondition(call) && looksLikeCondition(other->first))
        m_objects[other->object].kind = ObjectKind::Condition;
    else if (!isOlderForm(call) || !isOlderForm(other->first) || other->lastWaiter != thread)
        return nullptr;
    other->mayBeLock = false;
    alias(word.first, word.second, *other);
    return other;
}

Futex &FutexTable::ofPiLock(std::int64_t process, std::uint64_t address)
{
    if (Futex *known = find(process, address); known && known->isLock)
        return *known;
    Futex &futex =
        add({process, address}, {.command = FutexCommand::LockPi, .address = address}, true);
    if (!futex.isMany)
        proveLock(futex);
    return futex;
}

Futex &FutexTable::ofJoins(std::int64_t process)
{
    return many(process, "the end of a thread");
}

Futex &FutexTable::add(Word word, const FutexCall &call, bool mayBeLock)
{
    // An allocator can hand the same memory to two uses in turn.
    Futex *current = find(word.first, word.second);
    if (Futex *former = current ? std::exchange(m_formerUses[word], current) : nullptr;
        former && former->mayBeLock == mayBeLock)
        return *(m_words[word] = former);
    if (!deservesObject(word, mayBeLock)) {
        m_words.erase(word);
        return many(word.first, "other futexes");
    }
    const bool isCondition = call.command == FutexCommand::WaitRequeuePi;
    const int use = m_formerUses.contains(word) ? static_cast<int>(m_futexes.size()) : 0;
    const ObjectId object =
        m_objects.make(fmt::format("futex {:#x}", word.second),
                       isCondition ? ObjectKind::Condition : ObjectKind::Futex, word.first, use);
    Futex &futex = m_futexes.emplace_back(Futex{object, call, mayBeLock});
    m_words[word] = &futex;
    return futex;
}

/// A process that keeps making futexes gets further objects only for those that it comes back to.
bool FutexTable::deservesObject(Word word, bool mayBeLock)
{
    constexpr int mostLocks = 2000, mostOthers = 200, enoughWaits = 3;
    constexpr std::size_t mostCounted = 4096;
    if (m_objects.isFull())
        return false;
    if (int &count = m_counts[{word.first, mayBeLock}];
        count < (mayBeLock ? mostLocks : mostOthers)) {
        ++count;
        return true;
    }
    if (m_waitsWithoutObject.size() == mostCounted)
        m_waitsWithoutObject.clear();
    return ++m_waitsWithoutObject[word] >= enoughWaits;
}

Futex &FutexTable::many(std::int64_t process, std::string_view name)
{
    if (m_objects.isFull() && !m_many.contains({process, name}))
        process = 0;
    Futex *&futex = m_many[{process, name}];
    if (!futex)
        futex = &m_futexes.emplace_back(
            Futex{.object = m_objects.make(std::string(name), ObjectKind::Futex, process),
                  .isMany = true});
    return *futex;
}

void FutexTable::alias(std::int64_t process, std::uint64_t address, Futex &futex)
{
    if (!futex.isMany && m_words.size() < kMostFutexWords)
        m_words[{process, address}] = &futex;
}

/// A thread that has waited for a mutex cannot know whether others still do, so its unlock always
/// wakes one. No thread does that to a word on which it waited for a signal.
void FutexTable::noteWake(Futex &futex, std::int64_t thread, const FutexCall &call)
{
    const bool wakesOne = call.command == FutexCommand::Wake && call.value == 1U;
    if (futex.mayBeLock && wakesOne
        && (futex.lastWoken == thread || futex.first.holder() == thread))
        proveLock(futex);
}

void FutexTable::proveLock(Futex &futex)
{
    futex.isLock = true;
    m_objects[futex.object].kind = ObjectKind::Mutex;
}

void FutexTable::restart()
{
    m_objects.restart();
    m_words.clear();
    m_formerUses.clear();
    m_many.clear();
    m_counts.clear();
    m_waitsWithoutObject.clear();
    m_futexes.clear();
}

} // namespace cpt::kernel
