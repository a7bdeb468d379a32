#include "app/session/importer.h"

#include "decode/format.h"
#include "model/ingest/handover.h"
#include "model/store/store.h"
#include "model/store/store_writer.h"

#include <list>

namespace cpt {
namespace {

/// The part of `whole` from `start` to `start + share`.
Progress partOf(const Progress &whole, double start, double share)
{
    return {whole.cancellation,
            [&whole, start, share](double fraction) { whole.report(start + share * fraction); }};
}

void appendOnce(std::string &list, std::string_view item)
{
    if (!list.ends_with(item))
        (list += list.empty() ? "" : ", ") += item;
}

/// All that the second thread works on.
struct alignas(kCacheLineBytes) Storing {
    Storing(const Path &destination, IngestPlan plan)
        : writer(destination, catalog), ingest(catalog, writer, plan, destination.parent_path())
    {
    }

    Catalog catalog;
    StoreWriter writer;
    Ingest ingest;
};

class Importer {
public:
    Importer(const ImportRequest &request, const Path &destination, const Progress &progress,
             const schema::Describe &describe)
        : m_options(request.options),
          m_threads(request.threads),
          m_destination(destination),
          m_progress(progress),
          m_describe(describe)
    {
        for (const Path &path : request.inputs) {
            const Input &input = m_inputs.emplace_back(path, destination.parent_path(), progress);
            if (Store::isStore(input.path()))
                throw Failure(Fault::StoreAmongInputs, {input.name()});
            m_formats.push_back(&findFormat(input, m_options.format, progress));
        }
    }

    /// Throws Replan if `plan` turns out not to fit the capture.
    void run(IngestPlan plan)
    {
        CatalogBuilder names;
        ProblemLog problems;
        Storing storing(m_destination, plan);
        StoreWriter &writer = storing.writer;
        Ingest &ingest = storing.ingest;
        Handover events(names.catalog(), ingest, m_threads, m_options.idleTasks);

        const double decoding = plan.sortOnDisk ? 0.4 : 1;
        const double share = decoding / static_cast<double>(m_inputs.size());
        std::string source;
        std::string formats;
        std::size_t index = 0;
        for (const Input &input : m_inputs) {
            for (const Problem &problem : input.problems())
                problems.report(problem);
            const Progress progress = partOf(m_progress, share * static_cast<double>(index), share);
            DecodeContext context{m_options, names, problems, events, writer.texts(), progress};
            const Format &format = *m_formats[index++];
            format.decode(input, context);
            events.drain();
            ingest.endInput();
            appendOnce(source, cleanName(displayName(input.name())));
            appendOnce(formats, format.name);
        }

        if (ingest.events() == 0) {
            const std::vector<Problem> causes = problems.problems();
            throw Failure(
                Fault::NoEvents,
                {m_inputs.front().name(), causes.empty() ? "" : m_describe(causes.front())});
        }
        Capture capture =
            ingest.finish(std::move(problems), partOf(m_progress, decoding, 1 - decoding));
        capture.source = source;
        capture.format = formats;
        writer.finish(capture, m_describe);
    }

private:
    static std::string displayName(const Path &path)
    {
        return (path.has_filename() ? path : path.parent_path()).filename().string();
    }

    const DecodeOptions &m_options;
    Threads m_threads;
    const Path &m_destination;
    const Progress &m_progress;
    const schema::Describe &m_describe;
    std::list<Input> m_inputs;
    std::vector<const Format *> m_formats;
};

} // namespace

void importCapture(const ImportRequest &request, const Path &destination, const Progress &progress,
                   const std::function<std::string(const Problem &)> &describe)
{
    Importer importer(request, destination, progress, describe);
    // Each of the plan's assumptions can fail only once.
    for (IngestPlan plan;;) {
        try {
            return importer.run(plan);
        } catch (const Replan &replan) {
            plan = replan.plan();
        }
    }
}

} // namespace cpt
