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

    connect(m_search, &QLineEdit::textChanged, this, &LogPanel::search);
    followCapture({});
}

void LogPanel::followCapture(const CaptureChange &change)
{
    carryOver(change, change.hasNewRows() ? nullptr : listing());
    if (change.hasNewRows() || m_isSearching)
        search();
}

void LogPanel::search()
{
    m_isSearching = !m_search->text().isEmpty();
    if (!m_isSearching) {
        m_queries.cancel({m_search});
        return setListing(logListing(capture()));
    }
    m_queries.ask(
        {m_search, 0, Queries::Pace::Slow},
        [part = m_search->text().toStdString()](ConfiguredStore &store) {
            return searchLog(store, part);
        },
        [this](LogSearch found) {
            m_isSearching = false;
            setListing(std::move(found.listing),
                       tr("Lines that match: %1.").arg(text::amount(found.lines)));
        });
}

} // namespace cpt
