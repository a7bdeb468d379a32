#include "app/report/html.h"

#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"

#include <QRegularExpression>

namespace cpt {
namespace {

const char *classOf(const ResultTable &table, std::size_t column, const Figure &figure)
{
    if (figure.violation)
        return table.holdsText(column) ? "text violation" : "violation";
    if (table.holdsText(column))
        return table.columns[column].key == "message" ? "prose" : "text";
    return figure.quality == Quality::Exact ? "" : "doubt";
}

} // namespace

Html Html::text(const QString &plain)
{
    return Html(plain.toHtmlEscaped());
}

Html Html::element(const char *tag, const Html &content, const char *cssClass)
{
    const QString attribute =
        *cssClass ? QStringLiteral(" class=\"%1\"").arg(QLatin1String(cssClass)) : QString();
    return Html(
        QStringLiteral("<%1%2>%3</%1>").arg(QLatin1String(tag), attribute, content.m_markup));
}

Html Html::element(const char *tag, const QString &plain, const char *cssClass)
{
    return element(tag, text(plain), cssClass);
}

Html Html::table(const ResultTable &table, TimeBase base)
{
    Html head;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const text::Heading heading = text::heading(table.columns[column]);
        head += Html(QStringLiteral("<th class=\"%1\" title=\"%2\">%3</th>")
                         .arg(QLatin1String(table.holdsText(column) ? "text" : ""),
                              heading.explanation.toHtmlEscaped(), heading.title.toHtmlEscaped()));
    }
    Html body;
    for (const std::vector<Figure> &row : table.rows) {
        Html cells;
        for (std::size_t column = 0; column < row.size(); ++column)
            cells += element("td", text::figure(row[column], table.columns[column], base),
                             classOf(table, column, row[column]));
        (body += element("tr", cells)) += Html(QStringLiteral("\n"));
    }
    return element(
        "div", element("table", element("thead", element("tr", head)) += element("tbody", body)),
        "scroll");
}

Html Html::picture(const QByteArray &png, const QString &caption)
{
    return element("figure",
                   Html(QStringLiteral("<img alt=\"%1\" src=\"data:image/png;base64,%2\">")
                            .arg(caption.toHtmlEscaped(), QLatin1String(png.toBase64()))) +=
                   element("figcaption", caption));
}

QString Html::fill(const QString &page, const QHash<QString, Html> &parts)
{
    static const QRegularExpression marker(QStringLiteral(R"(\{\{(\w+)\}\})"));
    QString filled;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : marker.globalMatch(page)) {
        filled += page.mid(from, match.capturedStart() - from) + parts[match.captured(1)].m_markup;
        from = match.capturedEnd();
    }
    return filled + page.mid(from);
}

} // namespace cpt
