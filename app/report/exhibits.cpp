#include "app/report/pictures.h"
#include "app/report/sections.h"
#include "model/analysis/query/inspection.h"
#include "model/text/causes/root_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct Exhibits {
    Q_DECLARE_TR_FUNCTIONS(Exhibits)
};

} // namespace

QString titleOf(const Exhibit &exhibit, const Capture &capture)
{
    if (exhibit.entity == EntityId::None)
        return Exhibits::tr("A view of %1")
            .arg(text::range(exhibit.span, capture.span, capture.timeScale()));
    return Exhibits::tr("%1, at %2")
        .arg(text::nameInProse(exhibit.entity, capture),
             text::instant(exhibit.span.start, capture.timeScale()));
}

void report::addExhibits(Draft &draft)
{
    const Capture &capture = draft.capture();
    for (const Exhibit &exhibit : draft.request().exhibits) {
        const bool isOfJob = exhibit.entity != EntityId::None;
        const std::optional<Job> job = isOfJob
            ? inspectJob(draft.store(), exhibit.entity, exhibit.span.start).job
            : std::nullopt;
        if (job && isExplainable(*job)) {
            const Reference reference =
                findReference(draft.store(), job->entity, basisFor(*job), TimeRange::all());
            addJob(draft, explain(draft.store(), *job, reference),
                   {text::nameInProse(job->entity, capture)});
            continue;
        }
        draft.add(doc::Heading{titleOf(exhibit, capture)});
        if (job)
            draft.addText(text::jobSentence(*job, capture));
        draft.add(timelinePicture(
            draft,
            {.range = isOfJob ? padded(exhibit.span, 0.5) : exhibit.span,
             .settings = exhibit.settings,
             .lanes = exhibit.lanes},
            Exhibits::tr("Loads and misses are over %1.").arg(draft.textOf(draft.range()))));
    }
}

} // namespace cpt
