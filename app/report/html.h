#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QHash>
#include <QString>

namespace cpt {

/// A piece of HTML. Text gets in only by being escaped, so no name in a capture becomes markup.
class Html {
public:
    Html() = default;

    static Html text(const QString &plain);
    static Html element(const char *tag, const Html &content, const char *cssClass = "");
    static Html element(const char *tag, const QString &plain, const char *cssClass = "");
    static Html table(const ResultTable &table, TimeBase base);
    static Html picture(const QByteArray &png, const QString &caption);

    /// Replaces each {{name}} in `page`, which is trusted, in one pass.
    static QString fill(const QString &page, const QHash<QString, Html> &parts);

    Html &operator+=(const Html &other)
    {
        m_markup += other.m_markup;
        return *this;
    }

private:
    explicit Html(QString markup) : m_markup(std::move(markup)) {}

    QString m_markup;
};

} // namespace cpt
