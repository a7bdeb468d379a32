#include "widgets/panels/log_panel.h"

#include "model/analysis/listing/point_listings.h"
#include "model/text/numbers.h"

#include <QLineEdit>

namespace cpt {

LogPanel::LogPanel(Queries &queries, Selection &selection, QWidget *parent)
    : ListingPanel(tr("Log"), queries, selection, parent), m_search(new QLineEdit)
{
    m_search->setAccessibleName(tr("Search the log"));
    m_search->setPlaceholderText(tr("Search the log"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(260);
    addControl(m_search);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this,
            [this, &queries](const QString &part) { search(queries, part); });
    setListing(logListing(*queries.capture()));
}

void LogPanel::search(Queries &queries, const QString &part)
{
    // Even an empty search is asked for, since that is what cancels the one before.
    queries.ask(
        {this, 0, Queries::Pace::Slow},
        [utf8 = part.toStdString()](Store &store) {
            return utf8.empty() ? LogSearch() : searchLog(store, utf8);
        },
        [this, part](LogSearch found) {
            if (found.listing && part == m_search->text())
                setListing(std::move(found.listing),
                           tr("Lines that match: %1.").arg(text::amount(found.lines)));
        });
    if (part.isEmpty())
        setListing(logListing(*queries.capture()));
}

} // namespace cpt
