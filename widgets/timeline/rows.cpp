#include "widgets/timeline/rows.h"

#include "model/analysis/lineup.h"
#include "widgets/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr int kHeadingHeight = 22;
constexpr int kPlainHeight = 24;
constexpr int kOverlaidTaskHeight = 28;
constexpr int kOverlaidCoreHeight = 40;
constexpr int kValueHeight = 40;

class RowLayout {
    Q_DECLARE_TR_FUNCTIONS(RowLayout)

public:
    RowLayout(const Capture &capture, const ViewSettings &settings)
        : m_capture(capture), m_settings(settings), m_overlaid(settings.overlay != CounterId::None)
    {
    }

    Rows build()
    {
        if (!m_capture.cores.empty() && addHeading(Section::Cores, tr("By core")))
            addCores();
        if (!m_capture.entities.empty() && addHeading(Section::Tasks, tr("By task")))
            addEntities();
        if (!m_capture.channels.empty() && addHeading(Section::Channels, tr("Channels")))
            addChannels();
        return std::move(m_rows);
    }

private:
    void add(Row row)
    {
        row.top = heightOf(m_rows);
        m_rows.push_back(std::move(row));
    }

    bool addHeading(Section section, const QString &title)
    {
        const bool open = !m_settings.collapsed.contains(section);
        add({.section = section, .title = title, .open = open, .height = kHeadingHeight});
        return open;
    }

    void addCores()
    {
        for (const CoreId core : coreLineup(m_capture))
            add({.section = Section::Cores,
                 .lane = Lane::slicesOn(core),
                 .title = text::from(m_capture.cores[core].name),
                 .height = m_overlaid ? kOverlaidCoreHeight : kPlainHeight});
    }

    void addEntities()
    {
        const auto labels = entityLabels(m_capture);
        std::size_t parent = 0;
        for (const EntityId id : entityLineup(m_capture)) {
            const EntityId caller = m_capture.entities[id].caller;
            const bool nested = caller != EntityId::None && m_rows[parent].entity() == caller;
            if (nested)
                m_rows[parent].open = m_settings.unfolded.contains(caller);
            else
                parent = m_rows.size();
            if (!nested || *m_rows[parent].open)
                add({.section = Section::Tasks,
                     .lane = Lane::slicesOf(id),
                     .title = text::from(labels[id]),
                     .depth = nested ? 1 : 0,
                     .height = m_overlaid ? kOverlaidTaskHeight : kPlainHeight});
        }
    }

    void addChannels()
    {
        for (const ChannelId id : channelLineup(m_capture)) {
            const Channel &channel = m_capture.channels[id];
            add({.section = Section::Channels,
                 .lane = Lane::pointsOf(id),
                 .title = text::from(channel.name),
                 .height = channel.hasLevel() ? kValueHeight : kPlainHeight});
        }
    }

    const Capture &m_capture;
    const ViewSettings &m_settings;
    bool m_overlaid;
    Rows m_rows;
};

} // namespace

ViewSettings ViewSettings::initialFor(const Capture &capture)
{
    ViewSettings settings;
    int best = -1;
    for (const CounterId id : capture.counters.ids()) {
        const std::string &name = capture.counters[id].name;
        const int interest = name == "cycles" ? 0 : 1 + (name == "instructions" ? 0 : 1);
        if (interest > best) {
            best = interest;
            settings.overlay = id;
        }
    }
    return settings;
}

Rows layOutRows(const Capture &capture, const ViewSettings &settings)
{
    return RowLayout(capture, settings).build();
}

std::span<const Row> rowsBetween(const Rows &rows, int top, int bottom)
{
    const auto first = std::partition_point(rows.begin(), rows.end(),
                                            [&](const Row &row) { return row.bottom() <= top; });
    const auto last =
        std::partition_point(first, rows.end(), [&](const Row &row) { return row.top < bottom; });
    return std::span(rows).subspan(static_cast<std::size_t>(first - rows.begin()),
                                   static_cast<std::size_t>(last - first));
}

} // namespace cpt
