// Tests times, rates and numbers as people type them.
#include "model/core/typed.h"

#include "tests/support/runner.h"

namespace typed_test {

using namespace cpt;
using namespace std::chrono_literals;

class TypedTest : public QObject {
    Q_OBJECT

private slots:
    void aTimeReadsTheSameHoweverItIsTyped()
    {
        for (const char *text :
             {"1.5ms",        "1,5 ms",           "1,50ms",       "1.500 ms",
              "+1.5 msec",    "1.5 Milliseconds", "1.5\u00a0ms",  "1,5\u202fms",
              "\u00a01.5ms ", ".0015s",           ",0015 sec",    "0,001500 s",
              "1.5e-3 s",     "1,5E-03s",         "1500 \u00b5s", "1500 \u03bcsec",
              "1 500 us",     "1\u202f500 us",    "1'500 us",     "1,500.0 us",
              "1.500,0 us",   "1,500,000 ns",     "1.500.000 ns", "15,00,000ns",
              "1_500_000",    "1500000",          "1.5e6"})
            QVERIFY2(parseDuration(text) == 1500us, text);
        QVERIFY(parseDuration("\u22122 us") == -2us);
        QVERIFY(parseDuration("0,500 ms") == 500us);
        QVERIFY(parseDuration("1234,567 us") == 1'234'567ns);
        QVERIFY(parseDuration("1700000000.123456789s") == 1'700'000'000'123'456'789ns);
        QVERIFY(parseDuration("1999ps") == 1ns);
    }

    void whatIsNoTimeIsRefused()
    {
        for (const char *text : {"",
                                 "ms",
                                 ".",
                                 ".ms",
                                 "1.5",
                                 "1,5",
                                 "2.0",
                                 "1e-1",
                                 "1..5ms",
                                 "1.5.5ms",
                                 "1 5 ms",
                                 "1,5,000 us",
                                 "1,000 000 us",
                                 "1.5 m",
                                 "--1ms",
                                 "1e ms",
                                 "1e300 s",
                                 "1e999999999999999999999s",
                                 "3e9s",
                                 "1ms 2us"})
            QVERIFY2(!parseDuration(text) && !interpretationsOf(text), text);
    }

    void aCommaBeforeThreeDigitsIsAmbiguous()
    {
        using Readings = std::pair<std::string, std::string>;
        QVERIFY(!parseDuration("1,500 ms") && !parseRate("32,768"));
        QVERIFY(interpretationsOf("1,500 ms") == Readings("1.500 ms", "1500 ms"));
        QVERIFY(interpretationsOf("a,b.bin=-12,000us")
                == Readings("a,b.bin=-12.000us", "a,b.bin=-12000us"));
    }

    void ratesAreWholeHertz()
    {
        for (const char *text :
             {"100 MHz", "100mhz", "100M", "0,1 GHz", "100e6", "100 000 kHz", "100,000,000 Hz"})
            QVERIFY2(parseRate(text) == 100'000'000U, text);
        QVERIFY(parseRate("32.768k") == 32'768U);
        for (const char *text : {"", "0", "-5", "1.5", "1.0005 kHz", "2e12", "5 ms", "MHz"})
            QVERIFY2(!parseRate(text), text);
    }

    void whatIsSpeltReadsBack()
    {
        QCOMPARE(spellRate(32'768), "32.768 kHz");
        QCOMPARE(spellRate(100'000'000), "100 MHz");
        QCOMPARE(spellDuration(-1050us), "-1.05 ms");
        for (const std::int64_t count : {1, 10, 999, 1000, 1001, 19'200'000, 1'000'000'007}) {
            QVERIFY(parseDuration(spellDuration(Duration(count))) == Duration(count));
            const auto hz = static_cast<std::uint64_t>(count);
            QVERIFY(parseRate(spellRate(hz)) == hz);
        }
    }
};

CPT_TEST(TypedTest)

} // namespace typed_test

#include "typed_test.moc"
