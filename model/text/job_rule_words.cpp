#include "model/text/job_rule_words.h"

#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

struct JobRuleWords {
    Q_DECLARE_TR_FUNCTIONS(JobRuleWords)
};

} // namespace

QString jobRuleSentence(const JobRule &rule, const Capture &capture)
{
    const QString period = rule.period ? duration(*rule.period, capture.timeBase) : QString();
    if (rule.reason == JobRuleReason::OnlySwitches)
        return JobRuleWords::tr(
            "A job ends when the task leaves its core to idleness or to a lower "
            "priority.");
    if (rule.kind == JobRuleKind::Marks)
        return rule.period
            ? JobRuleWords::tr("A job is due every %1, and ends where the capture marks it.")
                  .arg(period)
            : JobRuleWords::tr("A job begins and ends where the capture marks it.");
    if (rule.kind == JobRuleKind::Runnable && rule.runnable != EntityId::None) {
        const QString name = from(shortName(capture.entities[rule.runnable]));
        return rule.period
            ? JobRuleWords::tr("A job is due every %1, and ends when %2 does.").arg(period, name)
            : JobRuleWords::tr("A job runs from a wake-up to the end of %1.").arg(name);
    }
    if (rule.kind == JobRuleKind::Wait && rule.object != ObjectId::None) {
        const KernelObject &object = capture.objects[rule.object];
        return (object.kind == ObjectKind::Queue ? JobRuleWords::tr("Each message in %1 is a job.")
                                                 : JobRuleWords::tr("Each input from %1 is a job."))
            .arg(objectPhrase(object.kind, from(object.name)));
    }
    if (rule.kind == JobRuleKind::Period && rule.period)
        return JobRuleWords::tr("A job is due every %1.").arg(period);
    return rule.kind == JobRuleKind::Wakeups
        ? JobRuleWords::tr("A job runs from a wake-up to the next sleep.")
        : JobRuleWords::tr("Each pass through its loop is a job.");
}

QString jobRuleReason(const JobRule &rule)
{
    return term({"why"}, kJobRuleReasonNames[indexOf(rule.reason)]);
}

QString jobRuleWords(EntityId entity, const Capture &capture)
{
    const JobRule *rule = capture.jobRuleOf(entity);
    return rule ? jobRuleSentence(*rule, capture) + u' ' + jobRuleReason(*rule) : QString();
}

} // namespace cpt::text
