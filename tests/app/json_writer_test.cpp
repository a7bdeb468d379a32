#include "app/export/json_writer.h"
#include "tests/support/runner.h"

#include <cmath>
#include <sstream>

namespace json_writer_test {

using namespace cpt;
using Layout = JsonWriter::Layout;

class JsonWriterTest : public QObject {
    Q_OBJECT

    static QByteArray nested(Layout layout)
    {
        std::ostringstream out;
        JsonWriter json(out, layout);
        json.beginObject().key("a").beginArray().value(1).value(true).end();
        json.key("b").beginArray().end().end();
        return QByteArray::fromStdString(out.str());
    }

    static QByteArray spelt(const auto &value)
    {
        std::ostringstream out;
        JsonWriter(out, Layout::Compact).beginArray().value(value).end();
        return QByteArray::fromStdString(out.str()).sliced(1).chopped(2);
    }

private slots:
    void eachLayoutHasItsOwnSpacing()
    {
        QCOMPARE(nested(Layout::Compact), "{\"a\":[1,true],\"b\":[]}\n");
        QCOMPARE(nested(Layout::Spaced), "{\"a\": [1, true], \"b\": []}\n");
        QCOMPARE(nested(Layout::Lines), "{\n\"a\": [\n1,\ntrue\n],\n\"b\": []\n}\n");
        QCOMPARE(nested(Layout::IndentedLines),
                 "{\n  \"a\": [\n    1,\n    true\n  ],\n  \"b\": []\n}\n");
    }

    void anyBytesMakeAValidString()
    {
        QCOMPARE(spelt("a\"b\\c"), "\"a\\\"b\\\\c\"");
        QCOMPARE(spelt("a\tb\x01"), "\"a\\tb\\u0001\"");
        QCOMPARE(spelt("\xC3\xA9 \xFF"), "\"\xC3\xA9 \xEF\xBF\xBD\"");
    }

    void numbersKeepAllTheirDigits()
    {
        QCOMPARE(spelt(timeAt((std::int64_t{1} << 60) + 1)), "1152921504606846977");
        QCOMPARE(spelt(~std::uint64_t{0}), "18446744073709551615");
        QCOMPARE(spelt(0.1), "0.1");
        QCOMPARE(spelt(2.0), "2.0");
    }

    void whatIsUnknownIsNull()
    {
        QCOMPARE(spelt(std::optional<Duration>()), "null");
        QCOMPARE(spelt(TableValue{}), "null");
        QCOMPARE(spelt(HUGE_VAL), "null");
    }
};

CPT_TEST(JsonWriterTest)

} // namespace json_writer_test

#include "json_writer_test.moc"
