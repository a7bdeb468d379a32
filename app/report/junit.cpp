#include "app/report/junit.h"

#include "model/text/check_words.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QHash>
#include <QXmlStreamWriter>

namespace cpt {
namespace {

void writeTally(QXmlStreamWriter &xml, const QString &name, const Checks &checks)
{
    xml.writeAttribute(QStringLiteral("name"), name);
    xml.writeAttribute(QStringLiteral("tests"), QString::number(checks.size()));
    xml.writeAttribute(QStringLiteral("failures"),
                       QString::number(countOf(checks, Outcome::Failed)));
    xml.writeAttribute(QStringLiteral("errors"),
                       QString::number(countOf(checks, Outcome::Unevaluated)));
}

void writeProperty(QXmlStreamWriter &xml, const QString &name, Time time)
{
    xml.writeEmptyElement(QStringLiteral("property"));
    xml.writeAttribute(QStringLiteral("name"), name);
    xml.writeAttribute(QStringLiteral("value"), QString::number(toNs(time)));
}

void writeCase(QXmlStreamWriter &xml, const Check &check, const QString &name, TimeScale scale)
{
    const QString rule = text::from(Check::kRuleNames[indexOf(check.rule)]);
    const QString sentence = text::checkSentence(check, scale);
    xml.writeStartElement(QStringLiteral("testcase"));
    xml.writeAttribute(QStringLiteral("classname"), QStringLiteral("counterpoint.") + rule);
    xml.writeAttribute(QStringLiteral("name"), name);
    xml.writeAttribute(QStringLiteral("time"), QStringLiteral("0"));
    if (check.gap) {
        xml.writeStartElement(QStringLiteral("properties"));
        writeProperty(xml, QStringLiteral("gap_start_ns"), check.gap->span.start);
        writeProperty(xml, QStringLiteral("gap_end_ns"), check.gap->span.end);
        xml.writeEndElement();
    }
    if (check.outcome == Outcome::Passed) {
        xml.writeTextElement(QStringLiteral("system-out"), sentence);
    } else {
        const bool failed = check.outcome == Outcome::Failed;
        xml.writeStartElement(failed ? QStringLiteral("failure") : QStringLiteral("error"));
        xml.writeAttribute(QStringLiteral("type"),
                           failed ? rule : text::from(kObstacleNames[indexOf(check.obstacle)]));
        xml.writeAttribute(QStringLiteral("message"), sentence);
        xml.writeCharacters(sentence);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitReport(const Checks &checks, const Capture &capture)
{
    // CI servers track a case by its name, so equal names are numbered in the config's order.
    std::vector<const Check *> ordered;
    for (const Check &check : checks)
        ordered.push_back(&check);
    std::ranges::stable_sort(ordered, {}, &Check::line);

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(QStringLiteral("testsuites"));
    writeTally(xml, QStringLiteral("counterpoint"), checks);
    xml.writeStartElement(QStringLiteral("testsuite"));
    const QString source = text::from(capture.source);
    writeTally(xml,
               capture.simulated ? QStringLiteral("%1 (%2)").arg(source, text::simulatedLabel())
                                 : source,
               checks);
    QHash<QString, int> uses;
    for (const Check *check : ordered) {
        const QString name = text::checkName(*check, text::Wording::Brief);
        const int use = ++uses[name];
        writeCase(xml, *check, use == 1 ? name : name + QStringLiteral(" #%1").arg(use),
                  capture.timeScale());
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace cpt
