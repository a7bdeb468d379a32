// The programs say where their functions are, by their own addresses and the kernel's map.

#include "app/record/function_finder.h"
#include "model/text/wording.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace function_finder_test {

using namespace cpt;

class FunctionFinderTest : public QObject {
    Q_OBJECT

    static constexpr auto kPie = CPT_FOUND "/found_pie";

    /// Starts the program, and learns the label of each place.
    void start(const QString &program)
    {
        m_process.start(program, {});
        QByteArray said;
        while (!said.endsWith("end\n") && m_process.waitForReadyRead())
            said += m_process.readAllStandardOutput();
        for (const QString &line : QString(said).split('\n'))
            m_labels[line.section('\t', 1)] = line.section('\t', 0, 0);
    }

    /// Returns "name=label" for each function in the order of the labels, or else the error.
    QString found(const std::vector<std::string> &words, const record::Request &request)
    try {
        QMap<QString, QString> entries;
        for (const record::FoundFunction &each : record::findFunctions(words, request)) {
            const QString place =
                QFileInfo(each.file).canonicalFilePath() + '\t' + QString::number(each.offset);
            const QString label = m_labels.value(place, place);
            entries.insert(label, QString::fromStdString(each.name) + '=' + label);
        }
        return entries.values().join("; ");
    } catch (const Failure &failure) {
        return QString::fromStdString(text::describeFailure(failure));
    }

    std::string writeScript(const QString &name, const QByteArray &text)
    {
        QFile file(m_folder.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(text);
        file.setPermissions(file.permissions() | QFile::ExeOwner);
        return file.fileName().toStdString();
    }

    QString copyOf(const QString &file, const QString &name)
    {
        QFile::copy(file, m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    QProcess m_process;
    QMap<QString, QString> m_labels;
    QTemporaryDir m_folder;

private slots:
    void cleanup()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
        m_labels.clear();
    }

    void findsWhatUsersType_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *typed, const char *expected) {
            QTest::newRow(typed) << typed << expected;
        };
        row("estimate", "estimate=estimate");
        row("estimate()", "estimate=estimate");
        row("::estimate", "estimate=estimate");
        row("motor::estimate(void)", "motor::estimate=motor estimate");
        row("_ZN5motor8estimateEv", "motor::estimate=motor estimate");
        row("twin", "twin=first twin; twin #2=second twin");
        row("solve", "solve=copy; solve=other copy; solve.part=rest");
        row("solve.isra.0", "solve=other copy");
        row("Controller::step",
            "motor::Controller::step(int)=step int; "
            "motor::Controller::step(motor::State const&)=step state");
        row("step(int)", "motor::Controller::step=step int");
        row("void Controller::step(const State &)", "motor::Controller::step=step state");
        row("Controller::name", "motor::Controller::name=name");
        row("Filter::run", "motor::Filter<float>::run=run float; motor::Filter<int>::run=run int");
        row("Filter<int>::run", "motor::Filter<int>::run=run int");
        row("limit", "motor::limit<double>=limit");
        row("motor::operator <", "motor::operator<=less");
        row("transform", "transform=transform");
        row("hidden", "hidden=hidden");
        row("libfound_library:transform", "transform=transform");
        row(CPT_FOUND "/libfound_library.so:transform", "transform=transform");
    }

    void findsWhatUsersType()
    {
        QFETCH(const QString, typed);
        for (const char *program : {kPie, CPT_FOUND "/found_fixed", CPT_FOUND "/found_stripped"}) {
            start(program);
            const auto pid = static_cast<std::int32_t>(m_process.processId());
            QTEST(found({typed.toStdString()}, {.command = {program}}), "expected");
            QTEST(found({typed.toStdString()}, {.pid = pid}), "expected");
            cleanup();
        }
    }

    void findsTheSystemsLibraryAsTheLoaderDoes()
    {
        start(kPie);
        QCOMPARE(found({"getppid", "libc:getppid", "libc.so:getppid"}, {.command = {kPie}}),
                 "getppid=getppid");
    }

    void followsTheLoadersVariables()
    {
        const QString preloaded = copyOf(CPT_FOUND "/libfound_library.so", "libearly.so");
        const auto functions = record::findFunctions(
            {"transform"}, {.command = {"env", "LD_PRELOAD=" + preloaded.toStdString(), kPie}});
        QCOMPARE(functions.size(), 1U);
        QCOMPARE(QString(functions.front().file.c_str()), preloaded);
    }

