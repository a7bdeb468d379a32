#include "app/record/summary_words.h"

#include "model/text/wording.h"

namespace cpt::record {
namespace {

struct Recording {
    CPT_DECLARE_TR(Recording)
};

} // namespace

std::vector<std::string> summaryLines(const Request &request, const Summary &summary, Place place)
{
    std::vector<std::string> lines;
    lines.reserve(summary.problems.size() + 1);
    for (const Problem &problem : summary.problems)
        lines.push_back(text::noticeOf(problem));
    const std::string pattern = place == Place::Desktop
        ? Recording::tr("Wrote %1 (threads: %2, slices: %3, samples: %4). Open it with "
                        "\"counterpoint %1\".")
        : Recording::tr("Wrote %1 (threads: %2, slices: %3, samples: %4). Copy it to your "
                        "computer, and open it with \"counterpoint %1\".");
    lines.push_back(
        text::fillIn(pattern,
                     {request.output.string(), text::amountInUtf8(summary.threads),
                      text::amountInUtf8(summary.slices), text::amountInUtf8(summary.samples)}));
    return lines;
}

} // namespace cpt::record
