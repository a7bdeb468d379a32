#include "app/report/pdf_strip.h"

#include "widgets/theme.h"

#include <QGuiApplication>

namespace cpt::pdf {

QFont fontOf(int size, doc::Style style)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setBold(style == doc::Style::Strong || style == doc::Style::Violation);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // A search would miss words with ligatures.
    return font;
}

QColor colourOf(doc::Style style)
{
    const Theme theme = Theme::light();
    return std::array{theme.text, theme.mutedText, theme.text, theme.doubt.darker(130),
                      theme.violation}[static_cast<std::size_t>(style)];
}

Text::Text(QString words, const QFont &font, QColor colour, double width, Qt::Alignment alignment)
    : m_layout(std::make_shared<QTextLayout>(words.replace(u'\n', QChar::LineSeparator), font)),
      m_colour(colour),
      m_lineHeight(font.pixelSize() * 1.4)
{
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine())
        line.setLineWidth(width);
    m_layout->endLayout();
}

void Text::paint(QPainter &painter, QPointF corner) const
{
    for (int line = 0; line < lineCount(); ++line)
        paintLine(painter, line, corner + QPointF(0, line * m_lineHeight));
}

void Text::paintLine(QPainter &painter, int line, QPointF corner) const
{
    // A line with a letter from another font keeps the baseline of its neighbours.
    const QTextLine laidOut = m_layout->lineAt(line);
    painter.setPen(m_colour);
    laidOut.draw(&painter, corner + QPointF(0, m_lineHeight * 0.75 - laidOut.ascent()));
}

} // namespace cpt::pdf
