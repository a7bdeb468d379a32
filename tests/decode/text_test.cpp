#include "decode/common/encoding.h"
#include "decode/common/name_table.h"
#include "tests/support/runner.h"

#include <map>
#include <random>

namespace text_test {

using namespace cpt;

namespace {

/// Returns a buffer of exactly the text's size, so that a sanitizer sees any read past the end.
std::vector<char> randomText(std::mt19937 &random, std::string_view letters)
{
    std::vector<char> text(random() % 26);
    for (char &letter : text)
        letter = letters[random() % letters.size()];
    return text;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAgreeWithTheStandardLibrary()
    {
        using namespace std::string_view_literals;
        std::mt19937 random(1);
        // These are digits, their neighbours, and bytes one bit away from a digit or a comma.
        for (const auto letters : {"0123456789"sv, "01234567890123456789/:,-\0\xAC\xB0\xFF"sv}) {
            for (int round = 0; round < 50'000; ++round) {
                const std::vector<char> bytes = randomText(random, letters);
                const std::string_view text(bytes.data(), bytes.size());
                QCOMPARE(words::lengthBefore(text, ','), std::min(text.find(','), text.size()));
                QCOMPARE(words::leadingDigits(text),
                         std::min(text.find_first_not_of("0123456789"), text.size()));

                const auto expected = text.size() <= 16 ? parseDigits(text) : std::nullopt;
                std::uint64_t value = 0;
                QCOMPARE(words::readShortNumber(text, value), expected.has_value());
                QCOMPARE(value, expected.value_or(0));
            }
        }
    }

    void printableReadsStrayBytesAsLatin1()
    {
        QCOMPARE(printable("a µ 大 𝄞"), "a µ 大 𝄞");
        QCOMPARE(printable("Gr\xF6\xDF\x65"), "Größe");
        QCOMPARE(printable("\t\x7F\x80"), "\uFFFD\uFFFD\uFFFD");
        QCOMPARE(printable("\xC0\xAF \xED\xA0\xBD \xE5\xA4"),
                 "À¯ í\u00A0½ å¤"); // Overlong, surrogate, cut.
    }

    void onlyUtf16IsConverted()
    {
        using namespace std::string_view_literals;
        QCOMPARE(encodingOf("\xFF\xFE\x27\x59"sv), "UTF-16LE");
        QCOMPARE(encodingOf("\0#\0 \x59\x27"sv), "UTF-16BE");
        for (const auto start :
             {""sv, "#"sv, "\xEF\xBB\xBF#"sv, "\xE4\xF6\xFC"sv, "\0#timescale us"sv})
            QCOMPARE(encodingOf(start), kUtf8);
    }

    void aCharacterMayBeCutBetweenPieces()
    {
        Transcoder transcoder("UTF-16LE", kUtf8);
        std::string text;
        for (const char byte : std::string_view("a\0\x34\xD8\x1E\xDD\x27\x59", 8))
            transcoder.append(text, {&byte, 1});
        QCOMPARE(text, "a𝄞大");
    }

    /// Few letters make many names that differ only in the middle, or only in their length.
    void nameTableAgreesWithAMap()
    {
        std::mt19937 random(2);
        NameTable<int> table;
        std::map<std::string, int> expected;
        for (int round = 0; round < 50'000; ++round) {
            const std::vector<char> bytes = randomText(random, std::string_view("aaaaab\0", 7));
            const std::string name(bytes.begin(), bytes.end());
            QCOMPARE(table.find(name) != nullptr, expected.contains(name));
            QCOMPARE(table.ensure(name, round), expected.emplace(name, round).first->second);
        }
        for (const auto &[name, value] : expected)
            QCOMPARE(*table.find(name), value);
    }
};

CPT_TEST(TextTest)

} // namespace text_test

#include "text_test.moc"
