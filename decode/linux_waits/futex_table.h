#pragma once

#include "decode/linux_waits/wait_objects.h"

#include <deque>
#include <map>

namespace cpt::kernel {

/// Holds the arguments of a call of futex().
struct FutexCall {
    /// These are the kernel's numbers.
    enum class Command : std::uint8_t {
        Wait = 0,
        Wake = 1,
        Requeue = 3,
        CmpRequeue = 4,
        WakeOp = 5,
        LockPi = 6,
        UnlockPi = 7,
        TrylockPi = 8,
        WaitBitset = 9,
        WakeBitset = 10,
        WaitRequeuePi = 11,
        CmpRequeuePi = 12,
        LockPi2 = 13
    };

    Command command = Command::Wait;
    bool isShared = false;
    bool usesRealTime = false;
    std::uint64_t address = 0;
    std::optional<std::uint32_t> value;
    std::uint64_t fourth = 0; ///< The address of a timeout, or how many waiters to requeue.
    std::uint64_t secondAddress = 0;

    /// Returns nothing for another call, or if the tracer left out the address or the operation.
    static std::optional<FutexCall> of(const SystemCall *call);

    bool waits() const { return command == Command::Wait || command == Command::WaitBitset; }
    bool locksPi() const { return command == Command::LockPi || command == Command::LockPi2; }
    bool wakes() const;

    /// Returns the holder's id if the value has the form that a robust mutex gives it.
    std::optional<std::int64_t> holder() const;
};

struct Futex {
    ObjectId object = ObjectId::None;
    FutexCall first; ///< The first wait on it.
    /// Whether it is a mutex, or every wait so far has looked like one for a mutex.
    bool mayBeLock = false;
    bool isLock = false;
    bool isMany = false;         ///< Whether it stands for many words, which have no holder.
    std::int64_t lastWaiter = 0; ///< The thread that last began to wait.
    std::int64_t lastWoken = 0;  ///< The thread whose wait last succeeded.
    std::int64_t sleepers = 0;
};

/// Tells which futex words are one object, and what the C library uses that for. A process is given
/// by its id, or by 0 if that is unknown. The futexes stay where they are.
class FutexTable {
public:
    explicit FutexTable(Translator &kernel) : m_objects(kernel) {}

    /// Returns null unless a thread has had to wait for the word.
    Futex *find(std::int64_t process, std::uint64_t address) const;

    /// These return the futex on which a thread is about to block, and make it if it is new.
    Futex &ofWait(std::int64_t process, std::int64_t thread, const FutexCall &call);
    Futex &ofPiLock(std::int64_t process, std::uint64_t address);
    Futex &ofJoins(std::int64_t process);

    /// Notes that the process has the futex at this address.
    void alias(std::int64_t process, std::uint64_t address, Futex &futex);

    /// Takes a call in which `thread` wakes a futex, as evidence of whether it is a mutex.
    void noteWake(Futex &futex, std::int64_t thread, const FutexCall &call);

    void restart();

private:
    using Word = std::pair<std::int64_t, std::uint64_t>;

    Futex *otherHalf(Word word, std::int64_t thread, const FutexCall &call);
    Futex &add(Word word, const FutexCall &call, bool mayBeLock);
    bool deservesObject(Word word, bool mayBeLock);
    Futex &many(std::int64_t process, std::string_view name);
    void proveLock(Futex &futex);

    WaitObjects m_objects;
    std::deque<Futex> m_futexes;
    std::map<Word, Futex *> m_words;
    std::map<Word, Futex *> m_formerUses;
    std::map<std::pair<std::int64_t, std::string_view>, Futex *> m_many;
    std::map<std::pair<std::int64_t, bool>, int> m_counts; ///< By process and Futex::mayBeLock.
    std::map<Word, int> m_waitsWithoutObject;
};

} // namespace cpt::kernel
