#include "app/gui/layout_saver.h"

#include "app/session/saved_layouts.h"
#include "model/text/messages.h"
#include "widgets/timeline/layout_json.h"

#include <QThreadPool>

namespace cpt {
namespace {

/// One for all keepers, so that a capture that is opened again waits for its last layout.
class Writer : public QThreadPool {
public:
    static Writer &instance()
    {
        static Writer writer;
        return writer;
    }

private:
    Writer() { setMaxThreadCount(1); }
};

} // namespace

LayoutSaver::LayoutSaver(Queries &queries, TimelineView &view)
    : QObject(&view),
      m_queries(queries),
      m_view(view),
      m_capture(queries.capture()),
      m_saved(layoutToJson(view.settings(), *m_capture))
{
    connect(&view, &TimelineView::settingsChanged, this, &LayoutSaver::save);
}

LayoutSaver::~LayoutSaver()
{
    Writer::instance().waitForDone();
}

void LayoutSaver::restore()
{
    m_queries.ask(
        {this},
        [&writer = Writer::instance()](Store &store) {
            writer.waitForDone();
            return loadLayout(store.capture());
        },
        [this](std::optional<ViewSettings> settings) {
            if (!settings)
                return;
            m_saved = layoutToJson(*settings, *m_capture);
            settings->filter = m_view.settings().filter;
            m_view.setSettings(std::move(*settings));
        });
}

void LayoutSaver::save()
{
    const QJsonObject layout = layoutToJson(m_view.settings(), *m_capture);
    if (std::exchange(m_saved, layout) == layout)
        return;
    Writer::instance().clear(); // only the latest matters
    Writer::instance().start([this, settings = m_view.settings()] {
        try {
            saveLayout(*m_capture, settings);
        } catch (...) {
            QMetaObject::invokeMethod(this, [this, words = text::describeCurrentException()] {
                emit m_view.message(tr("The layout was not saved. %1").arg(words));
            });
        }
    });
}

} // namespace cpt
