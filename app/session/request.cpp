#include "app/session/request.h"

#include "app/config/callisto.h"
#include "app/import/input_placer.h"
#include "app/session/paths.h"
#include "decode/ctf/layout.h"
#include "model/analysis/query/configured_store.h"
#include "model/core/idle_tasks.h"
#include "model/core/problem_kinds.h"

#include <QFile>

#include <cassert>

namespace cpt {
namespace {

/// Drops the options that name other captures in the config's folder, which are not being opened.
void dropOtherCaptures(auto &options, const std::vector<Path> &inputs, const Path &config)
{
    std::erase_if(options, [&](const auto &option) {
        std::error_code ignored;
        return !inputNamed(inputs, option.input)
            && std::filesystem::exists(config.parent_path() / option.input, ignored);
    });
}

/// A bundled sample brings its config, which has no place to be saved.
Config configOfInputs(const std::vector<Path> &inputs)
{
    const QString bundled = toQString(inputs.front().parent_path() / kConfigName);
    if (bundled.startsWith(u":/") && QFile::exists(bundled))
        return parseConfig(readResource(bundled).toStdString(), {});
    return configForAll(inputs);
}

Config configToUse(const OpenRequest &request)
{
    assert(!request.inputs.empty());
    const Config saved = request.configFile.empty() ? configOfInputs(request.inputs)
                                                    : readConfig(request.configFile);
    Config config = request.unsaved.empty() ? saved : withEdits(saved, request.unsaved);
    dropOtherCaptures(config.decode.rates, request.inputs, config.path);
    dropOtherCaptures(config.decode.offsets, request.inputs, config.path);
    return config;
}

/// Lists the import flags, and the config's keys that `store` was evidently imported without.
std::string unusedOnStore(const Path &store, const DecodeOptions &flags, const DecodeOptions &keys)
{
    std::string list;
    const auto add = [&](const char *name, bool isUnused) {
        if (isUnused)
            (list += list.empty() ? "" : ", ") += name;
    };
    const auto namesIt = [&](const auto &options) {
        return std::ranges::any_of(options, [&](const auto &option) {
            return inputNamed({store}, option.input).has_value();
        });
    };
    add("--clock-hz", flags.tick || namesIt(flags.rates));
    add("--offset", namesIt(flags.offsets));
    add("--counter", !flags.counters.empty());
    add("--input-format", !flags.format.empty());
    add("--elf", !flags.symbolFiles.empty());
    add("--trace-id", !flags.traceIds.empty());
    add("--board", !flags.board.empty());
    add("clock_rates", namesIt(keys.rates));
    add("offsets", namesIt(keys.offsets));
    if (!keys.tick && keys.counters.empty() && keys.idleTasks.empty())
        return list;

    const ConfiguredStore opened(store);
    const Capture &capture = opened.capture();
    add("clock_hz", keys.tick && capture.timeBase == TimeBase::Ticks);
    add("counters", std::ranges::any_of(keys.counters, [&](const CounterOption &counter) {
            return capture.counterNamed(counter.name) == CounterId::None;
        }));
    add("idle_tasks",
        std::any_of(capture.entities.begin(), capture.entities.end(), [&](const Entity &entity) {
            const std::optional<bool> idle = isListedAsIdle(entity.name, keys.idleTasks);
            return idle && entity.kind == (*idle ? EntityKind::Task : EntityKind::Idle);
        }));
    return list;
}

} // namespace

OpenRequest OpenRequest::forSide(const Path &side) const
{
    OpenRequest own = *this;
    own.inputs = {side};
    const auto keepOwn = [&](auto &options) {
        for (auto &option : options) {
            // The two sides may have the same file name.
            const std::optional<std::size_t> index = inputNamed(inputs, option.input);
            if (index && option.input != displayName(side))
                option.input = inputs[*index] == side ? displayName(side) : std::string();
        }
        std::erase_if(options, [](const auto &option) { return option.input.empty(); });
    };
    keepOwn(own.flags.rates);
    keepOwn(own.flags.offsets);
    return own;
}

ResolvedRequest::ResolvedRequest(const OpenRequest &request)
    : config(configToUse(request)),
      import{request.inputs,
             request.answers ? request.answers->options : overridden(config.decode, request.flags)}
{
    // The import dialog does not ask for these.
    import.options.idleTasks = config.decode.idleTasks;
    import.options.offsets = overridden(config.decode, request.flags).offsets;
    if (const Path &first = request.inputs.front();
        request.inputs.size() == 1 && StoreReader::isStore(first)) {
        if (const std::string unused = unusedOnStore(first, request.flags, config.decode);
            !unused.empty())
            config.settings.problems.push_back(
                {ProblemKind::OptionOnStore, {unused, displayName(first)}});
    }

    config.settings.allowsGaps = request.settings.allowsGaps;
    config.settings.net = request.settings.net.value_or(config.settings.net);
    const Path &callisto =
        request.settings.callisto.empty() ? config.callisto : request.settings.callisto;
    if (!callisto.empty())
        config.settings = withCallisto(std::move(config.settings), callisto);
    m_callisto = callisto;
}

std::vector<Path> ResolvedRequest::sources() const
{
    std::vector<Path> files = import.inputs;
    for (const Path &input : import.inputs)
        std::ranges::copy(ctf::filesOf(input), std::back_inserter(files));
    for (const DecodeOptions *options : {&import.options, &config.decode})
        files.insert(files.end(), options->symbolFiles.begin(), options->symbolFiles.end());
    for (const Path &file : {config.path, config.callisto, m_callisto}) {
        if (!file.empty())
            files.push_back(file);
    }
    return files;
}

} // namespace cpt
