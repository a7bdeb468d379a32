#pragma once

#include "app/report/document.h"

#include <QTextLayout>

#include <memory>

// Pages are made from these parts. Lengths are in 96ths of an inch.
namespace cpt::pdf {

/// Holds a full-width piece of a page, within which no page break falls.
struct Strip {
    double height = 0;
    /// Paints from the top left corner. Blank space has no painter, and is dropped at a page's top.
    std::function<void(QPainter &)> paint;
    bool staysWithNext = false;
    std::shared_ptr<const Strip> header; ///< Repeated above this strip if it starts a page.
    bool startsPage = false;
};

using Strips = std::vector<Strip>;

QFont fontOf(int size, doc::Style style = doc::Style::Body);
QColor colourOf(doc::Style style);

/// Holds plain text, broken into lines. Copies share the layout.
class Text {
public:
    Text(QString words, const QFont &font, QColor colour, double width,
         Qt::Alignment alignment = Qt::AlignLeft);

    int lineCount() const { return m_layout->lineCount(); }
    double lineHeight() const { return m_lineHeight; }
    double height() const { return m_lineHeight * lineCount(); }

    void paint(QPainter &painter, QPointF corner) const;
    void paintLine(QPainter &painter, int line, QPointF corner) const;

private:
    std::shared_ptr<QTextLayout> m_layout;
    QColor m_colour;
    double m_lineHeight;
};

/// Returns a strip for each row. A table that is too wide is set smaller, and then split into
/// several that each start with the first column. The strips refer to `table`.
Strips stripsOf(const doc::Table &table, double width);

} // namespace cpt::pdf
