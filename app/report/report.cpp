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
    bool startsPage = false;
};

/// Puts load, timing and counters first, and omits the checks, which are worded.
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
    using enum ReportSection::Part;
    const bool hasTasks = !capture.entities.empty();
    // With no deadline there are no causes to tell, so the plain views take their place.
    const bool hasDeadlines = std::ranges::any_of(
        capture.entities, [](const Entity &each) { return each.deadline.has_value(); });
    const ReportSection::Part ofPlainViews = hasDeadlines ? Appendix : Main;
    std::vector<Recipe> recipes{
        {{"jobs", Report::tr("The worst jobs")}, report::addWorstJobs, hasTasks, true},
        {{"chains", Report::tr("Chains")},
         report::addChains,
         !settingsOf(capture).chains.empty(),
         true},
        {{"timeline", Report::tr("Timeline"), ofPlainViews}, report::addTimeline},
        {{"load-graph", Report::tr("Load by task")}, report::addLoadGraph, hasTasks},
        {{"charts", Report::tr("Charts")}, report::addCharts, hasTasks},
        {{"bookmarks", Report::tr("Bookmarks")}, report::addBookmarks},
        {{"health", Report::tr("Capture health"), capture.problems.empty() ? Appendix : Main},
         report::addHealth},
        {{"profile", Report::tr("Profile"), ofPlainViews}, report::addProfile, hasProfile(capture)},
        {{"channels", Report::tr("Channels"), hasTasks ? Appendix : Main},
         report::addChannels,
         !capture.channels.empty()},
        {{"misses", Report::tr("Causes"), Appendix}, report::addMisses, hasTasks},
        {{"checks", Report::tr("All rules"), Appendix}, report::addAllChecks, hasTasks},
        {{"across-tasks", Report::tr("Across tasks"), Appendix}, report::addAcrossTasks, hasTasks}};
    for (const Analysis *analysis : analysesInOrder()) {
        const std::string key(analysis->key);
        const bool isLong = key == "timing" || key == "job-counters" || key == "load-over-time";
        recipes.push_back(
            {{key, text::wordsFor(*analysis, capture).title, isLong ? Long : Appendix},
             [=](Draft &draft) { report::addAnalysis(draft, *analysis, !isLong); },
             analysis->applies(capture)});
    }
    recipes.insert(recipes.end(),
                   {{{"settings", Report::tr("Settings"), Appendix}, report::addSettings},
                    {{"terms", Report::tr("Terms"), Appendix}, report::addTerms}});
    std::stable_partition(recipes.begin(), recipes.end(),
                          [](const Recipe &recipe) { return recipe.part == Main; });
    return recipes;
}

bool isWanted(const Recipe &recipe, const ReportRequest &request)
{
    using enum ReportSection::Part;
    if (request.sections)
        return std::ranges::count(*request.sections, recipe.key) > 0;
    return recipe.part == Main || (recipe.part == Appendix && request.hasAppendix);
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
            sections.push_back({recipe.key, recipe.title, recipe.part});
    }
    return sections;
}

doc::Document composeReport(const ReportRequest &request, const Progress &progress)
{
    const Capture &capture = request.source.store.capture();
    std::vector<Recipe> recipes = recipesFor(capture);
    std::erase_if(recipes, [&](const Recipe &recipe) {
        return !recipe.applies || !isWanted(recipe, request);
    });
    recipes.insert(
        std::ranges::find_if(recipes, [](const Recipe &recipe) { return !recipe.startsPage; }),
        {{{}, Report::tr("Added by the author")}, report::addExhibits});
    if (request.baseline) {
        const QString name = text::from(request.baseline->store.capture().source);
        recipes.insert(recipes.begin(),
                       {{{}, Report::tr("Compared with %1").arg(name)}, report::addComparison});
    }
    recipes.insert(recipes.begin(), {{{}, Report::tr("Verdict")}, report::addVerdict});

    const ReportCover &cover = request.cover;
    const QString source = text::from(capture.source);
    doc::Document document{
        .title = cover.title.isEmpty() ? source : cover.title,
        .author = cover.author,
        .subtitle = (cover.title.isEmpty() ? QString() : source + QStringLiteral(" · "))
            + text::overview(capture),
        .maker = Report::tr("Made by Counterpoint %1").arg(QCoreApplication::applicationVersion())};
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
    bool isInAppendix = false;
    const bool hasMainPart = std::ranges::any_of(recipes, [](const Recipe &recipe) {
        return recipe.part == ReportSection::Part::Main && !recipe.key.empty();
    });
    for (const Recipe &recipe : recipes) {
        progress.report(done);
        done += done == 0 ? verdictShare : share;
        recipe.write(draft);
        std::vector<doc::Block> blocks = draft.takeBlocks();
        if (blocks.empty())
            continue;
        const bool opensAppendix = recipe.part != ReportSection::Part::Main && hasMainPart
            && !std::exchange(isInAppendix, true);
        document.sections.push_back(
            {opensAppendix ? Report::tr("Appendix: %1").arg(recipe.title) : recipe.title,
             std::move(blocks), recipe.startsPage || opensAppendix});
    }
    constexpr std::size_t mostWithoutContents = 9;
    if (document.sections.size() > mostWithoutContents)
        document.contentsTitle = Report::tr("Contents");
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
