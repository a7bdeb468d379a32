#include "tests/app/run_in.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace translations_test {

namespace {

struct Message {
    QString context;
    QString source;
    QStringList translations;
    bool finished = true;
};

QList<Message> messagesIn(const QString &path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    QList<Message> messages;
    QString context;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.append({context, xml.readElementText()});
        } else if (xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            if (!isPlural)
                messages.back().translations << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages.back().translations << xml.readElementText();
        }
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString &words)
{
    static const QRegularExpression placeholder("%L?[1-9n]");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(words))
        found << match.captured();
    return found;
}

QString catalogueOf(const QString &language)
{
    return CPT_SOURCE_DIR "/translations/counterpoint_" + language + ".ts";
}

QString outputIn(const QString &language, const QStringList &arguments, const QTemporaryDir &home)
{
    return cpt::test::runIn(home, CPT_PROGRAM, arguments, language + ".UTF-8").out;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    static constexpr auto kSample = CPT_SOURCE_DIR "/resources/samples/simulated-controller.cpt";

    QTemporaryDir m_folder;

private slots:
    void aCatalogueCoversTheSource_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"de", "ja", "en"})
            QTest::newRow(language) << language;
    }

    void aCatalogueCoversTheSource()
    {
        QFETCH(const QString, language);
        const QString copy = m_folder.filePath(language + ".ts");
        QVERIFY(QFile::copy(catalogueOf(language), copy));
        QStringList arguments{"-silent", "-I", CPT_SOURCE_DIR, "-tr-function-alias",
                              "Q_DECLARE_TR_FUNCTIONS+=CPT_DECLARE_TR"};
        if (language == "en")
            arguments << "-pluralonly";
        arguments << CPT_SOURCE_DIR "/app" << CPT_SOURCE_DIR "/decode"
                  << CPT_SOURCE_DIR "/model/text" << CPT_SOURCE_DIR "/widgets";
        QCOMPARE(QProcess::execute(CPT_LUPDATE, arguments + QStringList{"-ts", copy}), 0);

        const QList<Message> messages = messagesIn(copy);
        QVERIFY(!messages.isEmpty());
        for (const Message &message : messages) {
            const QByteArray which = (message.context + ": " + message.source).toUtf8();
            QVERIFY2(message.finished, which + "\nRun ./dev translate, and fill in what it adds.");
            for (const QString &translation : message.translations) {
                QVERIFY2(!translation.isEmpty(), which);
                QVERIFY2(placeholdersIn(translation) == placeholdersIn(message.source), which);
            }
        }
    }

    void theProgramSpeaksTheLocalesLanguage()
    {
        const QStringList stats{"stats", kSample};
        QVERIFY(outputIn("de_DE", stats, m_folder).contains("Kern"));
        QVERIFY(outputIn("ja_JP", stats, m_folder).contains(u"コア"));
        QVERIFY(outputIn("fi_FI", stats, m_folder).contains("Core"));
    }

    void aLanguageUnderTheCLocaleWritesAllFiguresItsWay()
    {
        const QString words = cpt::test::runIn(m_folder, "env",
                                               {"LANGUAGE=de", CPT_PROGRAM, "explain", kSample,
                                                "--task", "Trajectory"})
                                  .out;
        QVERIFY2(words.contains("1,101 ms") && !words.contains("15,650"), qPrintable(words));
    }

    void whatProgramsReadIsTheSameInEveryLanguage()
    {
        const QStringList stats{"stats", kSample, "--format", "json"};
        const QString english = outputIn("en_US", stats, m_folder);
        QVERIFY(english.startsWith('{'));
        QCOMPARE(outputIn("de_DE", stats, m_folder), english);
        QCOMPARE(outputIn("ja_JP", stats, m_folder), english);
    }
};

CPT_TEST(TranslationsTest)

} // namespace translations_test

#include "translations_test.moc"
