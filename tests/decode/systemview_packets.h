#pragma once

#include <QByteArray>

// These functions write the packets of a SystemView recording.
namespace systemview_packets {

// These ids are as in SEGGER_SYSVIEW.h.
enum : std::uint8_t {
    Overflow = 1,
    IsrEnter,
    IsrExit,
    Run,
    StopExec,
    Ready,
    Block,
    Create,
    Info,
    Start,
    Stop,
    Uptime = 13,
    Description,
    MarkStart,
    MarkStop,
    Idle,
    ToScheduler,
    TimerEnter,
    TimerExit,
    StackInfo,
    Module,
    Data,
    Init,
    NameResource,
    Print,
    CallEnd = 28,
    Terminate,
    Extended = 31
};

constexpr const char *kEspressif =
    ";\n; Version     SEGGER SystemViewer V2.42\n; Author      Espressif Inc\n";

inline QByteArray numbers(std::initializer_list<quint32> values)
{
    QByteArray bytes;
    for (quint32 value : values) {
        for (; value > 0x7F; value >>= 7U)
            bytes += static_cast<char>(value | 0x80U);
        bytes += static_cast<char>(value);
    }
    return bytes;
}

inline QByteArray text(const QByteArray &letters)
{
    return static_cast<char>(letters.size()) + letters;
}

inline QByteArray packet(quint32 delta, quint32 id, std::initializer_list<quint32> values = {},
                         const QByteArray &more = {})
{
    const QByteArray payload = numbers(values) + more;
    const QByteArray length = id < Init ? "" : numbers({static_cast<quint32>(payload.size())});
    return numbers({id}) + length + payload + numbers({delta});
}

inline QByteArray start(quint32 hz = 1'000'000'000, quint32 delta = 777)
{
    return QByteArray(10, '\0') + packet(delta, Start)
        + packet(0, Init, {hz, 64'000'000, 0x2000'0000, 2});
}

inline QByteArray task(quint32 id, const QByteArray &name, quint32 priority = 1)
{
    return packet(0, Info, {id, priority}, text(name));
}

} // namespace systemview_packets
