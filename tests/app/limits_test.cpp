// Tests the limits of docs/reference/limits.md, and input that tries to reach beyond its folder.
#include "tests/app/program.h"
#include "tests/app/store_surgery.h"

#include "tests/support/runner.h"

namespace limits_test {

using namespace cpt::test;

namespace {

constexpr int kZstdBlockBytes = 128 << 10;

/// Returns a zstd frame (RFC 8878) of `text`, followed by `mebibytes` of `filler`.
QByteArray zstd(const QByteArray &text, int mebibytes = 0, char filler = 0)
{
    enum Type : std::uint8_t { Raw, Repeated };
    QByteArray frame = QByteArray::fromHex("28b52ffd 00 38");
    const auto addHeader = [&](Type type, qsizetype bytes, bool last) {
        const qsizetype header = bytes << 3 | type << 1 | (last ? 1 : 0);
        for (const int shift : {0, 8, 16})
            frame += static_cast<char>(header >> shift);
    };
    for (qsizetype at = 0; at < text.size(); at += kZstdBlockBytes) {
        const QByteArray block = text.mid(at, kZstdBlockBytes);
        addHeader(Raw, block.size(), false);
        frame += block;
    }
    for (int block = 0; block < 8 * mebibytes; ++block) {
        addHeader(Repeated, kZstdBlockBytes, false);
        frame += filler;
    }
    addHeader(Raw, 0, true);
    return frame;
}

enum class Member : char { File = '0', HardLink = '1', SymbolicLink = '2', Folder = '5' };

/// Returns one member of a ustar archive. For a link, `contents` is the target.
QByteArray tar(const QByteArray &name, const QByteArray &contents, Member type = Member::File)
{
    constexpr qsizetype block = 512;
    const QByteArray data = type == Member::File ? contents : QByteArray();
    QByteArray header(block, 0);
    const auto put = [&](qsizetype at, const QByteArray &text) {
        header.replace(at, text.size(), text);
    };
    put(0, name);
    put(100, "0000644");
    put(124, QByteArray::number(data.size(), 8).rightJustified(11, '0'));
    put(148, QByteArray(8, ' ') + static_cast<char>(type));
    put(157, type == Member::File ? QByteArray() : contents);
    put(257, QByteArray("ustar") + '\0' + "00");
    int sum = 0;
    for (const char byte : std::as_const(header))
        sum += static_cast<unsigned char>(byte);
    put(148, QByteArray::number(sum, 8).rightJustified(6, '0') + '\0');
    return header + data + QByteArray((block - data.size() % block) % block, 0);
}

/// Returns BTF with `count` rows, in each of which "%1" becomes the row's number.
QByteArray numberedRows(int count, const QByteArray &row)
{
    QByteArray text = "#version 2.3.0\n#timeScale us\n";
    for (int number = 0; number < count; ++number)
        text += QByteArray(row).replace("%1", QByteArray::number(number)) + '\n';
    return text;
}

constexpr const char *kCountSlices =
    "SELECT count(*) FROM slice JOIN entity e ON e.id = entity_id WHERE kind = 'task'";

} // namespace

class LimitsTest : public QObject, private Program {
    Q_OBJECT

    Outcome infoOn(const QByteArray &contents)
    {
        write("input", contents);
        return run({"info", "input"});
    }

    void writeSnapshot(const QByteArray &bufferFile)
    {
        write("snapshot/snapshot.ini", "[device_list]\nitm=itm.ini\n[trace]\nmetadata=trace.ini\n");
        write("snapshot/itm.ini", "[device]\nname=itm\nclass=trace_source\ntype=ITM\n");
        write("snapshot/trace.ini",
              "[trace_buffers]\nbuffers=b\n[b]\nname=b\nformat=source_data\nfile=" + bufferFile);
    }

private slots:
    void initTestCase()
    {
        writeTwoTasks(m_folder);
        QCOMPARE(run({"import", "two.btf", "-o", "two.cptdb"}).status, 0);
    }

    void takesTheMostCoresAndNoMore()
    {
        const QByteArray row = "%1,Cpu%1,0,T,Task%1,0,start";
        QCOMPARE(infoOn(numberedRows(4096, row)).status, 0);
        QCOMPARE(answer("input", "SELECT count(*) FROM core"), "4096");
        CPT_VERIFY_REFUSED(infoOn(numberedRows(4097, row)), "more than 4096 cores");
    }

