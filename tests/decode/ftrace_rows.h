#pragma once

#include <QString>

// These functions write rows of ftrace text. Threads are called "t" and their id.
namespace cpt::test::ftrace {

/// Says who logs a row, and in what context.
struct Logger {
    int pid = 0;
    const char *flags = "d..2";
    int cpu = 0;
    int tgid = 0;
};

inline QString logged(int us, Logger by, const QString &event)
{
    const QString tgid = by.tgid > 0 ? QString("(%1) ").arg(by.tgid, 7) : "";
    return QString::asprintf("%10s-%-5d %s[%03d] %s 0.%06d: ", "<...>", by.pid, qPrintable(tgid),
                             by.cpu, by.flags, us)
        + event + '\n';
}

inline QString switched(int us, Logger from, const QString &state, int to)
{
    return logged(us, from,
                  QString("sched_switch: prev_comm=t%1 prev_pid=%1 prev_prio=120 prev_state=%2 ==> "
                          "next_comm=t%3 next_pid=%3 next_prio=120")
                      .arg(from.pid)
                      .arg(state)
                      .arg(to));
}

inline QString woke(int us, Logger by, int pid, const QString &event = "sched_wakeup")
{
    return logged(us, by, event + QString(": comm=t%1 pid=%1 prio=120 target_cpu=000").arg(pid));
}

} // namespace cpt::test::ftrace
