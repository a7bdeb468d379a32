// Tests when a cached store is used again, and when it is dropped.
#include "app/session/cache.h"
#include "app/session/opened_capture.h"
#include "app/session/paths.h"
#include "tests/app/program.h"

#include "tests/support/runner.h"

namespace cache_test {

using namespace cpt;
using namespace cpt::test;
namespace fs = std::filesystem;

class CacheTest : public QObject, private Program {
    Q_OBJECT

    /// Adds a sparse file to the cache, which takes no room on the disk.
    Path addStore(const QString &name, std::uintmax_t gibibytes, int hoursAgo)
    {
        const QString relative = "cache/counterpoint/" + name + ".cptdb";
        write(relative, {});
        Path path = toPath(m_folder.filePath(relative));
        fs::resize_file(path, gibibytes << 30U);
        age(path, hoursAgo);
        return path;
    }

    static void age(const Path &path, int hours)
    {
        fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(hours));
    }

private slots:
    void init()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        shell("rm -rf cache");
        writeTwoTasks(m_folder);
    }

    void aStoreGoesOnceEnoughOthersHaveBeenUsed()
    {
        const Path huge = addStore(QString(32, 'a'), 20, 1);
        const Path second = addStore(QString(32, 'b'), 9, 2);
        const Path old = addStore(QString(32, 'c'), 1, 3);
        const Path usersOwn = addStore("mine", 1, 4);
        QCOMPARE(run({"info", "two.btf"}).status, 0);
        QVERIFY(fs::exists(huge) && fs::exists(second) && fs::exists(usersOwn));
        QVERIFY(!fs::exists(old));
    }

    void aStoreStaysWhileAnyProcessHasItOpen()
    {
        const Path input = toPath(writeTwoTasks(m_folder, "Other", "open.btf"));
        std::optional<OpenedCapture> opened(std::in_place, ResolvedRequest({.inputs = {input}}),
                                            Progress());
        const Path store = opened->storePath();
        age(store, 3);
        addStore(QString(32, 'a'), 4, 1);
        addStore(QString(32, 'b'), 4, 2);
        QCOMPARE(run({"info", "two.btf"}).status, 0);
        QVERIFY(fs::exists(store));
        opened.reset();
        QCOMPARE(run({"info", "two.btf"}).status, 0);
        QVERIFY(!fs::exists(store));
    }

    void messagesAreInTheReadersLanguage()
    {
        write("bad.btf", read("two.btf") + "1001,no row\n");
        const auto message = [&](const QString &language) {
            return shell(
                       "LANG=C.UTF-8 LANGUAGE=" + language
                       + R"( "$CPT" query bad.btf --format csv --sql 'SELECT message FROM problem')")
                .out;
        };
        const QByteArray english = message("en");
        shell("rm -rf cache");
        QVERIFY(message("de") != english);
        QCOMPARE(message("en"), english);
    }

    /// The name lies between the places at which a large file is sampled.
    void anEditThatKeepsSizeAndTimeIsNoticed()
    {
        const auto writeWith = [&](const char *name) {
            const QByteArray padding = QByteArray("# A remark\n").repeated(1000);
            write("big.btf",
                  "#version 2.3.0\n" + padding + QByteArray(kTwoTasks).replace("%1", name)
                      + padding.repeated(200));
            shell("touch -d 2020-01-01 big.btf");
        };
        for (const char *name : {"Early", "Later"}) {
            writeWith(name);
            QCOMPARE(
                answer("big.btf", "SELECT name FROM entity WHERE kind = 'task' AND name != 'Slow'"),
                name);
        }
    }

    void aLargeFilesDigestFollowsItsContent()
    {
        write("large", {});
        const Path file = toPath(m_folder.filePath("large"));
        fs::resize_file(file, std::uintmax_t{65} << 20U);
        const std::string before = Cache().digestOf(file, {});
        QCOMPARE(Cache().digestOf(file, {}), before);
        shell("printf x | dd of=large bs=1 seek=5000 conv=notrunc");
        QVERIFY(Cache().digestOf(file, {}) != before);
    }
};

CPT_TEST(CacheTest)

} // namespace cache_test

#include "cache_test.moc"
