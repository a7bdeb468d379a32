#include "app/report/html.h"

#include "app/session/paths.h"
#include "model/text/markup.h"
#include "widgets/image_files.h"

#include <QCoreApplication>
#include <QHash>
#include <QImage>
#include <QRegularExpression>

namespace cpt {
namespace {

constexpr int kPictureScale = 2;
constexpr qsizetype kLongestUnbroken = 32;

/// Holds a piece of HTML. All text is escaped on entry, so no name in a capture becomes markup.
class Html {
public:
    using Attributes = std::vector<std::pair<const char *, QString>>;

    Html() = default;
    Html(const QString &plain) : m_markup(plain.toHtmlEscaped()) {}

    /// Leaves out attributes that are empty.
    static Html tag(const char *name, const Attributes &attributes = {})
    {
        Html html;
        html.m_markup = u'<' + QLatin1String(name);
        for (const auto &[key, value] : attributes) {
            if (!value.isEmpty())
                html.m_markup +=
                    QStringLiteral(" %1=\"%2\"").arg(QLatin1String(key), value.toHtmlEscaped());
        }
        html.m_markup += u'>';
        return html;
    }

    static Html element(const char *name, const Html &content, const Attributes &attributes = {})
    {
        Html html = tag(name, attributes);
        html.m_markup += content.m_markup + QStringLiteral("</%1>\n").arg(QLatin1String(name));
        return html;
    }

    /// Replaces each {{name}} in `page`, which is trusted, in one pass.
    static QString fill(const QString &page, const QHash<QString, Html> &parts)
    {
        static const QRegularExpression marker(QStringLiteral(R"(\{\{(\w+)\}\})"));
        QString filled;
        qsizetype from = 0;
        for (const QRegularExpressionMatch &match : marker.globalMatch(page)) {
            filled += page.mid(from, match.capturedStart() - from);
            filled += parts[match.captured(1)].m_markup;
            from = match.capturedEnd();
        }
        return filled + page.mid(from);
    }

    Html &operator+=(const Html &other)
    {
        m_markup += other.m_markup;
        return *this;
    }

private:
    QString m_markup;
};

Html::Attributes ofClass(const char *name)
{
    return {{"class", QLatin1String(name)}};
}

QString classOf(doc::Style style)
{
    constexpr std::array names{"", "note", "strong", "doubt", "violation"};
    return QLatin1String(names[static_cast<std::size_t>(style)]);
}

Html htmlOf(const doc::Heading &heading)
{
    return Html::element("h3", heading.text);
}

Html htmlOf(const doc::Paragraph &paragraph)
{
    return Html::element("p", paragraph.text, {{"class", classOf(paragraph.style)}});
}

Html htmlOf(const doc::Verdict &verdict)
{
    Html words = htmlOf(doc::Paragraph{verdict.text, doc::Style::Strong});
    if (!verdict.detail.isEmpty())
        words += htmlOf(doc::Paragraph{verdict.detail});
    return Html::element("div", words, ofClass(verdict.failed ? "verdict failed" : "verdict"));
}

Html htmlOf(const doc::Verbatim &verbatim)
{
    return Html::element("pre", verbatim.text);
}

Html htmlOf(const doc::Table &table)
{
    Html titles;
    for (const doc::Table::Column &column : table.columns)
        titles += Html::element("th", column.title, ofClass(column.holdsText ? "text" : ""));

    Html rows;
    for (const doc::Table::Row &row : table.rows) {
        Html cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const doc::Paragraph &cell = row[column];
            QString classes = classOf(cell.style);
            if (table.columns[column].holdsText)
                classes += QLatin1String(cell.text.size() > kLongestUnbroken ? " prose" : " text");
            cells += Html::element("td", cell.text, {{"class", classes.trimmed()}});
        }
        rows += Html::element("tr", cells);
    }

