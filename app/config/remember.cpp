#include "app/config/remember.h"

#include "app/config/editor.h"
#include "decode/common/input.h"
#include "model/core/ids.h"
#include "model/core/typed.h"

#include <algorithm>

namespace cpt {
namespace {

using config::Editor;
using config::Entry;
using config::Value;

/// Writes `key` if it changed. Empty text or an empty list is the default, and removes the key.
template <typename Content>
void update(Editor &editor, const std::optional<Entry> &entry, std::string_view key,
            const Content &before, const Content &after)
{
    if (Value{before}.spelling() == Value{after}.spelling())
        return;
    if (after.empty())
        editor.remove(entry, key);
    else
        editor.set(entry, key, {after});
}

Value::List traceIdsOf(const Config &config)
{
    Value::List ids;
    for (const TraceIdOption &option : config.decode.traceIds)
        ids.push_back({spellingOf(option)});
    return ids;
}

Value::List ratesOf(const std::vector<RateOption> &rates)
{
    Value::List items;
    for (const RateOption &rate : rates)
        items.push_back({rate.input + '=' + spellRate(rate.tick.hz())});
    return items;
}

/// Files in or below the config's folder get relative paths, so that they can move with it.
Value::List symbolFilesOf(const Config &config)
{
    const Path folder = std::filesystem::absolute(config.path).lexically_normal().parent_path();
    Value::List files;
    for (const Path &file : config.decode.symbolFiles) {
        const Path full = std::filesystem::absolute(file).lexically_normal();
        const Path relative = full.lexically_relative(folder);
        files.push_back({(staysInside(relative) ? relative : full).string()});
    }
    return files;
}

std::string kindOf(const ChannelOption &channel)
{
    return std::string(channel.kind == PortKind::Guess ? ""
                                                       : kPortKindNames[indexOf(channel.kind)]);
}

void updateClock(Editor &editor, const Config &before, const Config &after)
{
    // The rates of the folder's other captures are kept.
    std::vector<RateOption> rates = before.decode.rates;
    for (const RateOption &rate : after.decode.rates) {
        const auto known = std::ranges::find(rates, rate.input, &RateOption::input);
        (known == rates.end() ? rates.emplace_back() : *known) = rate;
    }
    update(editor, {}, "clock_rates", ratesOf(before.decode.rates), ratesOf(rates));
    if (!after.decode.tick && !after.decode.rates.empty())
        return;

    const std::optional<std::uint64_t> hz = clockHzOf(after.decode);
    if (hz == clockHzOf(before.decode) && (hz || before.acceptsTicks || !after.acceptsTicks))
        return;
    if (hz)
        editor.set("clock_hz", {static_cast<std::int64_t>(*hz)});
    else
        editor.remove("clock_hz");
    if (!hz && after.acceptsTicks)
        editor.set("time_unit", {std::string(kTicksUnit)});
    else
        editor.remove("time_unit");
}

void updateChannels(Editor &editor, std::vector<ChannelOption> saved,
                    const std::vector<ChannelOption> &wanted)
{
    for (const ChannelOption &channel : wanted) {
        if (&channel != &wanted[*lastWithAddress(wanted, channel)])
            continue;
        std::optional<std::size_t> index = lastWithAddress(saved, channel);
        if (!index) {
            const Entry added = editor.addEntry("channel");
            const auto setIfGiven = [&](std::string_view key, const auto &number) {
                if (number)
                    editor.set(added, key, {std::int64_t{*number}});
            };
            setIfGiven("trace_id", channel.traceId);
            setIfGiven("master", channel.master);
            setIfGiven("number", channel.number);
            setIfGiven("bits", channel.bits);
            if (channel.isSigned)
                editor.set(added, "signed", {true});
            index = saved.size();
            saved.push_back({channel.traceId, channel.master, channel.number});
        }
        const Entry entry{"channel", *index};
        update(editor, entry, "name", saved[*index].name, channel.name);
        update(editor, entry, "kind", kindOf(saved[*index]), kindOf(channel));
    }
}

} // namespace

void rememberImport(const Config &wanted)
{
    std::error_code ignored;
    const Config saved = std::filesystem::exists(wanted.path, ignored) ? readConfig(wanted.path)
                                                                       : Config{wanted.path};
    Editor editor(wanted.path);
    update(editor, {}, "input_format", saved.decode.format, wanted.decode.format);
    update(editor, {}, "trace_ids", traceIdsOf(saved), traceIdsOf(wanted));
    updateClock(editor, saved, wanted);
    update(editor, {}, "board", saved.decode.board, wanted.decode.board);
    update(editor, {}, "elf", symbolFilesOf(saved), symbolFilesOf(wanted));
    updateChannels(editor, saved.decode.channels, wanted.decode.channels);
    editor.save();
}

} // namespace cpt
