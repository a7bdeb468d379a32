#pragma once

#include "widgets/summary/summary_line.h"

#include <QPainter>
#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

// These types hold a report's content, independent of its format. All text is plain text.
namespace cpt::doc {

enum class Style : std::uint8_t { Body, Note, Strong, Doubt, Violation };

struct Heading {
    QString text;
    bool startsPage = false;
};

struct Paragraph {
    QString text;
    Style style = Style::Body;
};

/// Holds a finding that stands out from the page.
struct Verdict {
    QString text;
    QString detail; ///< May be empty.
    bool failed = false;
};

/// Holds lines whose spacing matters, such as a config's.
struct Verbatim {
    QString text;
};

struct Table {
    struct Column {
        QString title; ///< If all titles are empty, the table has no header.
        bool holdsText = true;
    };
    using Row = std::vector<Paragraph>;

    std::vector<Column> columns;
    std::vector<Row> rows;

    bool hasHeader() const
    {
        return std::any_of(columns.begin(), columns.end(),
                           [](const Column &column) { return !column.title.isEmpty(); });
    }
};

/// Holds a picture, which is scaled to the page's width. `paint` owns all that it needs.
struct Picture {
    QSize size;
    std::function<void(QPainter &)> paint;
    QString caption;
};

using Block = std::variant<Heading, Paragraph, Verdict, Verbatim, Table, Picture, SummaryList>;

struct Section {
    QString title;
    std::vector<Block> blocks;
    bool startsPage = false;
};

struct Document {
    QString title;
    QString author; ///< May be empty.
    QString subtitle;
    QStringList labels; ///< What a reader of any one page must know, such as "Simulated data".
    QString maker;
    QString contentsTitle;         ///< If this is empty, there is no table of contents.
    std::vector<Section> sections; ///< The table of contents follows the first section.
};

} // namespace cpt::doc
