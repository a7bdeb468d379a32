#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/core/short_names.h"
#include "model/text/causes/explanation_words.h"
#include "model/text/check_words.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::cli {
namespace {

QString sentenceOf(text::ExplanationText story)
{
    story.headline.append(story.root);
    return plainly(story.headline);
}

void printForPeople(const Explanation &explanation, std::optional<std::int64_t> number,
                    const Capture &capture)
{
    const text::ExplanationText story = text::tell(explanation, capture);
    printLine(sentenceOf(story));
    if (const QString evidence = plainly(story.evidence); !evidence.isEmpty())
        printLine(evidence);

    printLine();
    printIfSimulated(capture);
    const Job &job = explanation.job;
    const QString name = text::from(shortName(capture.entities[job.entity]));
    if (number)
        printLine(
            QCoreApplication::translate("Explain", "This is job %1 of %2, which started at %3.")
                .arg(QString::number(*number), name,
                     text::instant(job.span.start, capture.timeScale())));
    else
        printLine(
            QCoreApplication::translate("Explain", "This job of %1 is seen from %2 to %3.")
                .arg(name,
                     text::instant(job.activation.value_or(job.span.start), capture.timeScale()),
                     text::instant(job.span.end, capture.timeScale())));
    printLine(plainly(story.basis));
    printConfig(capture);
    for (const ResultTable &table : tablesForPeople(explanation, capture)) {
        printLine();
        printTable(table, capture.timeScale());
    }
    if (hasDoubtfulCounts(explanation))
        printLine(text::qualityLegend());
}

void printAsJson(const Explanation &explanation, std::optional<std::int64_t> number,
                 const Capture &capture)
{
    const Entity &entity = capture.entities[explanation.job.entity];
    const Participant culprit = explanation.culprit.value_or(Contribution{}).party;
    const auto nameOfObject = [&](ObjectId id) {
        return id == ObjectId::None ? TableValue{} : tableValue(capture.objects[id].name);
    };
    printJson(
        {flagFact("simulated", capture.simulated),
         timeBaseFact(capture),
         configFact(capture),
         {"name", tableValue(entity.name)},
         {"job", tableValue(number)},
         flagFact("complete", explanation.job.complete()),
         {"start_ns",
          explanation.job.started ? tableValue(explanation.job.span.start) : TableValue{}},
         {"deadline_ns", tableValue(entity.deadline)},
         {"typical_start_ns",
          explanation.typical ? tableValue(explanation.typical->span.start) : TableValue{}},
         {"jobs", tableValue(explanation.tally.measured)},
         {"jobs_left_out", tableValue(explanation.tally.leftOut)},
         {"cause", tableValue(kCauseNames[indexOf(explanation.cause)])},
         {"culprit",
          culprit.entity == EntityId::None ? TableValue{}
                                           : tableValue(entityLabels(capture)[culprit.entity])},
         {"root",
          explanation.root() == EntityId::None
              ? TableValue{}
              : tableValue(entityLabels(capture)[explanation.root()])},
         {"mutex", nameOfObject(culprit.lock())},
         {"object", nameOfObject(culprit.object)},
         {"waited_for", unlessEmpty(kAwaitedNames[indexOf(culprit.awaited)])},
         flagFact("timed_out", culprit.timedOut),
         {"jobs_ahead", tableValue(explanation.start.jobsAhead)},
         {"sentence", tableValue(sentenceOf(text::tell(explanation, capture)).toStdString())}},
        {{"parts", partsTable(explanation)},
         {"parties", partiesTable(explanation, capture)},
         {"path", pathTable(explanation, capture)},
         {"legs", legsTable(explanation, capture)},
         {"findings", findingsTable(explanation, capture)},
         {"cycles", cyclesTable(explanation)},
         {"counters", countersTable(explanation, capture)}});
}

} // namespace

void runExplain(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    printProblems(capture);
    const EntityId entity = entityNamed(capture, invocation.task);
    const auto [job, number] = invocation.at
        ? chooseJobAt(open.store(), entity, invocation.range, *invocation.at)
        : chooseJob(open.store(), entity, invocation.range, invocation.job);
    const Explanation explanation = explain(
        open.store(), job, findReference(open.store(), entity, basisFor(job), invocation.range));
    // The worst job that was seen need not be the worst that there was.
    if (!invocation.job && !invocation.at && capture.entities[entity].deadline) {
        for (const Check &check :
             computeStatistics(open.store(), invocation.range, Detail::Brief).deadlines) {
            if (check.entity == entity
                && (check.outcome == Outcome::Unevaluated || check.refusals > 0))
                (invocation.format == OutputFormat::Table ? printLine : printNotice)(
                    text::checkFinding(check, capture));
        }
    }

    if (invocation.format == OutputFormat::Table)
        printForPeople(explanation, number, capture);
    else if (invocation.format == OutputFormat::Json)
        printAsJson(explanation, number, capture);
    else
        printCsv(partsTable(explanation), capture.timeBase);
}

} // namespace cpt::cli
