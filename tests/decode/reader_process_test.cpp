#include "decode/common/reader_process.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace reader_process_test {

using namespace cpt;

namespace {

/// A shell stands in for the helper. `say` sends a message with one short text.
ReaderProcess scripted(const std::string &script, const std::vector<std::string> &arguments = {})
{
    const std::string functions = R"sh(
        length() { printf "\\$(printf %o "$1")\\0\\0\\0"; }
        greet() { length 0 >&3; }
        say() { n=$(printf %s "$1" | wc -c); { length $((n + 4)); length "$n"; printf %s "$1"; } >&3; }
    )sh";
    std::vector<std::string> words{"-c", functions + script, "sh"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return {"input", words, {}, "/bin/sh"};
}

std::string textsOf(ReaderProcess &&helper)
{
    std::string texts;
    while (std::optional<Message> message = helper.next())
        texts.append(message->text()).append("|");
    return texts;
}

Failure failureOf(const std::function<void()> &job)
{
    try {
        job();
    } catch (const Failure &failure) {
        return failure;
    }
    return Failure(ErrorCode::Cancelled);
}

} // namespace

class ReaderProcessTest : public QObject {
    Q_OBJECT

private slots:
    void passesArgumentsWhole()
    {
        QCOMPARE(
            textsOf(scripted("greet; for word; do say \"$word\"; done", {"a b", "", "--日本"})),
            "a b||--日本|");
    }

    void takesAMessageLargerThanItsBuffer()
    {
        // The lengths are 2^20 + 4 and 2^20.
        const char *script = "greet; printf '\\4\\0\\20\\0\\0\\0\\20\\0' >&3;"
                             "yes | head -c 1048576 >&3; say end";
        const std::string texts = textsOf(scripted(script));
        QCOMPARE(texts.size(), (1U << 20U) + 5);
        QVERIFY(texts.ends_with("y\ny\n|end|"));
    }

    void aKillIsNotBlamedOnTheInput()
    {
        QCOMPARE(test::errorOf([] { textsOf(scripted("greet; kill -KILL $$")); }),
                 ErrorCode::ReaderStopped);
    }

    void aCrashEndsTheMessages()
    {
        QCOMPARE(textsOf(scripted("ulimit -c 0; greet; say a; length 9 >&3; kill -ABRT $$")), "a|");
    }

    void aHelperThatSaysNothingDidNotStart()
    {
        QCOMPARE(test::errorOf([] { scripted("exit 127"); }), ErrorCode::ReaderStopped);
    }

    void aMissingLibraryIsNamed()
    {
        const Failure failure = failureOf([] { scripted("say libx"); });
        QCOMPARE(failure.code(), ErrorCode::LibraryMissing);
        QCOMPARE(failure.arguments(), std::vector<std::string>({"input", "libx"}));
    }

    void aMissingHelperIsNamed()
    {
        const test::Scratch scratch;
        const Path absent = scratch.path("counterpoint-reader");
        const Failure failure =
            failureOf([&] { const ReaderProcess helper("input", {}, {}, absent); });
        QCOMPARE(failure.code(), ErrorCode::ReaderMissing);
        QCOMPARE(failure.arguments().front(), absent.string());
    }
};

CPT_TEST(ReaderProcessTest)

} // namespace reader_process_test

#include "reader_process_test.moc"
