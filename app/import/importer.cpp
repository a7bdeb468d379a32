#include "app/import/importer.h"

#include "app/import/event_source.h"
#include "app/import/input_placer.h"
#include "decode/symbols/debug_files.h"
#include "model/core/error_codes.h"
#include "model/core/idle_tasks.h"
#include "model/core/problem_kinds.h"
#include "model/core/progress_part.h"
#include "model/ingest/event_batcher.h"
#include "model/store/import_overview.h"
#include "model/store/store_reader.h"
#include "model/store/store_writer.h"

#include <cassert>
#include <set>
#include <utility>

namespace cpt {
namespace {

void appendOnce(std::string &list, std::string_view item)
{
    if ((", " + list + ", ").find(", " + std::string(item) + ", ") == std::string::npos)
        (list += list.empty() ? "" : ", ") += item;
}

/// Reads a file or a folder with the decoder of its format.
class FileSource final : public EventSource {
public:
    FileSource(const Path &path, const ImportRequest &request, const Path &scratchFolder,
               const Progress &progress)
        : m_input(path, scratchFolder, progress)
    {
        if (StoreReader::isStore(m_input.path()))
            throw Failure(request.inputs.size() + request.sources.size() > 1
                              ? ErrorCode::StoreAmongInputs
                              : ErrorCode::PackedStore,
                          {m_input.name()});
        if (request.onInput)
            request.onInput(path, m_input.path());
        m_format = &findFormat(m_input, request.options.format, progress);
        m_evident = request.options.format.empty() ? nullptr : evidentFormat(m_input, progress);
    }

    Description describe() const override
    {
        Description about{.name = m_input.name(),
                          .format = std::string(m_format->name),
                          .takes = m_format->takes,
                          .problems = m_input.problems()};
        if (m_evident && m_evident != m_format)
            about.problems.push_back({ProblemKind::FormatOverruled,
                                      {about.name, std::string(m_evident->name), about.format}});
        return about;
    }

    void read(DecodeContext &context) override { m_format->decode(m_input, context); }

private:
    Input m_input;
    const Format *m_format = nullptr;
    const Format *m_evident = nullptr;
};

/// Holds everything that the ingest thread works on.
struct alignas(kCacheLineBytes) Storing {
    Storing(const Path &destination, const IngestPlan &plan, Threading threads)
        : writer(destination, catalog, threads),
          ingest(catalog, writer, plan, destination.parent_path())
    {
    }

    Catalog catalog;
    StoreWriter writer;
    Ingest ingest;
};

/// Decides when the next overview is due. A large catalog makes overviews slow, and so rarer.
class OverviewPace {
public:
    bool isDue() const { return Clock::now() >= m_due; }

    void run(const std::function<void()> &draw)
    {
        constexpr int timesItsCost = 20;
        const Clock::time_point start = Clock::now();
        draw();
        m_due = start + std::max<Clock::duration>(kUsualGap, (Clock::now() - start) * timesItsCost);
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kFirstGap{200};
    static constexpr std::chrono::milliseconds kUsualGap{500};

    Clock::time_point m_due = Clock::now() + kFirstGap;
};

class Importer {
public:
    Importer(const std::vector<std::shared_ptr<EventSource>> &sources, const ImportRequest &request,
             const Path &destination, const Progress &progress, const DescribeProblem &describe)
        : m_request(request), m_destination(destination), m_progress(progress), m_describe(describe)
    {
        assert(!sources.empty());
        std::vector<Path> names;
        for (const std::shared_ptr<EventSource> &source : sources) {
            m_parts.push_back({source.get(), source->describe()});
            names.emplace_back(m_parts.back().about.name);
        }
        const std::vector<DecodeOptions> options =
            optionsOfEach(names, request.options, m_problems);
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            m_parts[index].options = options[index];
            for (const Problem &problem : m_parts[index].about.problems)
                m_problems.report(problem);
        }
        checkOptions();
    }

    void run()
    {
        const auto canReplay = [](const Part &part) { return part.about.canReplay; };
        // Each assumption can fail only once.
        for (IngestPlan plan{.sortOnDisk = !std::ranges::all_of(m_parts, canReplay)};;) {
            try {
                return attempt(plan);
            } catch (const ImportRestart &restart) {
                plan = restart.plan();
            } catch (const InputsOverlap &) {
                keepApart(m_parts[m_current]);
            }
        }
    }

private:
    struct Part {
        EventSource *source;
        EventSource::Description about;
        DecodeOptions options;
        std::string scope;
        bool wasRead = false;

        OffsetOption offset() const
        {
            return options.offsets.empty() ? OffsetOption() : options.offsets.front();
        }
    };

    void checkOptions()
    {
        const auto check = [&](const char *flag, bool isGiven, bool Format::Takes::*option) {
            const auto takesIt = [&](const Part &part) { return part.about.takes.*option; };
            if (isGiven && std::ranges::none_of(m_parts, takesIt))
                m_problems.reportEach(
                    {ProblemKind::OptionUnused, {flag, m_parts.front().about.name}});
        };
        const DecodeOptions &options = m_request.options;
        check("--counter", !options.counters.empty(), &Format::Takes::counters);
        check("--elf", !options.symbolFiles.empty(), &Format::Takes::symbols);
        check("--trace-id", !options.traceIds.empty(), &Format::Takes::sources);
        check("--board", !options.board.empty(), &Format::Takes::sources);
        for (const Path &file : options.symbolFiles) {
            const std::optional<ElfFile> elf = ElfFile::open(file);
            for (const Path &refused : elf ? findDebugFile(*elf).refused : std::vector<Path>())
                m_problems.reportEach({ProblemKind::DebugFileMismatch,
                                       {cleanName(refused.filename().string()),
                                        cleanName(file.filename().string())}});
        }
    }