    void looksThroughWrappersAndScripts()
    {
        start(kPie);
        QFile::link(kPie, m_folder.filePath("loop"));
        const std::string script = writeScript(
            "run",
            "#!/bin/sh\n# Not " CPT_FOUND "/found_fixed.\nexec \"$(dirname \"$0\")/loop\" 1\n");
        const std::string unknown = copyOf("/bin/true", "launcher").toStdString();
        const std::vector<std::vector<std::string>> commands{
            {"nice", "-n", "1", "env", "A=1", kPie, "80"},
            {"sh", "-c", std::string("cd /; exec '") + kPie + "' >/dev/null"},
            {script},
            {"env", "sh", script},
            {unknown, "--fast", kPie}};
        for (const std::vector<std::string> &command : commands)
            QCOMPARE(found({"estimate"}, {.command = command}), "estimate=estimate");
        QVERIFY(found({"absent"}, {.command = {script}}).contains("/loop."));
    }

    void searchesThePath()
    {
        start(kPie);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", path + ":" CPT_FOUND);
        const QString result = found({"estimate"}, {.command = {"found_pie"}});
        qputenv("PATH", path);
        QCOMPARE(result, "estimate=estimate");
    }

    void findsTheRunningBuildOfAReplacedProgram()
    {
        const QString program = copyOf(CPT_FOUND "/found_fixed", "replaced");
        start(program);
        QVERIFY(QFile::remove(program));
        copyOf("/bin/true", "replaced");
        const auto functions = record::findFunctions(
            {"estimate"}, {.pid = static_cast<std::int32_t>(m_process.processId())});
        QCOMPARE(functions.size(), 1U);
        QCOMPARE(std::filesystem::file_size(functions.front().file),
                 std::filesystem::file_size(CPT_FOUND "/found_fixed"));
        QCOMPARE(m_labels.key("estimate").section('\t', 1).toULongLong(), functions.front().offset);
    }

    void saysWhyItFindsNothing_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *typed, const char *words) {
            QTest::newRow(typed) << typed << words;
        };
        row("estimat", "The nearest name is \"estimate\".");
        row("Controler::step", "The nearest name is \"Controller::step\".");
        row("Controller::step(long)", "The nearest name is \"Controller::step(int)\".");
        row("underflow", "There is no function");
        row("troller::step", "There is no function");
        row("solve.constprop.0.cold", "There is no function");
        row("libfound_library:estimate", "libfound_library.so.");
        row("program.cpp:estimate", "program.cpp is neither the program");
        row("_start", "could crash the program");
        row("vfork", "could crash the program");
        row("libc:memchr", "only chooses the code for this CPU");
        row("((<<", "There is no function");
        row(")::", "There is no function");
    }

    void saysWhyItFindsNothing()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, words);
        const QString result = found({typed.toStdString()}, {.command = {kPie}});
        QVERIFY2(result.contains(words), qPrintable(result));
    }

    void takesNoDebugFileOfAnotherBuild()
    {
        const QString program = copyOf(CPT_FOUND "/found_stripped", "found_stripped");
        copyOf(CPT_FOUND "/found_fixed", "found_stripped.debug");
        const QString result = found({"estimate"}, {.command = {program.toStdString()}});
        QVERIFY2(result.contains("which is stripped"), qPrintable(result));
    }

    void tellsArmCodeFromThumbCode()
    {
        const QString compiler = QStandardPaths::findExecutable("arm-linux-gnueabihf-gcc");
        if (compiler.isEmpty())
            QSKIP("arm-linux-gnueabihf-gcc is not installed.");
        const std::string source = writeScript("both.s", R"(
            .globl _start
            .arm
            _start: nop
            .type wide, %function
            wide: .inst 0xe3a0002a
            .thumb
            .type narrow, %function
            narrow: bx lr
        )");
        const std::string program = source + ".elf";
        QCOMPARE(QProcess::execute(compiler,
                                   {"-nostdlib", "-static", "-o", program.c_str(), source.c_str()}),
                 0);
        if (QSysInfo::currentCpuArchitecture() == "arm64") {
            QVERIFY(found({"wide"}, {.command = {program}}).contains("is 32-bit code"));
            return;
        }
        QVERIFY(found({"narrow"}, {.command = {program}}).contains("is Thumb code"));
        QFile file(QString::fromStdString(program));
        QVERIFY(file.open(QIODevice::ReadOnly));
        file.seek(qint64(record::findFunctions({"wide"}, {.command = {program}}).at(0).offset));
        QCOMPARE(file.read(4).toHex(), "2a00a0e3");
    }

    void saysWhatIsWrongWithTheProgram()
    {
        QVERIFY(found({"f"}, {.command = {"./absent"}}).startsWith("Cannot run ./absent: No such"));
        QVERIFY(found({"f"}, {.pid = 0x7fffffff}).contains("No such process"));
    }
};

CPT_TEST(FunctionFinderTest)

} // namespace function_finder_test

#include "function_finder_test.moc"
