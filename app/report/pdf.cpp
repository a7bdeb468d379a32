#include "app/report/pdf.h"

#include "app/report/pdf_strip.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QLocale>
#include <QPdfWriter>

namespace cpt {
namespace {

using doc::Style;
using pdf::Strip;
using pdf::Text;

constexpr int kResolution = 96;
constexpr QMarginsF kMargins(54, 52, 54, 68);
constexpr int kBodySize = 12;
constexpr int kNoteSize = 10;
constexpr double kGap = 8;

/// Lays a document out as strips, and distributes the strips over pages.
class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(Typesetter)

public:
    Typesetter(const doc::Document &document, QSizeF area, const Progress &progress)
        : m_document(document), m_area(area)
    {
        addLines(textOf(document.title, 24, Style::Strong));
        if (!document.author.isEmpty())
            addLines(textOf(document.author, kBodySize + 1, Style::Body));
        addLines(textOf(document.subtitle, kNoteSize + 1, Style::Note));
        if (!document.labels.empty())
            addLines(textOf(joined(document.labels), kNoteSize + 1, Style::Strong));
        for (const doc::Section &section : document.sections) {
            m_sectionStarts.push_back(addTitle(section.title));
            m_strips[m_sectionStarts.back()].startsPage = section.startsPage;
            for (const doc::Block &block : section.blocks) {
                progress.report(0);
                std::visit([this](const auto &each) { add(each); }, block);
            }
            if (m_sectionStarts.size() == 1 && !document.contentsTitle.isEmpty())
                addContents();
        }
        paginate();
    }

    Typesetter(const Typesetter &) = delete;
    Typesetter &operator=(const Typesetter &) = delete;

    std::size_t pageCount() const { return m_pageStarts.size(); }

    void paintPage(QPainter &painter, std::size_t page) const
    {
        double top = 0;
        const auto paint = [&](const Strip &strip) {
            if (strip.paint) {
                painter.save();
                painter.translate(0, top);
                strip.paint(painter);
                painter.restore();
            }
            top += strip.height;
        };
        const std::size_t end = page + 1 < pageCount() ? m_pageStarts[page + 1] : m_strips.size();
        if (const auto &header = m_strips[m_pageStarts[page]].header)
            paint(*header);
        for (std::size_t index = m_pageStarts[page]; index < end; ++index)
            paint(m_strips[index]);
        paintFooter(painter, page);
    }

private:
    static QString joined(const QStringList &parts) { return parts.join(QStringLiteral(" · ")); }

    Text textOf(const QString &words, int size, Style style, double inset = 0,
                Qt::Alignment alignment = Qt::AlignLeft) const
    {
        return {words, pdf::fontOf(size, style), pdf::colourOf(style), m_area.width() - 2 * inset,
                alignment};
    }

    void addSpace(double height)
    {
        m_strips.push_back({.height = height, .staysWithNext = m_strips.back().staysWithNext});
    }

    /// Adds a strip for each line. No page break leaves the first or the last line on its own.
    void addLines(const Text &text, double inset = 0, QColor behind = {}, QColor bar = {})
    {
        const QRectF area(0, 0, m_area.width(), text.lineHeight());
        const int count = text.lineCount();
        for (int line = 0; line < count; ++line)
            m_strips.push_back({area.height(),
                                [=](QPainter &painter) {
                                    paintPanel(painter, area, behind, bar);
                                    text.paintLine(painter, line, {inset, 0});
                                },
                                line + 1 < count && (line == 0 || line + 2 == count)});
    }

    /// The panel reaches into the next strip, or else viewers would show a seam.
    static void paintPanel(QPainter &painter, const QRectF &area, QColor behind, QColor bar)
    {
        if (behind.isValid())
            painter.fillRect(area.adjusted(0, 0, 0, 1), behind);
        if (bar.isValid())
            painter.fillRect(QRectF(0, 0, 3, area.height() + 1), bar);
    }

    void addPanel(const std::vector<Text> &texts, double inset, QColor behind, QColor bar = {})
    {
        const QRectF area(0, 0, m_area.width(), kGap);
        const Strip padding{
            kGap, [=](QPainter &painter) { paintPanel(painter, area, behind, bar); }, true};
        for (const Text &text : texts) {
            m_strips.push_back(padding);
            addLines(text, inset, behind, bar);
            m_strips.back().staysWithNext = true;
        }
        m_strips.emplace_back(padding).staysWithNext = false;
        addSpace(kGap);
    }

