#include "app/gui/import/wording.h"

#include "decode/common/format.h"
#include "model/core/problem_kinds.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"

namespace cpt {
namespace {

constexpr qsizetype kMostProblems = 3;

QString hex(std::int64_t value, int digits)
{
    return QStringLiteral("0x%1").arg(static_cast<qulonglong>(value), digits, 16, QChar(u'0'));
}

Column titled(const QString &title, Unit unit = Unit::Plain)
{
    return {.key = title.toStdString(), .unit = unit, .verbatim = true};
}

} // namespace

QString ImportWording::headline(ImportQuestion question, const Preview &preview)
{
    switch (question) {
    case ImportQuestion::Format:
        return tr("What format is this?");
    case ImportQuestion::Sources:
        return tr("No trace source decodes");
    case ImportQuestion::WideMasters:
        return tr("16-bit masters cannot be read");
    case ImportQuestion::ClockRate:
        return tr("How fast does its clock run?");
    case ImportQuestion::None:
        break;
    }
    if (preview.failure)
        return tr("This cannot be opened");
    return preview.hasContent ? tr("Ready to open") : tr("Nothing decodes");
}

QString ImportWording::advice(ImportQuestion question, const Preview &preview)
{
    switch (question) {
    case ImportQuestion::Format:
        return tr("The format was not recognised. If this is hardware trace, try each framing "
                  "until the preview makes sense.");
    case ImportQuestion::Sources:
        return tr("Try another framing, or give the source's trace id and protocol, as in "
                  "0x20:stm.");
    case ImportQuestion::WideMasters:
        return preview.hasContent
            ? tr("What follows a 16-bit master is lost. The rest can be opened.")
            : tr("Everything in it follows a 16-bit master.");
    case ImportQuestion::ClockRate:
        return tr("The capture does not say. Give the rate to see times in seconds, or open it "
                  "with times in ticks.");
    case ImportQuestion::None:
        break;
    }
    if (preview.failure)
        return text::describe(*preview.failure);
    return preview.hasContent ? tr("The preview follows each change.")
                              : tr("Try another format or other trace ids.");
}

QString ImportWording::findings(const Preview &preview)
{
    if (preview.format.empty())
        return tr("No known format");
    QStringList lines;
    if (preview.catalog.traceSources.empty() || preview.format == "snapshot")
        lines << formatName(preview.format);
    for (const TraceSource &source : preview.catalog.traceSources) {
        const QString protocol = text::from(source.protocol).toUpper();
        const QString framing =
            source.framing == "none" ? tr("unframed") : formatName(source.framing);
        lines
            << (source.traceId
                    ? tr("%1 with trace id %2, %3").arg(protocol, hex(*source.traceId, 2), framing)
                    : tr("%1, %2").arg(protocol, framing));
    }
    if (preview.isPartial)
        lines << tr("Only the start has been read.");
    return lines.join(u'\n');
}

QString ImportWording::problems(const Preview &preview, const std::vector<Path> &inputs)
{
    QStringList lines;
    for (Problem problem : preview.problems) {
        if (problem.kind == ProblemKind::ClockRateUnknown || lines.size() == kMostProblems)
            continue;
        for (const Path &input : inputs)
            std::replace(problem.arguments.begin(), problem.arguments.end(), input.string(),
                         input.filename().string());
        lines << text::describe(problem);
    }
    return lines.join(u'\n');
}

ResultTable ImportWording::table(const Preview &preview)
{
    if (preview.rows.empty())
        return {};
    const Catalog &catalog = preview.catalog;
    const bool isOrder = catalog.timeBase == TimeBase::Order;
    ResultTable table;
    table.begin({titled(isOrder ? tr("Order") : tr("Time", "an instant"), Unit::Instant),
                 titled(tr("Byte"), Unit::Amount), titled(tr("Channel or core")),
                 titled(tr("Value or text"))});
    for (const Preview::Row &row : preview.rows) {
        const EventHead &event = row.event;
        std::string place;
        if (catalog.channels.contains(event.channel))
            place = catalog.channels[event.channel].name;
        else if (catalog.cores.contains(event.core))
            place = catalog.cores[event.core].name;
        // A sample keeps its call chain in place of an offset.
        const bool hasOffset = event.offset != kNoOffset && event.kind != EventKind::Sample;
        table.addRow({event.point.undated && !isOrder ? TableValue() : TableValue{toNs(event.time)},
                      hasOffset ? TableValue{event.offset} : TableValue(),
                      {place},
                      {content(row, catalog).toStdString()}});
    }
    constexpr std::ptrdiff_t byte = 1;
    if (std::ranges::none_of(table.rows, [](const auto &row) { return row[byte].known(); })) {
        table.columns.erase(table.columns.begin() + byte);
        for (std::vector<TableValue> &row : table.rows)
            row.erase(row.begin() + byte);
    }
    return table;
}

QString ImportWording::content(const Preview::Row &row, const Catalog &catalog)
{
    const EventHead &event = row.event;
    if (event.entity == EntityId::None && event.kind == EventKind::Switch)
        return tr("something unknown runs");
    if (event.entity == EntityId::None && event.kind == EventKind::IsrExit)
        return tr("the ISR leaves");
    if (event.kind != EventKind::Point)
        return catalog.entities.contains(event.entity)
            ? tr("%1: %2").arg(text::from(catalog.entities[event.entity].name), action(event.kind))
            : action(event.kind);
    if (!row.text.empty())
        return text::from(row.text);

    const PacketType type = event.point.packet;
    if (type == PacketType::None)
        return event.point.bits > 0 ? text::amount(event.value) : QString();
    QStringList words;
    if (type != PacketType::Data)
        words << text::from(kPacketTypeNames[indexOf(type)]);
    if (event.point.bits > 0)
        words << hex(event.value, (event.point.bits + 3) / 4);
    return words.join(u' ');
}

QString ImportWording::action(EventKind kind)
{
    switch (kind) {
    case EventKind::Create:
        return tr("created");
    case EventKind::Activate:
        return tr("activated");
    case EventKind::Refuse:
        return tr("activation refused");
    case EventKind::Release:
    case EventKind::Wake:
        return tr("woken");
    case EventKind::Switch:
    case EventKind::IsrEnter:
    case EventKind::RunnableEnter:
        return tr("runs");
    case EventKind::SwitchOut:
    case EventKind::IsrExit:
    case EventKind::RunnableExit:
        return tr("leaves");
    case EventKind::JobBegin:
        return tr("job begins");
    case EventKind::JobEnd:
        return tr("job ends");
    case EventKind::Operation:
        return tr("uses an object");
    case EventKind::Delay:
    case EventKind::AwaitPeriod:
        return tr("sleeps");
    case EventKind::LossBegin:
    case EventKind::ChannelLoss:
        return tr("data lost");
    case EventKind::LossEnd:
        return tr("data resumes");
    case EventKind::RecordingEnd:
        return tr("recording ends");
    case EventKind::Sample:
        return tr("sampled");
    case EventKind::Restart:
        return tr("target restarts");
    case EventKind::Dormant:
        return tr("suspended or ended");
    default:
        return {};
    }
}

QString ImportWording::formatName(std::string_view format)
{
    const Format *known = formatNamed(format);
    return known ? QCoreApplication::translate("Formats", known->title) : text::from(format);
}

QString ImportWording::kindName(PortKind kind)
{
    switch (kind) {
    case PortKind::Guess:
        return tr("Guess");
    case PortKind::Agent:
        return tr("Agent records");
    case PortKind::Text:
        return tr("Text");
    case PortKind::Functions:
        return tr("Function calls");
    case PortKind::Value:
        return tr("Value");
    case PortKind::Counter:
        return tr("Counter");
    case PortKind::Events:
        return tr("Hardware events");
    case PortKind::Raw:
        return tr("Raw");
    }
    return {};
}

QString ImportWording::address(const StimulusPort &port)
{
    const qint64 number = port.channel.value_or(0);
    const QString inSource = port.master ? QStringLiteral("M%1 / C%2").arg(*port.master).arg(number)
                                         : tr("port %1").arg(number);
    return port.traceId ? hex(*port.traceId, 2) + QStringLiteral(" / ") + inSource : inSource;
}

} // namespace cpt
