#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace cpt::test {

/// In microseconds: Slow runs 100-400 and 600-1000, and the task given as %1 preempts it between.
/// The counter "misses" gains 30 and 80 in Slow's slices, and 7 in the other's.
constexpr const char *kTwoTasks = R"(#version 2.3.0
#timeScale us
0,Timer,0,T,Slow,0,activate
100,Cpu,0,SIG,misses,0,write,1000
100,Cpu,0,T,Slow,0,start
400,Timer,0,T,%1,0,activate
400,Cpu,0,SIG,misses,0,write,1030
400,Cpu,0,T,Slow,0,preempt
400,Cpu,0,T,%1,0,start
600,Cpu,0,SIG,misses,0,write,1037
600,Cpu,0,T,%1,0,terminate
600,Cpu,0,T,Slow,0,resume
1000,Cpu,0,SIG,misses,0,write,1117
1000,Cpu,0,T,Slow,0,terminate
)";

constexpr const char *kMarkupName = "<img src=x onerror=alert(1)>";

inline QString writeFileIn(const QTemporaryDir &folder, const QString &name,
                           const QByteArray &contents)
{
    QFile file(folder.filePath(name));
    file.open(QIODevice::WriteOnly);
    file.write(contents);
    return file.fileName();
}

inline QString writeTwoTasks(const QTemporaryDir &folder, const char *preemptor = "Quick",
                             const char *name = "two.btf")
{
    return writeFileIn(folder, QString::fromUtf8(name),
                       QByteArray(kTwoTasks).replace("%1", preemptor));
}

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace cpt::test