    /// Adds a section's title, and returns the index of its first strip.
    std::size_t addTitle(const QString &title)
    {
        addSpace(2 * kGap);
        const std::size_t first = m_strips.size();
        addLines(textOf(title, 16, Style::Strong));
        m_strips.back().staysWithNext = true;
        m_strips.push_back({kGap + 3,
                            [this](QPainter &painter) {
                                painter.fillRect(QRectF(0, 2, m_area.width(), 1), m_theme.border);
                            },
                            true});
        return first;
    }

    void addContents()
    {
        addTitle(m_document.contentsTitle);
        constexpr double gutter = 36;
        constexpr double numberWidth = 34;
        const double width = (m_area.width() - gutter) / 2;
        const std::size_t count = m_document.sections.size();
        const std::size_t rows = (count + 1) / 2;
        const QFont font = pdf::fontOf(kBodySize - 1);
        const auto paintRow = [=, this](QPainter &painter, std::size_t row) {
            for (std::size_t index = row; index < count; index += rows) {
                const QPointF corner(index < rows ? 0 : width + gutter, 0);
                const QString title = QFontMetricsF(font).elidedText(
                    m_document.sections[index].title, Qt::ElideRight, width - numberWidth);
                Text(title, font, m_theme.text, width).paint(painter, corner);
                Text(QString::number(pageNumberOf(m_sectionStarts[index])), font, m_theme.mutedText,
                     width, Qt::AlignRight)
                    .paint(painter, corner);
            }
        };
        for (std::size_t row = 0; row < rows; ++row)
            m_strips.push_back(
                {18, [=](QPainter &painter) { paintRow(painter, row); }, row + 1 < rows});
    }

    void add(const doc::Heading &heading)
    {
        addSpace(kGap / 2);
        const std::size_t first = m_strips.size();
        addLines(textOf(heading.text, kBodySize + 1, Style::Strong));
        m_strips[first].startsPage = heading.startsPage;
        m_strips.back().staysWithNext = true;
        addSpace(kGap / 2);
    }

    void add(const doc::Paragraph &paragraph)
    {
        // A note explains what is above it, so the two stay on one page.
        const bool isNote = paragraph.style == Style::Note;
        for (auto strip = m_strips.rbegin(); isNote && strip != m_strips.rend(); ++strip) {
            strip->staysWithNext = true;
            if (strip->paint)
                break;
        }
        addLines(textOf(paragraph.text, isNote ? kNoteSize : kBodySize, paragraph.style));
        addSpace(kGap);
    }

    void add(const doc::Verdict &verdict)
    {
        constexpr double inset = 14;
        std::vector texts{textOf(verdict.text, kBodySize + 1, Style::Strong, inset)};
        if (!verdict.detail.isEmpty())
            texts.push_back(textOf(verdict.detail, kBodySize, Style::Body, inset));
        addPanel(texts, inset,
                 verdict.failed ? m_theme.tint(m_theme.violation, 0.07) : m_theme.panel,
                 verdict.failed ? m_theme.violation : m_theme.occupancy);
    }

    void add(const doc::Verbatim &verbatim)
    {
        QFont font = pdf::fontOf(kNoteSize);
        font.setFamilies({QStringLiteral("monospace")});
        font.setStyleHint(QFont::Monospace, font.styleStrategy());
        addPanel({Text(verbatim.text, font, m_theme.text, m_area.width() - 2 * kGap)}, kGap,
                 m_theme.panel);
    }

    void add(const doc::Table &table)
    {
        const pdf::Strips rows = pdf::stripsOf(table, m_area.width());
        m_strips.insert(m_strips.end(), rows.begin(), rows.end());
        addSpace(kGap);
    }