    void refusesTooManyNames()
    {
        CPT_VERIFY_REFUSED(infoOn(numberedRows(1'000'001, "%1,Timer,0,T,T%1,0,activate")),
                           "more than 1000000 tasks");
        CPT_VERIFY_REFUSED(infoOn(numberedRows(100'001, "%1,Cpu,0,SIG,S%1,0,write,1")),
                           "more than 100000 signals");
    }

    void cutsALongNameAndSkipsALongLine()
    {
        writeTwoTasks(m_folder, QByteArray(5000, 'n').constData(), "long.btf");
        QCOMPARE(answer("long.btf", "SELECT max(length(name)) FROM entity"), "1024");

        const QByteArray line = QByteArray(20 << 20, 'x') + '\n';
        QVERIFY(infoOn(read("two.btf").replace("400,Timer", line + "400,Timer"))
                    .out.contains("damaged"));
        QCOMPARE(answer("input", kCountSlices), "3");
    }

    void refusesAConfigThatNestsTooDeep_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("words");
        const QByteArray path = QByteArray("a.").repeated(200'000) + 'a';
        QTest::newRow("key") << QByteArray(path + " = 1") << "line 1";
        QTest::newRow("table") << QByteArray("\n[" + path + ']') << "line 2";
        QTest::newRow("keys in lists")
            << QByteArray("a = " + QByteArray("[{" + path.right(1001) + " = [\n").repeated(80))
            << "too deep";
        QTest::newRow("list") << QByteArray("a = " + QByteArray(200'000, '[')) << "line 1";
        QTest::newRow("formula") << QByteArray("[[formula]]\nname = 'x'\nvalue = '"
                                               + QByteArray(200'000, '(') + '\'')
                                 << "too long or too deep";
        QTest::newRow("size") << QByteArray(17 << 20, '#') << "too large";
    }

    void refusesAConfigThatNestsTooDeep()
    {
        QFETCH(QByteArray, config);
        QFETCH(QString, words);
        write("deep.toml", config);
        CPT_VERIFY_REFUSED(run({"info", "two.btf", "--config", "deep.toml"}), words);
    }

    void unpacksADumpThatIsNearlyAllZeros()
    {
        write("ram.zst", zstd(contentsOf(CPT_SOURCE_DIR "/tests/frozen/ring-v1.cpt"), 300));
        QCOMPARE(answer("ram.zst", "SELECT count(*) FROM core"), "2");
    }

    void refusesWhatUnpacksTooLarge()
    {
        CPT_VERIFY_REFUSED(infoOn(zstd({}, 1000, 'x')), "unpacks to more than 2000 times");
        CPT_VERIFY_REFUSED(infoOn(zstd({}, 10'000, 0)), "unpacks to more than 2000 times");
        QCOMPARE(QDir(m_folder.filePath("cache/counterpoint"))
                     .entryList({".counterpoint-*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList());
    }

    void refusesTooManyMembers()
    {
        CPT_VERIFY_REFUSED(infoOn(tar("a/", {}, Member::Folder).repeated(50'001)),
                           "more than 50000 files");
    }

    void unpacksFourLayersAndNoMore()
    {
        const QByteArray packed =
            zstd(tar("artifact/run.tar.zst",
                     zstd(tar("._two.btf", "attributes") + tar("two.btf", read("two.btf")))));
        write("four", packed);
        QCOMPARE(answer("four", kCountSlices), "3");
        CPT_VERIFY_REFUSED(infoOn(tar("five", packed)), "more than 4 layers");
    }

    void keepsTheHolesOfASparseTar()
    {
        write("ring", contentsOf(CPT_SOURCE_DIR "/tests/frozen/ring-v1.cpt"));
        if (shell("cp --sparse=always ring holes && tar --sparse -cf holes.tar holes").status != 0)
            QSKIP("This needs GNU's cp and tar.");
        const QString sql = "SELECT events, (SELECT group_concat(kind) FROM problem) FROM capture";
        QCOMPARE(answer("holes.tar", sql), answer("ring", sql));
    }

    void anArchiveStaysInItsFolder()
    {
        const QByteArray home = QFile::encodeName(m_folder.path());
        const QByteArray before = read("two.btf");
        write("escapes.tar",
              tar("../../../../up", "x") + tar(home + "/absolute", "x")
                  + tar("out", home, Member::SymbolicLink) + tar("out/through", "x")
                  + tar("hard", home + "/two.btf", Member::HardLink) + tar("hard", "x"));
        QCOMPARE(run({"info", "escapes.tar"}).status, 2);
        QVERIFY(!exists("up") && !exists("absolute") && !exists("through"));
        QCOMPARE(read("two.btf"), before);

        for (const Member link : {Member::SymbolicLink, Member::HardLink})
            QCOMPARE(infoOn(tar("link.btf", home + "/two.btf", link)).status, 2);
    }

    void aSnapshotStaysInItsFolder()
    {
        const QByteArray packets = QByteArray::fromHex("000000000080 0141 0142 0143");
        write("outside.bin", packets);
        write("snapshot/inside.bin", packets);
        QCOMPARE(
            shell(
                "cd snapshot; ln -s inside.bin near.bin; ln -s ../outside.bin far.bin; ln -s .. up")
                .status,
            0);
        for (const char *name : {"inside.bin", "near.bin"}) {
            writeSnapshot(name);
            QCOMPARE(run({"info", "snapshot"}).status, 0);
        }
        for (const QString &name : QStringList{"../outside.bin", m_folder.filePath("outside.bin"),
                                               "far.bin", "up/outside.bin"}) {
            writeSnapshot(name.toUtf8());
            CPT_VERIFY_REFUSED(run({"info", "snapshot"}), name);
        }
        write("snapshot/snapshot.ini",
              "[device_list]\n" + QByteArray("itm=itm.ini\n").repeated(10'001));
        CPT_VERIFY_REFUSED(run({"info", "snapshot"}), "more than 10000 files");
    }

    void aCtfTraceStaysInItsFolder()
    {
        write("ctf/metadata", "/* CTF 1.8 */ trace { major = 1; minor = 8; byte_order = le; };");
        write("stream", QByteArray::fromHex("c11ffcc1 00000000"));
        QVERIFY(QFile::link("../stream", m_folder.filePath("ctf/channel0_0")));
        const Outcome outcome = run({"info", "ctf"});
        if (outcome.err.contains("made without"))
            QSKIP("This build reads no CTF.");
        CPT_VERIFY_REFUSED(outcome, "leads out of the trace's folder");
    }

    void sqlOnlyReadsAndStaysSmall_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("words");
        QTest::newRow("attach") << "ATTACH 'made' AS other"
                                << "only reads";
        QTest::newRow("vacuum") << "VACUUM INTO 'made'"
                                << "only reads";
        QTest::newRow("pragma") << "SELECT * FROM pragma_database_list"
                                << "only reads";
        QTest::newRow("extension") << "SELECT load_extension('made')"
                                   << "not authorized";
        QTest::newRow("address") << "SELECT fts3_tokenizer('simple')"
                                 << "fts3_tokenizer";
        QTest::newRow("pages") << "SELECT * FROM dbstat"
                               << "no such table";
        QTest::newRow("blob") << "SELECT randomblob(900000000)"
                              << "too big";
        QTest::newRow("row") << "SELECT zeroblob(1e7), zeroblob(13e7)"
                             << "too big";
    }

    void sqlOnlyReadsAndStaysSmall()
    {
        QFETCH(QString, sql);
        QFETCH(QString, words);
        CPT_VERIFY_REFUSED(run({"query", "two.cptdb", "--sql", sql}), words);
        QVERIFY(!exists("made"));
    }

    void refusesAStrangersStore_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("view") << "DROP TABLE core; CREATE VIEW core AS SELECT 0 id, 'x' name";
        QTest::newRow("virtual table")
            << "PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = 0, sql = 'CREATE "
               "VIRTUAL TABLE text USING fts5(id, text)' WHERE name = 'text'";
        QTest::newRow("generated column")
            << "DROP TABLE core; CREATE TABLE core(id INTEGER PRIMARY KEY, name AS ('x')); INSERT "
               "INTO core VALUES(0)";
        QTest::newRow("a table that hides ours") << "CREATE TABLE Slice(entity_id)";
        QTest::newRow("long name") << "UPDATE core SET name = hex(zeroblob(10000))";
        QTest::newRow("long text") << "UPDATE capture SET source = hex(zeroblob(1000000))";
        QTest::newRow("index") << "UPDATE level SET chunks = zeroblob(4000000)";
        QTest::newRow("chunk") << "UPDATE chunk SET bytes = zeroblob(4000000)";
        QTest::newRow("no version") << "PRAGMA user_version = 0";
    }

    void refusesAStrangersStore()
    {
        QFETCH(QString, sql);
        write("odd.cptdb", read("two.cptdb"));
        QVERIFY(alterStore(m_folder.filePath("odd.cptdb"), qPrintable(sql)));
        CPT_VERIFY_REFUSED(run({"stats", "odd.cptdb"}), "is damaged");
        QVERIFY(exists("odd.cptdb"));
    }

    void ignoresWhatAStrangerAddedToAStore()
    {
        write("added/odd.cptdb", read("two.cptdb"));
        QVERIFY(
            alterStore(m_folder.filePath("added/odd.cptdb"),
                       "CREATE TABLE later(a); CREATE VIEW v AS SELECT 1; CREATE TRIGGER t INSERT "
                       "ON core BEGIN DELETE FROM entity; END; PRAGMA journal_mode = WAL"));
        const QByteArray before = read("added/odd.cptdb");
        QCOMPARE(answer("added/odd.cptdb", kCountSlices), "3");
        QVERIFY(answer("added/odd.cptdb", "SELECT * FROM v").contains("prohibited"));
        QCOMPARE(read("added/odd.cptdb"), before);
        QCOMPARE(QDir(m_folder.filePath("added")).entryList(QDir::Files), {"odd.cptdb"});
    }
};

CPT_TEST(LimitsTest)

} // namespace limits_test

#include "limits_test.moc"
