#pragma once

#include <QByteArray>
#include <QList>

namespace cpt::test {

/// BTF in microseconds, with a counter "misses" that gains 2 a microsecond in Filter and 1
/// elsewhere. Control's first job runs Plan, which calls Filter, and is preempted there by Logger,
/// which calls Filter too. Its second job calls Filter directly.
///
///     Control  self 30   Plan  self 30   Filter 60
///                        Filter 20
///     Logger   self 10   Filter 40
inline QByteArray nestedTrace()
{
    QByteArray text = "#version 2.3.0\n#timeScale us\n";
    int now = 0;
    int misses = 0;
    const auto after = [&](int length, int rate, const QByteArrayList &rows) {
        const QByteArray time = QByteArray::number(now += length);
        text += time + ",Core_0,0,SIG,misses,0,write," + QByteArray::number(misses += length * rate)
            + '\n';
        for (const QByteArray &row : rows)
            text += time + ',' + row + '\n';
    };
    after(0, 1, {"Core_0,0,T,Control,0,start"});
    after(10, 1, {"Control,0,R,Plan,0,start"});
    after(30, 1, {"Control,0,R,Filter,0,start"});
    after(25, 2, {"Core_0,0,T,Control,0,preempt", "Core_0,0,T,Logger,0,start"});
    after(10, 1, {"Logger,0,R,Filter,1,start"});
    after(40, 2,
          {"Logger,0,R,Filter,1,terminate", "Core_0,0,T,Logger,0,terminate",
           "Core_0,0,T,Control,0,resume"});
    after(35, 2, {"Control,0,R,Filter,0,terminate", "Control,0,R,Plan,0,terminate"});
    after(10, 1, {"Core_0,0,T,Control,0,terminate"});
    after(40, 1, {"Core_0,0,T,Control,1,start"});
    after(10, 1, {"Control,1,R,Filter,2,start"});
    after(20, 2, {"Control,1,R,Filter,2,terminate", "Core_0,0,T,Control,1,terminate"});
    return text;
}

} // namespace cpt::test
