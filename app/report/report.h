#pragma once

#include "app/report/document.h"
#include "app/session/request.h"
#include "model/analysis/query/configured_store.h"
#include "widgets/bookmark.h"

namespace cpt {

/// A section that a report can do without. The verdict is always there.
struct ReportSection {
    std::string key; ///< for --sections; it never changes
    QString title;
    bool usual = true; ///< or else it is long, and is there only if asked for
};

/// The keys of all sections, in their order.
std::vector<std::string> reportSectionKeys();

/// Those that `capture` has something for.
std::vector<ReportSection> reportSectionsFor(const Capture &capture);

/// A range of an open capture, and how that was opened.
struct ReportSource {
    Store &store;
    const ResolvedRequest &request;
    TimeRange range = TimeRange::all();
};

struct ReportRequest {
    ReportSource source;
    std::optional<ReportSource> baseline;             ///< an earlier capture to compare with
    std::optional<std::vector<std::string>> sections; ///< keys; by default the usual ones
    /// Gives the source's bookmarks, or throws Failure. It is called only for their section.
    std::function<std::vector<Bookmark>()> bookmarks;
};

doc::Document composeReport(const ReportRequest &request, const Progress &progress);

/// A PDF if `output` ends in .pdf, or else HTML. It appears whole or not at all, and never replaces
/// an input. Safe on any thread; throws Failure.
void writeReport(const ReportRequest &request, const Path &output, const Progress &progress);

} // namespace cpt
