#include "tests/support/imported.h"

#include <QFile>

namespace cpt::test {
namespace {

struct ToText {
    QString operator()(std::monostate) const { return "-"; }
    QString operator()(std::int64_t value) const { return QString::number(value); }
    QString operator()(double value) const { return QString::number(value); }
    QString operator()(const std::string &value) const { return QString::fromStdString(value); }
};

} // namespace

QByteArray bytesOf(std::span<const std::uint8_t> bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes)};
}

Path Scratch::write(const char *name, const QByteArray &content) const
{
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error(file.errorString().toStdString());
    return path(name);
}

Imported::Imported(const QByteArray &content, const DecodeOptions &options)
{
    import({{m_scratch.write("capture", content)}, options});
}

Imported::Imported(const ImportRequest &request)
{
    import(request);
}

void Imported::import(const ImportRequest &request)
{
    importCapture(request, path(), {},
                  [](const Problem &problem) { return std::string(nameOf(problem.kind)); });
    m_store.emplace(path()).configure({});
}

QStringList Imported::rows(const QString &sql, TimeRange range)
{
    ResultTable table;
    m_store->query(sql.toStdString(), range, table);
    return rowsOf(table);
}

QStringList rowsOf(const ResultTable &table)
{
    QStringList rows;
    for (const std::vector<TableValue> &row : table.rows) {
        QStringList values;
        for (const TableValue &figure : row)
            values << std::visit(ToText(), figure.value);
        rows << values.join(' ');
    }
    return rows;
}

std::optional<ErrorCode> errorOf(const std::function<void()> &job)
{
    try {
        job();
        return std::nullopt;
    } catch (const Failure &failure) {
        return failure.code();
    }
}

} // namespace cpt::test
