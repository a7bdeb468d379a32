// Tests text as editors and Windows save it, and names in any script or in invalid UTF-8.
#include "tests/app/program.h"

#include <QStringEncoder>

#include "tests/support/runner.h"

namespace spellings_test {

using namespace cpt::test;

namespace {

/// Slow runs for 700 µs and the other task for 200, as in kTwoTasks.
constexpr const char *kFtrace = R"(# tracer: nop
 <idle>-0 [000] d..2. 1.000100: sched_switch: prev_comm=swapper/0 prev_pid=0 prev_prio=120 prev_state=R ==> next_comm=Slow next_pid=11 next_prio=120
   Slow-11 [000] d..2. 1.000400: sched_switch: prev_comm=Slow prev_pid=11 prev_prio=120 prev_state=R ==> next_comm=Größe next_pid=12 next_prio=100
  Größe-12 [000] d..2. 1.000600: sched_switch: prev_comm=Größe prev_pid=12 prev_prio=100 prev_state=S ==> next_comm=Slow next_pid=11 next_prio=120
   Slow-11 [000] d..2. 1.001000: sched_switch: prev_comm=Slow prev_pid=11 prev_prio=120 prev_state=S ==> next_comm=swapper/0 next_pid=0 next_prio=120
)";

constexpr const char *kPerfScript = R"(   Slow 11/11 [000] 1.000100000: PERF_RECORD_SWITCH IN
   Slow 11/11 [000] 1.000400000: PERF_RECORD_SWITCH OUT preempt
  Größe 11/12 [000] 1.000400000: PERF_RECORD_SWITCH IN
  Größe 11/12 [000] 1.000600000: PERF_RECORD_SWITCH OUT
   Slow 11/11 [000] 1.000600000: PERF_RECORD_SWITCH IN
   Slow 11/11 [000] 1.001000000: PERF_RECORD_SWITCH OUT
)";

constexpr const char *kTimes = "SELECT name, sum(end_ns - start_ns) FROM slice JOIN entity ON id = "
                               "entity_id WHERE kind = 'task' GROUP BY 1";

QByteArray encoded(const QString &text, QStringConverter::Encoding encoding, bool marked)
{
    return QStringEncoder(encoding)(marked ? QChar(QChar::ByteOrderMark) + text : text);
}

/// Returns `text`, saved in every way that must make no difference.
QList<std::pair<const char *, QByteArray>> savings(const QString &text)
{
    const auto ending = [&](const char *end) { return QString(text).replace('\n', end); };
    return {{"plain", text.toUtf8()},
            {"mark", encoded(text, QStringConverter::Utf8, true)},
            {"UTF-16 from Windows", encoded(ending("\r\n"), QStringConverter::Utf16LE, true)},
            {"UTF-16 with no mark", encoded(text, QStringConverter::Utf16LE, false)},
            {"big-endian UTF-16", encoded(text, QStringConverter::Utf16BE, true)},
            {"CRLF", ending("\r\n").toUtf8()},
            {"CR", ending("\r").toUtf8()},
            {"blank rows", '\n' + ending("\n\n").toUtf8()},
            {"trailing blanks", ending(" \t\n").toUtf8()},
            {"no last ending", text.chopped(1).toUtf8()}};
}

} // namespace

class SpellingsTest : public QObject, private Program {
    Q_OBJECT

private slots:
    void initTestCase() { writeTwoTasks(m_folder, "Größe"); }

    void aTraceReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const QList<std::pair<const char *, QString>> formats{
            {"BTF", read("two.btf")}, {"ftrace", kFtrace}, {"perf script", kPerfScript}};
        for (const auto &[format, text] : formats) {
            for (const auto &[way, contents] : savings(text))
                QTest::addRow("%s, %s", format, way) << contents;
            QTest::addRow("%s, title", format) << QByteArray("Rig 2, Monday\n\n" + text.toUtf8());
        }
    }

    void aTraceReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, contents);
        write(QTest::currentDataTag(), contents);
        QCOMPARE(answer(QTest::currentDataTag(), kTimes), "Größe,200000; Slow,700000");
    }

    void aConfigReadsTheSameHoweverItWasSaved()
    {
        for (const auto &[way, contents] :
             savings("Version = 1\n[[TASK]]\nname = 'Größe'\n\"Rename\" = \"大小\"\n")) {
            write("saved.toml", contents);
            QVERIFY2(run({"stats", "two.btf", "--config", "saved.toml"}).out.contains("大小"), way);
        }
        write("saved.toml", QString("[[task]]\nname = 'Größe'\n").toLatin1());
        CPT_VERIFY_REFUSED(run({"stats", "two.btf", "--config", "saved.toml"}), "utf-8");
    }

    void anyPathWorksInAnyLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("name"); // In the syntax of printf.
        for (const char *locale : {"C", "C.UTF-8", "de_DE.ISO-8859-1"}) {
            QTest::addRow("%s, scripts", locale) << locale << "my Größe 跟踪 ?#%%41";
            QTest::addRow("%s, not UTF-8", locale) << locale << "Gr\\366\\337e";
        }
    }

    void anyPathWorksInAnyLocale()
    {
        QFETCH(QString, locale);
        QFETCH(QString, name);
        const Outcome outcome = shell(QString(R"sh(set -ex
            N=$(printf '%1'); mkdir -p "top/$N"; cd top
            trap 'cd ..; rm -rf top' EXIT
            export LC_ALL=%2 XDG_CACHE_HOME="$PWD/$N/$N.cache"
            cp ../two.btf "$N/$N.btf"
            printf '[[task]]\nname = "Slow"\nrename = "Renamed"\ndeadline = "1s"\n' > "$N/counterpoint.toml"
            "$CPT" import "$N/$N.btf" -o "$N/$N.cptdb"
            "$CPT" render "$N/$N.btf" -o "$N/$N.svg"
            "$CPT" report "$N/$N.btf" --sections verdict -o "$N/$N.html"
            "$CPT" export "$N/$N.cptdb" -o "$N/$N.sqlite"
            "$CPT" export "$N/$N.cptdb" -o "$N/$N.csv"
            "$CPT" check ../two.btf --config "$N/counterpoint.toml" --junit "$N/$N.xml"
            for extension in svg csv xml; do grep -q Renamed "$N/$N.$extension"; done
            test -s "$N/$N.html"; test -s "$N/$N.sqlite"; ls "$XDG_CACHE_HOME"/counterpoint/*.cptdb
            tar cf "$N/$N.tar" "$N/$N.btf"
            "$CPT" stats "$N/$N.tar" | grep -q Größe
            test "$(ls)" = "$N")sh")
                                          .arg(name, locale));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err.right(900)));
    }
};

CPT_TEST(SpellingsTest)

} // namespace spellings_test

#include "spellings_test.moc"
