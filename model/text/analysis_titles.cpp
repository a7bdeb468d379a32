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
        const QString lost = tr("≥ marks a range in which events were lost, or an object of which "
                                "the capture shows only some operations.");
        return {
            {"checks", checkTableWords()},
            {"tasks",
             {tr("Timing by task"),
              tr("CET is time on a core; RT runs from activation to end. Maxima are those "
                 "observed, not worst-case bounds. A dash is unknown, not zero. A runnable's share "
                 "is also part of its task's.")}},
            {"job-rules",
             {tr("Job rules"),
              tr("A task's rule says where its jobs begin and end, over the whole capture. To set "
                 "one, give \"jobs\" in the config, or press Ctrl+D in the window.")}},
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
            {"wakeups",
             {tr("Wake-up latency"),
              tr("The time from a wake-up until the task ran. A periodic job's IPT is longer, "
                 "since "
                 "it counts from when the job was due."),
              tr("The capture shows no wake-up in this range.")}},
            {"mutexes",
             {tr("Locks and priority inversion"),
              tr("A lock is a mutex, or a semaphore that a task takes and gives back. Inversion is "
                 "the time for which a task of lower priority held it, and either ran or was kept "
                 "off its core by another such task."),
              tr("No task waited for a lock in this range.")}},
            {"objects",
             {tr("Traffic by object"),
              tr("Blocking includes a task's idle wait for its next input. Timeouts and failures "
                 "are those that the capture records.")
                  + u' ' + lost,
              tr("The capture shows no operation on an object in this range.")}},
            {"flows",
             {tr("Who talks to whom"),
              tr("A flow runs from a send to the receive that takes it, and counts in the range "
                 "where it ends. Locks have none.")
                  + u' ' + lost,
              tr("No receive in this range could be linked to a send.")}},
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
