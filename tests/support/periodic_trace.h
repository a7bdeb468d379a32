#pragma once

#include <QByteArray>
#include <QList>

namespace cpt::test {

/// In microseconds: Ctl is activated every 1,000, starts 10 later, and runs for each of `lengths`
/// in turn, while "misses" gains a tenth of that. Then `last`, which shows no activation, runs for
/// the second half of the final period.
inline QByteArray periodicTrace(const QList<int> &lengths, const QByteArray &last = "Log")
{
    QByteArray trace = "#version 2.3.0\n#timeScale us\n";
    int misses = 0;
    const auto add = [&](int time, const QByteArray &task, int job, const char *event) {
        const QByteArray at = QByteArray::number(time);
        trace += at + ",Cpu,0,SIG,misses,0,write," + QByteArray::number(misses) + '\n';
        trace += at + ",Cpu,0,T," + task + ',' + QByteArray::number(job) + ',' + event + '\n';
    };
    int job = 0;
    for (const int length : lengths) {
        add(1000 * job, "Ctl", job, "activate");
        add(1000 * job + 10, "Ctl", job, "start");
        misses += length / 10;
        add(1000 * job + 10 + length, "Ctl", job, "terminate");
        ++job;
    }
    add(1000 * job - 500, last, 0, "start");
    add(1000 * job, last, 0, "terminate");
    return trace;
}

} // namespace cpt::test