    void add(const doc::Picture &picture)
    {
        const QSizeF size =
            QSizeF(picture.size).scaled(m_area.width(), 0.8 * m_area.height(), Qt::KeepAspectRatio);
        m_strips.push_back({size.height() + kGap / 2, [this, size, &picture](QPainter &painter) {
                                const double scale = size.width() / picture.size.width();
                                painter.save();
                                painter.scale(scale, scale);
                                picture.paint(painter);
                                painter.restore();
                                painter.setPen(QPen(m_theme.border, 0.75));
                                painter.drawRect(QRectF({}, size));
                            }});
        add(doc::Paragraph{picture.caption, Style::Note});
    }

    void add(const SummaryList &list)
    {
        constexpr double height = 17;
        add(doc::Heading{list.title});
        for (const SummaryLine &line : list.lines)
            m_strips.push_back(
                {height, [this, &line](QPainter &painter) {
                     painter.setFont(pdf::fontOf(kBodySize - 1));
                     paintSummaryLine(painter, {0, 0, m_area.width(), height}, line, m_theme);
                 }});
        addSpace(kGap / 2);
    }

    void paginate()
    {
        for (std::size_t first = 0; first < m_strips.size();) {
            m_pageStarts.push_back(first);
            first = endOfPageFrom(first);
            while (first < m_strips.size() && !m_strips[first].paint)
                ++first;
        }
    }

    /// Returns the last allowed break that fits on the page, or else the last break that fits.
    std::size_t endOfPageFrom(std::size_t first) const
    {
        const auto &header = m_strips[first].header;
        double used = (header ? header->height : 0) + m_strips[first].height;
        std::optional<std::size_t> allowed;
        for (std::size_t next = first + 1; next < m_strips.size(); ++next) {
            if (m_strips[next].startsPage)
                return next;
            if (!m_strips[next - 1].staysWithNext)
                allowed = next;
            used += m_strips[next].height;
            if (used > m_area.height())
                return allowed.value_or(next);
        }
        return m_strips.size();
    }

    std::ptrdiff_t pageNumberOf(std::size_t strip) const
    {
        return std::upper_bound(m_pageStarts.begin(), m_pageStarts.end(), strip)
            - m_pageStarts.begin();
    }

    void paintFooter(QPainter &painter, std::size_t page) const
    {
        constexpr int size = kNoteSize - 1;
        const QPointF corner(0, m_area.height() + 24);
        painter.fillRect(QRectF(0, corner.y() - 5, m_area.width(), 0.75), m_theme.border);
        const QString name = QFontMetricsF(pdf::fontOf(size))
                                 .elidedText(m_document.title, Qt::ElideMiddle, m_area.width() / 2);
        textOf(joined(QStringList{name} + m_document.labels), size, Style::Note)
            .paint(painter, corner);
        textOf(tr("Page %1 of %2").arg(page + 1).arg(pageCount()), size, Style::Note, 0,
               Qt::AlignRight)
            .paint(painter, corner);
    }

    const doc::Document &m_document;
    QSizeF m_area;
    Theme m_theme = Theme::light();
    pdf::Strips m_strips;
    std::vector<std::size_t> m_sectionStarts;
    std::vector<std::size_t> m_pageStarts;
};

} // namespace

QPageSize usualPaper()
{
    constexpr std::array onLetter{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,
                                  QLocale::Chile,        QLocale::Colombia,  QLocale::Philippines,
                                  QLocale::CostaRica,    QLocale::Venezuela, QLocale::PuertoRico};
    const bool letter = std::ranges::find(onLetter, QLocale().territory()) != onLetter.end();
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

QByteArray toPdf(const doc::Document &document, const QPageSize &paper, const Progress &progress)
{
    const QSizeF area = QSizeF(paper.sizePixels(kResolution)).shrunkBy(kMargins);
    const Typesetter pages(document, area, progress);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(kResolution);
    writer.setPageSize(paper);
    writer.setPageMargins({});
    writer.setTitle(document.title);
    writer.setCreator(document.maker);

    QPainter painter(&writer);
    painter.translate(kMargins.left(), kMargins.top());
    for (std::size_t page = 0; page < pages.pageCount(); ++page) {
        progress.report(static_cast<double>(page) / static_cast<double>(pages.pageCount()));
        if (page > 0)
            writer.newPage();
        pages.paintPage(painter, page);
    }
    painter.end();
    return buffer.data();
}

} // namespace cpt