    Html parts = table.hasHeader() ? Html::element("thead", Html::element("tr", titles)) : Html();
    parts += Html::element("tbody", rows);
    constexpr std::size_t mostNarrow = 9;
    return Html::element("div", Html::element("table", parts),
                         ofClass(table.columns.size() > mostNarrow ? "table wide" : "table"));
}

Html htmlOf(const doc::Picture &picture)
{
    QImage image(picture.size * kPictureScale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(kPictureScale, kPictureScale);
    picture.paint(painter);
    painter.end();

    const Html shown = Html::tag(
        "img",
        {{"alt", picture.caption},
         {"src", QString::fromLatin1("data:image/png;base64," + pngOf(image).toBase64())}});
    Html parts = Html::element("div", shown, ofClass("picture"));
    parts += Html::element("figcaption", picture.caption);
    return Html::element("figure", parts);
}

Html htmlOf(const SummaryLine &line)
{
    const SummaryLine::Bar bar = line.bar.value_or(SummaryLine::Bar());
    const auto part = [](const char *kind, double from, double to) {
        const auto percent = [](double share) {
            return QString::number(100 * std::min(share, 1.0), 'f', 1);
        };
        return Html::element(
            "i", {},
            {{"class", QLatin1String(kind)},
             {"style",
              QStringLiteral("left:%1%;right:calc(100% - %2%)").arg(percent(from), percent(to))}});
    };
    Html parts = part("room", 0, bar.limit.value_or(1));
    parts += part(bar.typical ? "worst" : "mean", 0, bar.worst);
    if (bar.typical)
        parts += part("mean", 0, *bar.typical);
    if (bar.limit && bar.worst > *bar.limit)
        parts += part("over", *bar.limit, bar.worst);
    if (bar.limit)
        parts += part("limit", *bar.limit, *bar.limit);

    const char *mood = std::array{"", "doubt", "violation"}[static_cast<std::size_t>(line.mood)];
    Html cells = Html::element("span", line.label);
    cells += Html::element(
        "span", parts,
        {{"class", QStringLiteral("bar")},
         {"style",
          line.colour.isValid() ? QStringLiteral("--hue:") + line.colour.name() : QString()}});
    cells += Html::element("span", line.value, ofClass(mood));
    cells += Html::element("span", line.detail, ofClass(*mood ? mood : "note"));
    return Html::element("li", cells);
}

Html htmlOf(const SummaryList &list)
{
    Html lines;
    for (const SummaryLine &line : list.lines)
        lines += htmlOf(line);
    Html parts = htmlOf(doc::Heading{list.title});
    parts += Html::element("ul", lines, ofClass("bars"));
    return parts;
}

QString anchorOf(std::size_t section)
{
    return QStringLiteral("section-%1").arg(section + 1);
}

Html contentsOf(const doc::Document &document)
{
    Html entries;
    for (std::size_t index = 0; index < document.sections.size(); ++index)
        entries += Html::element(
            "li",
            Html::element("a", document.sections[index].title, {{"href", u'#' + anchorOf(index)}}));
    Html parts = Html::element("h2", document.contentsTitle);
    parts += Html::element("ul", entries);
    return Html::element("nav", parts);
}

} // namespace

QByteArray toHtml(const doc::Document &document, const Progress &progress)
{
    Html body;
    for (std::size_t index = 0; index < document.sections.size(); ++index) {
        const doc::Section &section = document.sections[index];
        Html blocks = Html::element("h2", section.title);
        for (const doc::Block &block : section.blocks) {
            progress.report(static_cast<double>(index)
                            / static_cast<double>(document.sections.size()));
            blocks += std::visit([](const auto &each) { return htmlOf(each); }, block);
        }
        body += Html::element("section", blocks, {{"id", anchorOf(index)}});
        if (index == 0 && !document.contentsTitle.isEmpty())
            body += contentsOf(document);
    }
    Html labels;
    for (const QString &label : document.labels)
        labels += Html::element("span", label, ofClass("label"));

    const QByteArray page = readResource(QStringLiteral(":/report/template.html"));
    const QString language =
        QCoreApplication::translate("Report", "en", "the report's language tag");
    const QString filled = Html::fill(QString::fromUtf8(page),
                                      {{QStringLiteral("language"), language},
                                       {QStringLiteral("title"), document.title},
                                       {QStringLiteral("author"), document.author},
                                       {QStringLiteral("subtitle"), document.subtitle},
                                       {QStringLiteral("labels"), labels},
                                       {QStringLiteral("body"), body},
                                       {QStringLiteral("maker"), document.maker}});
    return text::withLegalCharacters(filled.toUtf8());
}

} // namespace cpt
