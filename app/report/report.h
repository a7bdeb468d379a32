#pragma once

#include "app/report/document.h"
#include "app/session/request.h"
#include "model/analysis/query/configured_store.h"
#include "widgets/bookmark.h"
#include "widgets/timeline/view_settings.h"

namespace cpt {

/// Describes an optional section of a report. The verdict is always included.
struct ReportSection {
    std::string key; ///< The name that --sections takes. It never changes.
    QString title;
    /// A long section is in the appendix, and is included only if it is named.
    enum class Part : std::uint8_t { Main, Appendix, Long };
    Part part = Part::Main;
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

/// Holds what the user typed for the first page. Each part may be empty.
struct ReportCover {
    QString title;
    QString author;
    QString conclusion;
};

/// Holds a job or a view that the user has added to the report.
struct Exhibit {
    EntityId entity = EntityId::None; ///< If this is set, `span` is that of its job.
    TimeRange span;
    ViewSettings settings;
    std::set<Lane> lanes;
};

/// Returns a heading for the exhibit.
QString titleOf(const Exhibit &exhibit, const Capture &capture);

struct ReportRequest {
    ReportSource source;
    std::optional<ReportSource> baseline;             ///< An earlier capture to compare with.
    std::optional<std::vector<std::string>> sections; ///< Their keys, in place of the usual ones.
    bool hasAppendix = true; ///< Whether the usual sections include the appendix.
    ReportCover cover;
    std::vector<Exhibit> exhibits;
    /// Gives the source's bookmarks, or throws Failure. It is called only for their section.
    std::function<std::vector<Bookmark>()> bookmarks;
};

doc::Document composeReport(const ReportRequest &request, const Progress &progress);

/// Writes a PDF if `output` ends in .pdf, or else HTML. The file appears whole or not at all, and
/// never replaces an input. Any thread may call this. Throws Failure.
void writeReport(const ReportRequest &request, const Path &output, const Progress &progress);

} // namespace cpt
