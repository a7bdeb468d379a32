#pragma once

#include <QByteArray>
#include <QList>

#include <cstdint>

namespace cpt::test {

/// Builds a stream as Zephyr's CTF tracing writes it, and metadata that describes it.
class ZephyrCtf {
public:
    /// From Out to Abort, these name a thread.
    enum Id : std::uint8_t {
        Out = 0x10,
        In,
        Priority,
        Create,
        NameSet,
        Ready,
        Pend,
        Suspend,
        Resume,
        Abort,
        IsrEnter,
        IsrExit,
        Idle,
        MutexBlocks,
        MutexLocked,
        MutexUnlocks,
        Named,
        TimerStart,
        BusyWait = 0xAA
    };

    /// Recent versions have 64-bit times and 16-bit ids.
    explicit ZephyrCtf(bool isWide = false) : m_isWide(isWide) {}

    ZephyrCtf &add(std::uint64_t ns, Id id)
    {
        return put(ns, m_isWide ? 8 : 4).put(id, m_isWide ? 2 : 1);
    }
    ZephyrCtf &add(std::uint64_t ns, Id id, std::uint32_t thread, const QByteArray &name)
    {
        return add(ns, id).put(thread).text(name);
    }

    /// Adds an event whose fields have 32 bits, and declares it if it is new.
    ZephyrCtf &add(std::uint64_t ns, const QByteArray &name,
                   std::initializer_list<std::pair<const char *, std::int64_t>> fields)
    {
        constexpr int firstId = 0x40;
        if (!m_declared.contains(name)) {
            QByteArray declared;
            for (const auto &field : fields)
                declared += QByteArray("u32 ") + field.first + "; ";
            m_declarations +=
                declare(firstId + static_cast<int>(m_declared.size()), name, declared);
            m_declared << name;
        }
        add(ns, static_cast<Id>(firstId + m_declared.indexOf(name)));
        for (const auto &field : fields)
            put(static_cast<std::uint64_t>(field.second));
        return *this;
    }

    ZephyrCtf &put(std::uint64_t value, int count = 4)
    {
        for (int at = 0; at < count; ++at)
            m_bytes += static_cast<char>(value >> (8 * at));
        return *this;
    }

    ZephyrCtf &text(const QByteArray &name, int count = 20)
    {
        m_bytes += name.leftJustified(count, '\0');
        return *this;
    }

    const QByteArray &bytes() const { return m_bytes; }

    /// Returns the metadata for a stream with this header, without any events.
    static QByteArray preamble(const QByteArray &header)
    {
        QByteArray text = "/* CTF 1.8 */\ntrace { major = 1; minor = 8; byte_order = le; };\n"
                          "typealias integer { size = 8; signed = true; } := s8;\n"
                          "typealias integer { size = 8; encoding = ASCII; } := letter;\n";
        for (const QByteArray bits : {"8", "16", "32", "64"})
            text += "typealias integer { size = " + bits + "; } := u" + bits + ";\n";
        return text + "stream { event.header := struct { " + header + " }; };\n";
    }

    static QByteArray declare(int id, const QByteArray &name, const QByteArray &fields = {})
    {
        return "event { name = " + name + "; id = " + QByteArray::number(id) + ";"
            + (fields.isEmpty() ? QByteArray() : " fields := struct { " + fields + " };") + " };\n";
    }

    QByteArray metadata() const
    {
        const QByteArray thread = "u32 thread_id; letter name[20];";
        return preamble(m_isWide ? "u64 timestamp; u16 id;" : "u32 timestamp; u8 id;")
            + declare(Out, "thread_switched_out", thread)
            + declare(In, "thread_switched_in", thread)
            + declare(Priority, "thread_priority_set", thread + " s8 prio;")
            + declare(Create, "thread_create", thread) + declare(NameSet, "thread_name_set", thread)
            + declare(Ready, m_isWide ? "thread_sched_ready" : "thread_ready", thread)
            + declare(Pend, m_isWide ? "thread_sched_pend" : "thread_pending", thread)
            + declare(Suspend, "thread_suspend", thread) + declare(Resume, "thread_resume", thread)
            + declare(Abort, "thread_abort", thread) + declare(IsrEnter, "isr_enter")
            + declare(IsrExit, "isr_exit") + declare(Idle, "idle")
            + declare(MutexBlocks, "mutex_lock_blocking", "u32 id;")
            + declare(MutexLocked, "mutex_lock_exit", "u32 id; s8 ret;")
            + declare(MutexUnlocks, "mutex_unlock_enter", "u32 id;")
            + declare(Named, "named_event", "letter name[20]; u32 arg0; u32 arg1;")
            + declare(TimerStart, "timer_start", "u32 id; u32 duration; u32 period;")
            + declare(BusyWait, "thread_busy_wait_enter", "u32 usec_to_wait;") + m_declarations;
    }

private:
    bool m_isWide;
    QByteArray m_bytes;
    QByteArrayList m_declared;
    QByteArray m_declarations;
};

} // namespace cpt::test
