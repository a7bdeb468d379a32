#include "model/text/analysis_titles.h"

#include "model/analysis/timing/net_times.h"
#include "model/text/check_words.h"
#include "model/text/net_wording.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Titles {
    Q_DECLARE_TR_FUNCTIONS(Titles)

public:
    static StringMap<AnalysisWords> all()
    {
        const QString noJobs = tr("No complete job lies in this range. Jobs need a trace that says "
                                  "where they start and end.");
        const QString percentiles = tr(
            "Percentiles are by nearest rank. Maxima are those observed, not worst-case bounds.");
        return {
            {"checks", checkTableWords()},
            {"tasks",
             {tr("Timing by task"),
              tr("CET is time on a core; RT runs from activation to end. Maxima are those "
                 "observed, not worst-case bounds. A dash is unknown, not zero. A runnable's share "
                 "is also part of its task's.")}},
            {"timing", {tr("Timing parameters"), percentiles, noJobs}},
            {"overheads",
             {tr("Overheads"),
              tr("Net = measured − overhead, by the rules of the config. A "
                 "runnable's share is also part of its task's.")}},
            {"counters", {tr("Counters by task"), qualityLegend()}},
            {"job-counters", {tr("Counters by job"), percentiles + u' ' + qualityLegend(), noJobs}},
            {"preemptions",
             {tr("Who preempts whom"),
              tr("Each victim's rows add up to the preempted time of its complete jobs. Idle is "
                 "time ready on an idle core."),
              tr("No complete job in this range was preempted.")}},
            {"preemption-cost",
             {tr("Cache cost of preemption"),
              tr("Means by job; a job that several preempted is in each of their rows. Longer jobs "
                 "are preempted more often, so compare rates rather than counts."),
              tr("No task in this range has jobs with counters that were preempted and never "
                 "blocked.")}},
            {"mutexes",
             {tr("Mutexes and priority inversion"),
              tr("Inversion is the time for which a task of lower priority held the mutex, and "
                 "either ran or was kept off its core by another such task."),
              tr("No task waited for a mutex in this range.")}},
            {"load",
             {tr("Load by core"),
              tr("Load is the time in tasks and ISRs ÷ the length of the range or window; ≥ marks "
                 "a core that lost events.")}},
            {"load-over-time",
             {tr("Load over time"), tr("≥ marks a stretch in which the core lost events.")}},
            {"core-counters",
             {tr("Counters by core"),
              tr("Idleness is included; * stands for all cores.") + u' ' + qualityLegend()}},
        };
    }
};

} // namespace

AnalysisWords wordsFor(const Analysis &analysis, const Capture &capture)
{
    AnalysisWords words = Titles::all()[std::string(analysis.key)];
    if (words.whenEmpty.isEmpty())
        words.whenEmpty = Titles::tr("There is nothing of the kind in this range.");
    if (analysis.key == "overheads")
        words.note = (words.note + u' ' + ruleCaveats(capture)).trimmed();
    if (showsNetTimes(capture) && (analysis.key == "tasks" || analysis.key == "timing"))
        words.title = Titles::tr("%1, with net CET").arg(words.title);
    return words;
}

} // namespace cpt::text
