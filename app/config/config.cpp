#include "app/config/config.h"

#include "app/config/settings_reader.h"
#include "app/config/text_file.h"
#include "decode/common/format.h"
#include "decode/ctf/layout.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/core/typed.h"

#include <fmt/format.h>

#include <cassert>

namespace cpt {
namespace {

namespace fs = std::filesystem;
using config::Field;
using config::Table;

constexpr double kVersion = 1;

/// This must run first, since a later version's keys and values would look like mistakes.
void checkVersion(const Field &version, const Path &file)
{
    const double number = version.real("1").value_or(kVersion);
    if (number > kVersion)
        throw Failure(ErrorCode::NewerConfig, {file.string(), fmt::format("{}", number)});
    if (number < kVersion)
        version.reject("1");
}

void readClock(Table &top, Config &config)
{
    top.exclude("clock_hz", "time_unit");
    config.decode.tickOverrules = false;
    if (const auto hz = top["clock_hz"].rate())
        config.decode.tick = TickScale::ofRate(*hz);
    for (const Field &item : top["clock_rates"].items())
        config.decode.rates.push_back(*item.parsed(RateOption::parse, R"(["core1.bin=100MHz"])"));

    constexpr std::string_view units = R"("ps" | "ns" | "us" | "ms" | "s" | "ticks")";
    const Field unit = top["time_unit"];
    config.acceptsTicks = equalsIgnoringCase(unit.text(units).value_or(""), kTicksUnit);
    if (unit && !config.acceptsTicks)
        config.decode.tick = TickScale::ofUnit(*unit.parsed(picosecondsIn, units));

    config.decode.cyclesPerTick = top["cycles_per_tick"].integer<std::uint32_t>(1, 65536);
}

MasterOption readMaster(Table &entry)
{
    MasterOption master;
    master.id = entry.required("id").integer<std::uint8_t>(0, 255).value_or(0);
    entry.exclude("name", "core");
    master.name = entry["name"].text().value_or("");
    if (const Field core = entry["core"]) {
        master.isCore = true;
        master.name = core.isText()
            ? *core.text()
            : "Core " + std::to_string(*core.integer<std::size_t>(0, kMaxCores - 1));
    }
    master.secure = entry["secure"].boolean();
    return master;
}

ChannelOption readChannel(Table &entry)
{
    return {.traceId = entry["trace_id"].integer<std::uint8_t>(1, 0x6F),
            .master = entry["master"].integer<std::uint8_t>(0, 255),
            .number = entry["number"].integer<std::uint16_t>(0, 65535),
            .name = entry["name"].text().value_or(""),
            .kind = entry["kind"].choice<PortKind>(kPortKindNames).value_or(PortKind::Guess),
            .bits = entry["bits"].integer<unsigned>(1, 64),
            .isSigned = entry["signed"].boolean().value_or(false)};
}

void readDecoding(Table &top, DecodeOptions &options)
{
    const std::vector<std::string_view> formats = allFormatNames();
    if (const auto format = top["input_format"].choice(formats))
        options.format = formats[*format];
    if (const auto board = top["board"].choice(kBoardNames))
        options.board = kBoardNames[*board];
    for (const Field &item : top["counters"].items())
        options.counters.push_back(*item.parsed(CounterOption::parse, R"(["cycles:32"])"));
    for (const Field &item : top["idle_tasks"].items())
        options.idleTasks.push_back(*item.text(R"(["Background"])"));
    for (const Field &item : top["offsets"].items())
        options.offsets.push_back(*item.parsed(OffsetOption::parse, R"(["core1.bin=-1.5ms"])"));
    for (const Field &item : top["elf"].items())
        options.symbolFiles.push_back(*item.path(R"("firmware.elf")"));
    for (const Field &item : top["trace_ids"].items())
        options.traceIds.push_back(*item.parsed(TraceIdOption::parse, R"([1, "0x20:stm"])"));
    top.entries("master", [&](Table &entry) { options.masters.push_back(readMaster(entry)); });
    top.entries("channel", [&](Table &entry) { options.channels.push_back(readChannel(entry)); });
}

bool isThere(const Path &file)
{
    std::error_code ignored;
    return !file.empty() && fs::exists(file, ignored);
}

struct ConfigLocations {
    Path beside;
    Path inside; ///< Empty unless the capture is a folder, or a file that stands for its folder.
};

ConfigLocations locationsFor(const Path &capture)
{
    std::error_code ignored;
    const bool isFolder = fs::is_directory(capture, ignored);
    if (capture == "-" || (!isFolder && !fs::is_regular_file(capture, ignored))
        || capture.string().starts_with("/dev/"))
        return {};
    if (!isFolder && capture.extension() != ".ini" && ctf::filesOf(capture).empty())
        return {capture.parent_path() / kConfigName};
    const Path folder = isFolder ? capture : capture.parent_path();
    return {(folder / ".." / kConfigName).lexically_normal(), folder / kConfigName};
}

} // namespace

Config readConfig(const Path &file)
{
    Config config = parseConfig(config::TextFile(file).text(), file);
    config.settings.config = file.string();
    return config;
}

Config withEdits(const Config &config, const config::Edits &edits)
{
    config::Editor editor(config.path, config.text);
    applyEdits(editor, edits);
    Config edited = parseConfig(editor.text(), config.path);
    edited.settings.config = config.settings.config;
    edited.settings.problems = config.settings.problems;
    return edited;
}

Config parseConfig(std::string text, const Path &file)
{
    Config config{.path = file, .text = std::move(text)};
    Table::read(file, config::parseToml(config.text, file), [&](Table &top) {
        checkVersion(top["version"], file);
        readClock(top, config);
        readDecoding(top, config.decode);
        config.settings = config::readSettings(top, file);
        config.callisto = top["callisto"].path(R"("tool.callisto")").value_or(Path());
    });
    return config;
}

Config configFor(const Path &capture)
{
    const auto [beside, inside] = locationsFor(capture);
    if (!isThere(beside))
        return isThere(inside) ? readConfig(inside) : Config{inside.empty() ? beside : inside};

    // A config inside the folder may have come with the capture, from someone with other deadlines.
    Config config = readConfig(beside);
    if (std::error_code ignored; isThere(inside) && !fs::equivalent(inside, beside, ignored))
        config.settings.problems.push_back(
            {ProblemKind::ConfigPassedOver,
             {fs::weakly_canonical(fs::absolute(inside).parent_path(), ignored)
                  .filename()
                  .string()}});
    return config;
}

Config configForAll(const std::vector<Path> &captures)
{
    assert(!captures.empty());
    Config chosen = configFor(captures.front());
    for (const Path &capture : std::span(captures).subspan(1)) {
        Config own = configFor(capture);
        if (own.settings.config.empty())
            continue;
        if (chosen.settings.config.empty())
            chosen = std::move(own);
        else if (own.text == chosen.text)
            std::ranges::move(own.settings.problems, std::back_inserter(chosen.settings.problems));
        else
            throw Failure(ErrorCode::SeveralConfigs, {chosen.path.string(), own.path.string()});
    }
    return chosen;
}

DecodeOptions overridden(DecodeOptions options, const DecodeOptions &flags)
{
    const auto take = [&](auto... members) {
        ((options.*members = (flags.*members).empty() ? options.*members : flags.*members), ...);
    };
    take(&DecodeOptions::format, &DecodeOptions::counters, &DecodeOptions::symbolFiles,
         &DecodeOptions::traceIds, &DecodeOptions::board, &DecodeOptions::masters,
         &DecodeOptions::channels, &DecodeOptions::offsets);
    if (flags.tick) {
        options.tick = flags.tick;
        options.tickOverrules = flags.tickOverrules;
        options.rates.clear();
    }
    // A rate for one input leaves the rates of the other inputs in force.
    options.rates.insert(options.rates.end(), flags.rates.begin(), flags.rates.end());
    if (flags.cyclesPerTick)
        options.cyclesPerTick = flags.cyclesPerTick;
    return options;
}

std::string spellingOf(const TraceIdOption &option)
{
    const std::string id = fmt::format("{:#04x}", option.id);
    return option.protocol ? fmt::format("{}:{}", id, kProtocolNames[indexOf(*option.protocol)])
                           : id;
}

std::optional<std::uint64_t> clockHzOf(const DecodeOptions &options)
{
    return options.tick ? std::optional(options.tick->hz()) : std::nullopt;
}

std::optional<std::size_t> lastWithAddress(const std::vector<ChannelOption> &channels,
                                           const ChannelOption &channel)
{
    for (std::size_t index = channels.size(); index-- > 0;) {
        const ChannelOption &each = channels[index];
        if (each.traceId == channel.traceId && each.master == channel.master
            && each.number == channel.number)
            return index;
    }
    return std::nullopt;
}

} // namespace cpt
