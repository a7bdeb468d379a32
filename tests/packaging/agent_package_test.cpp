#include "tests/packaging/workplace.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QStandardPaths>

namespace agent_package_test {

/// Takes the agent the way a user does: from `counterpoint agent` to a dump that opens.
class AgentPackageTest : public QObject, private cpt::test::Workplace {
    Q_OBJECT

    bool build(const QString &source, const QString &folder, const QString &setting)
    {
        return run(CPT_CMAKE, {"-G", CPT_GENERATOR, "-S", source, "-B", folder, setting})
            && run(CPT_CMAKE, {"--build", folder});
    }

    static QString consumer() { return CPT_SOURCE_DIR "/tests/packaging/consumer"; }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        QVERIFY2(run(CPT_PROGRAM, {"agent", "-o", "the agent"}), m_output);
        QVERIFY(QFile::exists(m_folder.filePath("the agent/docs/agent/README.md")));
    }

    void buildsAloneAndIsFoundOnceInstalled()
    {
        const QString prefix = m_folder.filePath("prefix");
        QVERIFY2(build("the agent", "alone", "-DCMAKE_INSTALL_PREFIX=" + prefix), m_output);
        QVERIFY2(run(CPT_CMAKE, {"--install", "alone"}), m_output);
        QVERIFY2(build(consumer(), "found", "-DCMAKE_PREFIX_PATH=" + prefix), m_output);
        QVERIFY(run(m_folder.filePath("found/consumer"), {}));
    }

    void buildsAsASubdirectoryAndGdbDumpsItsRing()
    {
        QVERIFY2(build(consumer(), "added", "-DAGENT_FOLDER=" + m_folder.filePath("the agent")),
                 m_output);
        if (QStandardPaths::findExecutable("gdb").isEmpty())
            QSKIP("gdb is not installed");
        run("gdb",
            {"-nx", "-batch", "-x", "the agent/tools/counterpoint.gdb", "-ex", "break finished",
             "-ex", "run", "-ex", "cpt-dump dump.cpt", "added/consumer"});
        if (m_output.contains("ptrace:"))
            QSKIP("this machine forbids debugging");
        QVERIFY2(m_output.contains("Wrote "), m_output);

        QVERIFY(run(CPT_PROGRAM,
                    {"query", "dump.cpt", "--format", "csv", "--sql",
                     "SELECT name, count(*) FROM job JOIN entity ON id = entity_id"}));
        QVERIFY2(m_output.endsWith("Worker,3\r\n"), m_output);
    }

    void neverOverwritesAChangedFile()
    {
        QVERIFY(run(CPT_PROGRAM, {"agent", "-o", "the agent"}));
        QFile changed(m_folder.filePath("the agent/src/hooks.c"));
        QVERIFY(changed.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
                && changed.write("mine") == 4);
        QVERIFY(!run(CPT_PROGRAM, {"agent", "-o", "the agent"}));
        QVERIFY(m_output.contains("hooks.c already exists"));
        QCOMPARE(changed.size(), 4);
    }
};

CPT_TEST(AgentPackageTest)

} // namespace agent_package_test

#include "agent_package_test.moc"
