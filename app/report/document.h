#pragma once

#include <QPainter>
#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

// What a report says, in no format yet. All of its text is plain text.
namespace cpt::doc {

enum class Style : std::uint8_t { Body, Note, Strong, Doubt, Violation };

struct Heading {
    QString text;
};

struct Paragraph {
    QString text;
    Style style = Style::Body;
};

/// A finding that stands out from the page.
struct Verdict {
    QString text;
    QString detail; ///< may be empty
    bool failed = false;
};

/// Lines whose spacing matters, such as a config's.
struct Verbatim {
    QString text;
};

struct Table {
    struct Column {
        QString title; ///< if all are empty, the table has no header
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

/// It is scaled to the page's width. `paint` owns all that it needs.
struct Picture {
    QSize size;
    std::function<void(QPainter &)> paint;
    QString caption;
};

using Block = std::variant<Heading, Paragraph, Verdict, Verbatim, Table, Picture>;

struct Section {
    QString title;
    std::vector<Block> blocks;
};

struct Document {
    QString title;
    QString subtitle;
    QStringList labels; ///< what a reader of any one page must know, such as "Simulated data"
    QString maker;
    QString contentsTitle;
    std::vector<Section> sections; ///< the table of contents follows the first
};

} // namespace cpt::doc