    /// Checks the options against what the decoders have found.
    void checkOptions(const Catalog &catalog, ProblemLog &problems) const
    {
        if (catalog.timeBase != TimeBase::Nanoseconds
            && std::ranges::any_of(m_parts, [](const Part &part) { return part.offset().hasUnit; }))
            throw Failure(ErrorCode::TimeWithoutRate, {"--offset"});
        for (const Entity &entity : catalog.entities) {
            if (entity.kind == EntityKind::Task && entity.deadline
                && isListedAsIdle(entity.name, m_request.options.idleTasks).value_or(false))
                problems.report({ProblemKind::DeadlineOfIdleTask, {entity.name}});
        }
    }

    void attempt(const IngestPlan &plan)
    {
        CatalogBuilder names;
        ProblemLog problems = m_problems;
        Storing storing(m_destination, plan, m_request.threads);
        StoreWriter &writer = storing.writer;
        Ingest &ingest = storing.ingest;
        EventBatcher batcher(names.catalog(), ingest, m_request.threads,
                             m_request.options.idleTasks);
        InputPlacer placer(batcher);
        const bool needsPlacing = m_parts.size() > 1 || !m_parts.front().options.offsets.empty();
        EventSink &events = needsPlacing ? static_cast<EventSink &>(placer) : batcher;

        OverviewPace pace;
        const Progress whole{m_progress.cancellation, [&](double fraction) {
                                 m_progress.report(fraction);
                                 if (m_request.onOverview && pace.isDue())
                                     overview(batcher, storing, pace);
                             }};

        const double decoding = plan.sortOnDisk ? 0.4 : 1;
        const double share = decoding / static_cast<double>(m_parts.size());
        std::set<std::string> atCommonRate;
        for (m_current = 0; m_current < m_parts.size(); ++m_current) {
            Part &part = m_parts[m_current];
            if (std::exchange(part.wasRead, true) && !part.about.canReplay)
                throw Failure(ErrorCode::CannotReplay, {part.about.name});
            const double done = share * static_cast<double>(m_current);
            const Progress progress = partOf(whole, done, done + share);
            DecodeContext context{part.options, names,           problems,
                                  events,       writer.texts(),  writer.stacks(),
                                  progress,     part.about.name, m_current};
            names.setScope(part.scope);
            placer.beginInput(part.offset().offset);
            problems.setOffset(part.offset().offset);
            part.source->read(context);
            context.checkGivenRate();
            if (context.clock.tookGivenRate && part.options.rates.empty())
                atCommonRate.insert(part.about.format);
            placer.endInput();
            batcher.drain();
            ingest.endInput();
        }

        problems.setOffset({});
        if (atCommonRate.size() > 1)
            problems.report({ProblemKind::RateForAllInputs});
        checkOptions(names.catalog(), problems);
        if (ingest.events() == 0) {
            const std::vector<Problem> causes = problems.problems();
            throw Failure(
                ErrorCode::NoEvents,
                {m_parts.front().about.name, causes.empty() ? "" : m_describe(causes.front())});
        }
        StoredCapture capture = ingest.finish(std::move(problems), partOf(whole, decoding, 1));
        if (writer.ranOutOfCalls())
            capture.problems.push_back(
                {ProblemKind::TooManyStacks, {std::to_string(CallStacks::kMaxCalls)}});
        else if (writer.stacks().places().size() > CallStacks::kMaxPlaces)
            capture.problems.push_back(
                {ProblemKind::TooManyStacks, {std::to_string(CallStacks::kMaxPlaces)}});
        for (const Part &part : m_parts) {
            appendOnce(capture.source, cleanName(displayName(part.about.name)));
            appendOnce(capture.format, part.about.format);
        }
        writer.finish(capture, m_describe);
    }

    /// Publishes an overview. The stored rows do not depend on when this is called.
    void overview(EventBatcher &batcher, Storing &storing, OverviewPace &pace) const
    {
        batcher.pause();
        storing.writer.pause();
        pace.run([&] {
            auto overview = std::make_shared<ImportOverview>(
                ImportOverview{.cells = storing.writer.overview()});
            if (overview->cells.empty())
                return;
            static_cast<Catalog &>(overview->capture) = storing.catalog;
            overview->capture.span = storing.ingest.span();
            overview->capture.events = storing.ingest.events();
            m_request.onOverview(std::move(overview));
        });
    }

    void keepApart(Part &part)
    {
        part.scope = displayName(part.about.name);
        if (std::ranges::count(m_parts, part.scope, &Part::scope) > 1)
            part.scope.append(" ").append(std::to_string(m_current + 1));
        m_problems.report({ProblemKind::InputKeptApart, {part.about.name}});
    }

    const ImportRequest &m_request;
    const Path &m_destination;
    const Progress &m_progress;
    const DescribeProblem &m_describe;
    std::vector<Part> m_parts;
    std::size_t m_current = 0;
    ProblemLog m_problems; ///< The problems known before decoding.
};

} // namespace

void importCapture(const ImportRequest &request, const Path &destination, const Progress &progress,
                   const std::function<std::string(const Problem &)> &describe)
{
    std::vector<std::shared_ptr<EventSource>> sources;
    sources.reserve(request.inputs.size() + request.sources.size());
    for (const Path &path : request.inputs)
        sources.push_back(
            std::make_shared<FileSource>(path, request, destination.parent_path(), progress));
    sources.insert(sources.end(), request.sources.begin(), request.sources.end());
    Importer(sources, request, destination, progress, describe).run();
}

} // namespace cpt
