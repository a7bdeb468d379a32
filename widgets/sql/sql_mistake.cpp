#include "widgets/sql/sql_mistake.h"

#include "model/core/error_codes.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace cpt {
namespace {

struct SqlMistakes {
    Q_DECLARE_TR_FUNCTIONS(SqlMistakes)
};

/// Returns the columns of the tables that `sql` mentions.
std::vector<std::string> columnsFor(const QString &sql, const std::vector<SqlTable> &tables)
{
    const QStringList words = sql.toLower().split(QRegularExpression(QStringLiteral(R"(\W+)")));
    std::vector<std::string> names;
    for (const SqlTable &table : tables) {
        if (words.contains(text::from(table.name)))
            names.insert(names.end(), table.columns.begin(), table.columns.end());
    }
    return names;
}

std::vector<std::string> namesOf(const std::vector<SqlTable> &tables)
{
    std::vector<std::string> names;
    names.reserve(tables.size());
    for (const SqlTable &table : tables)
        names.push_back(table.name);
    return names;
}

} // namespace

SqlMistake explainSqlFailure(const Failure &failure, const QString &sql,
                             const std::vector<SqlTable> &tables)
{
    SqlMistake mistake{text::describe(failure)};
    const std::vector<std::string> &arguments = failure.arguments();
    if (failure.code() != ErrorCode::BadSql || arguments.empty())
        return mistake;

    static const QRegularExpression noSuch(QStringLiteral("^no such (table|column): (.+)"));
    const QRegularExpressionMatch missing = noSuch.match(text::from(arguments.front()));
    if (arguments.size() > 1) {
        const auto bytes = static_cast<qsizetype>(parseDigits(arguments[1]).value_or(0));
        mistake.position = QString::fromUtf8(sql.toUtf8().left(bytes)).size();
    } else if (missing.hasMatch()) {
        // SQLite gives no offset for a table.
        mistake.position = sql.indexOf(QRegularExpression(
            QStringLiteral(R"(\b%1\b)").arg(QRegularExpression::escape(missing.captured(2)))));
    }

    if (mistake.position >= 0) {
        static const QRegularExpression token(QStringLiteral(R"(^([\w.]+|\S))"));
        mistake.length = token.match(sql.mid(mistake.position)).capturedLength();
        const QString before = sql.left(mistake.position);
        mistake.message += u' '
            + SqlMistakes::tr("See line %1, column %2.")
                  .arg(before.count(u'\n') + 1)
                  .arg(before.size() - before.lastIndexOf(u'\n'));
    }
    if (missing.hasMatch()) {
        const std::string name = missing.captured(2).section(u'.', -1).toStdString();
        const std::string nearest = nearestName(
            name, missing.captured(1) == u"table" ? namesOf(tables) : columnsFor(sql, tables));
        if (!nearest.empty() && nearest != name)
            mistake.message +=
                u' ' + SqlMistakes::tr("The nearest name is %1.").arg(text::from(nearest));
    }
    return mistake;
}

} // namespace cpt
