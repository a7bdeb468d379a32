#pragma once

#include "app/report/document.h"
#include "app/session/request.h"
#include "model/analysis/query/configured_store.h"
#include "widgets/bookmark.h"

namespace cpt {

/// Describes an optional section of a report. The verdict is always included.
struct ReportSection {
    std::string key; ///< The name that --sections takes. It never changes.
    QString title;
    bool usual = true; ///< False for a long section, which is included only on request.
};

/// Returns the keys of all sections, in their order.
std::vector<std::string> reportSectionKeys();

/// Returns the sections for which `capture` has content.
std::vector<ReportSection> reportSectionsFor(const Capture &capture);

/// Refers to a range of an open capture, and to the request that opened the capture.
struct ReportSource {
    ConfiguredStore &store;
    const ResolvedRequest &request;
    TimeRange range = TimeRange::all();
};

struct ReportRequest {
    ReportSource source;
    std::optional<ReportSource> baseline;             ///< An earlier capture to compare with.
    std::optional<std::vector<std::string>> sections; ///< Their keys. By default, the usual ones.
    /// Gives the source's bookmarks, or throws Failure. It is called only for their section.
    std::function<std::vector<Bookmark>()> bookmarks;
};

doc::Document composeReport(const ReportRequest &request, const Progress &progress);

/// Writes a PDF if `output` ends in .pdf, or else HTML. The file appears whole or not at all, and
/// never replaces an input. Any thread may call this. Throws Failure.
void writeReport(const ReportRequest &request, const Path &output, const Progress &progress);

} // namespace cpt
