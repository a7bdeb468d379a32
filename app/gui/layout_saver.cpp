#include "app/gui/layout_saver.h"

#include "app/session/saved_layouts.h"
#include "widgets/timeline/layout_json.h"

namespace cpt {
namespace {

/// All captures share this queue, so that a reopened capture waits until its last layout is saved.
const Runner::Queue kLayoutQueue = std::string("layouts");

} // namespace

LayoutSaver::LayoutSaver(Runner &runner, Queries &queries, TimelineView &view)
    : QObject(&view), m_runner(runner), m_queries(queries), m_view(view)
{
    connect(&view, &TimelineView::captureChanged, this, &LayoutSaver::load);
    connect(&view, &TimelineView::settingsChanged, this, &LayoutSaver::save);
    load();
}

/// Loads the saved layout, unless the user has changed the current one, which is then saved anew.
void LayoutSaver::load()
{
    const std::shared_ptr<const Capture> &capture = m_queries.capture();
    m_saved = layoutToJson(ViewSettings::initialFor(*capture), *capture);
    if (layoutToJson(m_view.settings(), *capture) != m_saved)
        return m_runner.cancel({this});
    m_runner.query(
        {this}, kLayoutQueue,
        [this, capture](const Runner::Task &) {
            return [this, capture, settings = loadLayout(*capture)]() mutable {
                if (!settings)
                    return;
                m_saved = layoutToJson(*settings, *capture);
                settings->filter = m_view.settings().filter;
                m_view.setSettings(std::move(*settings));
            };
        },
        [this](const QString &message) { emit m_view.message(message); });
}

void LayoutSaver::save()
{
    const QJsonObject layout = layoutToJson(m_view.settings(), *m_queries.capture());
    if (std::exchange(m_saved, layout) == layout)
        return;
    m_saving.cancel(); // Only the latest layout matters.
    m_saving = m_runner.job(
        this, kLayoutQueue,
        [capture = m_queries.capture(), settings = m_view.settings()](const Runner::Task &) {
            saveLayout(*capture, settings);
            return nullptr;
        },
        [this](const QString &message) {
            emit m_view.message(tr("The layout was not saved. %1").arg(message));
        });
}

} // namespace cpt
