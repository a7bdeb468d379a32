#include "decode/symbols/debug_files.h"
#include "decode/symbols/symbols.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QStandardPaths>
#include <QStringEncoder>

#include <random>

namespace elf_files_test {

using namespace cpt;
using test::Imported;

namespace {

/// `hidden` is on line 2. Only a full symbol table has it.
const QByteArray kSource = "struct shared { long first, second; const char *third; } counter;\n"
                           "static int hidden(void) { return STEP; }\n"
                           "int entry(void) { return hidden() + (int)counter.first; }\n";

/// Holds a folder in which the system's own tools make ELF files.
class Workshop : public test::Scratch {
public:
    Workshop() { write("app.c", kSource); }

    QByteArray run(const QString &script) const
    {
        QProcess shell;
        shell.setWorkingDirectory(path("").c_str());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh",
                    {"-ec",
                     "build() { out=$1; shift; ${TOOLS}gcc -g -DSTEP=1 -w -nostdlib -e entry app.c "
                     "-o $out \"$@\"; }\n"
                     "split() { objcopy --only-keep-debug $1 $1.debug; "
                     "objcopy -S --add-gnu-debuglink=$1.debug $1; }\n"
                         + script});
        shell.waitForFinished(-1);
        QByteArray output = shell.readAll();
        if (shell.exitCode() != 0)
            QTest::qFail(output.data(), __FILE__, __LINE__);
        return output;
    }

    /// Asks nm where `hidden` is.
    std::uint64_t addressIn(const QString &file) const
    {
        return run("nm " + file + " | grep ' hidden$'").split(' ').front().toULongLong(nullptr, 16);
    }

    QString placeIn(const char *file, std::uint64_t address) const
    {
        const ElfFile elf = ElfFile::open(path(file)).value();
        const CodePlace place = Symbols(elf, findDebugFile(elf).file).placeOf(address);
        return QString("%1:%2").arg(place.function.c_str()).arg(place.line);
    }

    /// Returns what the recorder writes of one sample in a stripped program.
    QByteArray recordingOf(const char *file, std::uint64_t address) const
    {
        return "# counterpoint record 1\n# module: 2/app\t"
            + QByteArray::fromStdString(Build::of(ElfFile::open(path(file)).value()).spelling())
            + "\napp 7/7 [000] 1.000000000: 1 cpu-clock:\n\t"
            + QByteArray::number(qulonglong{address}, 16) + " [unknown] (2/app)\n\n# end\n";
    }
};

bool isInstalled(const QString &tool)
{
    return !QStandardPaths::findExecutable(tool).isEmpty();
}

} // namespace

class ElfFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!isInstalled("gcc") || !isInstalled("objcopy"))
            QSKIP("gcc or binutils is not installed.");
    }

    void agreesWithBinutils_data()
    {
        QTest::addColumn<QString>("tools");
        QTest::addColumn<QString>("flags");
        QTest::newRow("this machine") << ""
                                      << "-pie";
        QTest::newRow("Thumb") << "arm-linux-gnueabihf-"
                               << "-mthumb -static";
        QTest::newRow("big-endian") << "aarch64-linux-gnu-"
                                    << "-mbig-endian -static";
    }

    void agreesWithBinutils()
    {
        QFETCH(QString, tools);
        QFETCH(QString, flags);
        if (!isInstalled(tools + "gcc"))
            QSKIP(qPrintable(tools + "gcc is not installed."));
        const Workshop shop;
        // objdump -F prints "ADDRESS <hidden> (File Offset: 0xOFFSET):".
        const QByteArrayList words =
            shop.run(QString("TOOLS=%1; build app %2 -Wl,--build-id=0x0123abcd; "
                             "${TOOLS}objdump -dF app | grep '^[0-9a-f]* <hidden>' | tr -d '):'")
                         .arg(tools, flags))
                .trimmed()
                .split(' ');
        const std::uint64_t address = words.front().toULongLong(nullptr, 16);
        const ElfFile elf = ElfFile::open(shop.path("app")).value();
        QCOMPARE(elf.buildId(), "0123abcd");
        QCOMPARE(elf.fileOffsetOf(address).value(), words.back().toULongLong(nullptr, 16));
        QCOMPARE(Symbols({shop.path("app")}).describe(address), "hidden");
        QCOMPARE(shop.placeIn("app", address), "hidden:2");
    }

    void readsALibraryWithoutSections()
    {
        const Workshop shop;
        const QByteArray address =
            shop.run("build app -shared -fPIC -Wl,--no-as-needed,-rpath,/opt/x -lc; "
                     "nm app | grep ' entry$' | cut -d' ' -f1; "
                     "dd if=/dev/zero of=app bs=1 seek=40 count=8 conv=notrunc status=none");
        QCOMPARE(Symbols({shop.path("app")}).describe(address.trimmed().toULongLong(nullptr, 16)),
                 "entry");
        const ElfFile::Needs needs = ElfFile::open(shop.path("app")).value().needs();
        QCOMPARE(needs.libraries.at(0).substr(0, 7), "libc.so");
        QCOMPARE(needs.rpath + needs.runpath, "/opt/x");
    }

    void findsTheDebugFile_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("move");
        const auto to = [](const QString &path) {
            return QString("mkdir -p $(dirname %1); mv app.debug %1").arg(path);
        };
        QTest::newRow("beside") << "sha1" << to("bin/app.debug");
        QTest::newRow("by CRC") << "none" << to("bin/app.debug");
        QTest::newRow(".debug") << "sha1" << to("bin/.debug/app.debug");
        QTest::newRow("by path") << "none" << to("usr/lib/debug/bin/app.debug");
        QTest::newRow("by id") << "0xabcdef01" << to("usr/lib/debug/.build-id/ab/cdef01.debug");
        for (const char *how : {"zlib", "zlib-gnu"})
            QTest::newRow(how) << "sha1"
                               << QString("objcopy --compress-debug-sections=%1 app.debug "
                                          "bin/app.debug")
                                      .arg(how);
        QTest::newRow("dwz") << "sha1"
                             << "mv app.debug bin; cd bin; cp app.debug twin; "
                                "dwz -m common -M common app.debug twin; "
                                "readelf -S app.debug 2>&1 | grep -q gnu_debugaltlink";
    }

    void findsTheDebugFile()
    {
        QFETCH(QString, id);
        QFETCH(QString, move);
        if (move.contains("dwz") && !isInstalled("dwz"))
            QSKIP("dwz is not installed.");
        const Workshop shop;
        shop.run("build app -Wl,--build-id=" + id);
        const std::uint64_t address = shop.addressIn("app");
        shop.run("split app; mkdir bin; mv app bin; ln -s bin/app link");
        QCOMPARE(shop.placeIn("bin/app", address), ":0");
        shop.run(move);
        QCOMPARE(shop.placeIn("link", address), "hidden:2");
    }

    void readsMiniDebugInfo()
    {
        const Workshop shop;
        shop.run("build app");
        const std::uint64_t address = shop.addressIn("app");
        shop.run("objcopy --only-keep-debug app mini; objcopy -S -K hidden mini; xz mini; "
                 "objcopy -S --add-section .gnu_debugdata=mini.xz app");
        QCOMPARE(shop.placeIn("app", address), "hidden:0");
    }

    void onlyTheRecordedBuildNamesSamples_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::newRow("build id") << "-pie -Wl,--build-id";
        QTest::newRow("no build id") << "-no-pie -Wl,--build-id=none";
    }

    void onlyTheRecordedBuildNamesSamples()
    {
        QFETCH(QString, flags);
        const Workshop shop;
        shop.run(
            QString(
                "build whole %1; cp whole app; split app; mv app.debug kept; "
                "build other %1 -DSTEP=counter.second; objcopy --only-keep-debug other app.debug")
                .arg(flags));
        const QByteArray recording = shop.recordingOf("app", shop.addressIn("whole"));
        const auto importedWith = [&](std::initializer_list<const char *> files) {
            DecodeOptions options;
            for (const char *file : files)
                options.symbolFiles.push_back(shop.path(file));
            Imported capture(recording, options);
            return capture.answer("SELECT module, function, line FROM code_place") + ' '
                + capture.answer(
                    "SELECT DISTINCT kind FROM problem WHERE code = 'symbols-missing' ORDER BY 1");
        };
        QCOMPARE(importedWith({}), "app - - SymbolsMissing");
        QCOMPARE(importedWith({"whole"}), "app hidden 2 ");
        QCOMPARE(importedWith({"kept"}), "app hidden 2 ");
        QCOMPARE(importedWith({"other", "whole"}), "app hidden 2 DebugFileMismatch");
        for (const char *wrong : {"other", "app.debug", "app"})
            QCOMPARE(importedWith({wrong}), "app - - DebugFileMismatch; SymbolsMissing");
    }

    void survivesDamage()
    {
        const Workshop shop;
        const QByteArray sound =
            shop.run("build app -shared -fPIC -Wl,--build-id,-z,noseparate-code; cat app");
        std::mt19937 random(1);
        int withSymbols = 0;
        constexpr int tries = 600;
        for (int each = 0; each < tries; ++each) {
            QByteArray damaged = sound;
            // The headers are at both ends of the file.
            for (int count = 0; count < 12; ++count) {
                const auto at = static_cast<qsizetype>(random() % 2000);
                damaged[count % 2 ? at / 3 : damaged.size() - 1 - at] =
                    static_cast<char>(count % 3 ? random() : 0xFF);
            }
            if (each % 10 == 0)
                damaged.truncate(each * damaged.size() / tries);
            const std::optional<ElfFile> elf = ElfFile::open(shop.write("damaged", damaged));
            if (!elf)
                continue;
            elf->needs();
            const Build build = Build::of(*elf);
            QCOMPARE(Build::parse(build.spelling()).has(*elf), build.has(*elf));
            const Symbols symbols(*elf, findDebugFile(*elf).file);
            withSymbols += elf->symbols().empty() ? 0 : 1;
        }
        QVERIFY(withSymbols > tries / 2);
    }

    void listsMayBeInUtf16()
    {
        const test::Scratch scratch;
        const QByteArray list =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                u"00000100 T irq_entry\r\n00000100 T _stext\r\n00000120 T next\r\n");
        QCOMPARE(Symbols({scratch.write("map", list)}).describe(0x104), "irq_entry+0x4");
    }
};

CPT_TEST(ElfFilesTest)

} // namespace elf_files_test

#include "elf_files_test.moc"
