#include "app/report/report.h"

#include "app/report/html.h"
#include "app/report/pdf.h"
#include "app/report/sections.h"
#include "app/session/output_guard.h"
#include "model/analysis/profile/profile.h"
#include "model/analysis/timing/net_times.h"
#include "model/core/progress_part.h"
#include "model/platform/destination.h"
#include "model/text/analysis_titles.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt {
namespace {

using report::Draft;

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

struct Recipe : ReportSection {
    std::function<void(Draft &)> write;
    bool applies = true;
};

/// Puts load, timing and counters first, and omits the checks, which the verdict shows.
std::vector<const Analysis *> analysesInOrder()
{
    std::vector ordered{analysisNamed("load"), analysisNamed("tasks"), analysisNamed("job-rules"),
                        analysisNamed("counters")};
    for (const Analysis &analysis : analyses()) {
        if (analysis.key != "checks" && std::ranges::find(ordered, &analysis) == ordered.end())
            ordered.push_back(&analysis);
    }
    return ordered;
}

std::vector<Recipe> recipesFor(const Capture &capture)
{
    const bool hasTasks = !capture.entities.empty();
    std::vector<Recipe> recipes{
        {{"misses", Report::tr("Causes")}, report::addMisses, hasTasks},
        {{"chains", Report::tr("Chains")}, report::addChains, !settingsOf(capture).chains.empty()},
        {{"health", Report::tr("Capture health")}, report::addHealth},
        {{"timeline", Report::tr("Timeline")}, report::addTimeline}};
    for (const Analysis *analysis : analysesInOrder()) {
        const std::string key(analysis->key);
        const bool usual = key != "timing" && key != "job-counters" && key != "load-over-time";
        recipes.push_back({{key, text::wordsFor(*analysis, capture).title, usual},
                           [=](Draft &draft) { report::addAnalysis(draft, *analysis, usual); },
                           analysis->applies(capture)});
    }
    recipes.insert(
        recipes.end(),
        {{{"channels", Report::tr("Channels")}, report::addChannels, !capture.channels.empty()},
         {{"charts", Report::tr("Charts")}, report::addCharts, hasTasks},
         {{"jobs", Report::tr("The worst jobs")}, report::addWorstJobs, hasTasks},
         {{"profile", Report::tr("Profile")}, report::addProfile, hasProfile(capture)},
         {{"bookmarks", Report::tr("Bookmarks")}, report::addBookmarks},
         {{"settings", Report::tr("Settings")}, report::addSettings},
         {{"terms", Report::tr("Terms")}, report::addTerms}});
    return recipes;
}

} // namespace

std::vector<std::string> reportSectionKeys()
{
    std::vector<std::string> keys;
    for (const Recipe &recipe : recipesFor({}))
        keys.push_back(recipe.key);
    return keys;
}

std::vector<ReportSection> reportSectionsFor(const Capture &capture)
{
    std::vector<ReportSection> sections;
    for (const Recipe &recipe : recipesFor(capture)) {
        if (recipe.applies)
            sections.push_back({recipe.key, recipe.title, recipe.usual});
    }
    return sections;
}

doc::Document composeReport(const ReportRequest &request, const Progress &progress)
{
    const Capture &capture = request.source.store.capture();
    std::vector<Recipe> recipes = recipesFor(capture);
    std::erase_if(recipes, [&](const Recipe &recipe) {
        const auto &keys = request.sections;
        return !recipe.applies
            || !(keys ? std::ranges::find(*keys, recipe.key) != keys->end() : recipe.usual);
    });
    if (request.baseline) {
        const QString name = text::from(request.baseline->store.capture().source);
        recipes.insert(recipes.begin(),
                       {{{}, Report::tr("Compared with %1").arg(name)}, report::addComparison});
    }
    recipes.insert(recipes.begin(), {{{}, Report::tr("Verdict")}, report::addVerdict});

    doc::Document document{
        .title = text::from(capture.source),
        .subtitle = text::overview(capture),
        .maker = Report::tr("Made by Counterpoint %1").arg(QCoreApplication::applicationVersion()),
        .contentsTitle = Report::tr("Contents")};
    if (capture.simulated)
        document.labels << text::simulatedLabel();
    if (request.baseline && request.baseline->store.capture().simulated)
        document.labels << Report::tr("Simulated baseline");
    if (showsNetTimes(capture))
        document.labels << Report::tr("Net times");

    Draft draft(request);
    // The verdict comes first, and computes the statistics that the other sections share.
    constexpr double verdictShare = 0.45;
    const double share =
        (1 - verdictShare) / std::max(static_cast<double>(recipes.size()) - 1, 1.0);
    double done = 0;
    for (const Recipe &recipe : recipes) {
        progress.report(done);
        done += done == 0 ? verdictShare : share;
        recipe.write(draft);
        if (std::vector<doc::Block> blocks = draft.takeBlocks(); !blocks.empty())
            document.sections.push_back({recipe.title, std::move(blocks)});
    }
    return document;
}

void writeReport(const ReportRequest &request, const Path &output, const Progress &progress)
{
    refuseToOverwrite(request.source.request.sources(), output);
    if (request.baseline)
        refuseToOverwrite(request.baseline->request.sources(), output);

    constexpr double composed = 0.85;
    const doc::Document document = composeReport(request, partOf(progress, 0, composed));
    const Progress writing = partOf(progress, composed, 1);
    const QByteArray contents = hasExtension(output, ".pdf")
        ? toPdf(document, usualPaper(), writing)
        : toHtml(document, writing);
    progress.report(1);
    writeFile(output, contents);
}

} // namespace cpt
