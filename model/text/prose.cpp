#include "model/text/prose.h"

#include <QRegularExpression>

namespace cpt::text {
namespace {

/// Control characters mark a mention, since a capture's names never hold any.
const QRegularExpression &mentions()
{
    static const QRegularExpression pattern(QStringLiteral(R"(\x01(\d+)\x02([^\x03]*)\x03)"));
    return pattern;
}

} // namespace

QString Prose::mention(const QString &words, const Link &link)
{
    m_links.push_back(link);
    return u'\x01' + QString::number(m_links.size() - 1) + u'\x02' + words + u'\x03';
}

void Prose::append(const QString &sentence)
{
    if (!m_marked.isEmpty() && !sentence.isEmpty())
        m_marked += u' ';
    m_marked += sentence;
}

void Prose::append(const Prose &other)
{
    QString renumbered;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch &match : mentions().globalMatch(other.m_marked)) {
        renumbered += other.m_marked.mid(taken, match.capturedStart() - taken)
            + mention(match.captured(2), other.m_links[match.captured(1).toUInt()]);
        taken = match.capturedEnd();
    }
    append(renumbered + other.m_marked.mid(taken));
}

QString Prose::plain() const
{
    return QString(m_marked).replace(mentions(), QStringLiteral("\\2"));
}

QString Prose::html() const
{
    return m_marked.toHtmlEscaped().replace(
        mentions(), QStringLiteral(R"(<a href="\1" style="text-decoration: none">\2</a>)"));
}

std::optional<Link> Prose::linkAt(const QString &target) const
{
    const std::size_t index = target.toUInt();
    return index < m_links.size() ? std::optional(m_links[index]) : std::nullopt;
}

} // namespace cpt::text
