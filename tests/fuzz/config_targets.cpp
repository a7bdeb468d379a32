#include "app/config/callisto.h"
#include "app/config/remember.h"
#include "model/core/error_codes.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

#include <cmath>

namespace cpt::fuzz {
namespace {

Capture smallCapture()
{
    Capture capture;
    capture.cores.add({"Core 0"});
    capture.entities.add({"Control"});
    capture.entities.add({"Tick", EntityKind::Isr});
    for (const char *name : {"cycles", "instructions", "page-faults"})
        capture.counters.add({name});
    return capture;
}

void evaluate(const Formula &formula)
{
    const Counts counts{.known = 0b111, .inferred = 0b100, .values = {~std::uint64_t{0}, 0, 7}};
    for (const Duration time : {Duration::zero(), Duration(kTimeLimitNs)}) {
        const std::optional<Measured> result = formula.evaluate(counts, time);
        require(!result || std::isfinite(result->value), "a formula's value is finite or unknown");
    }
}

void apply(const Settings &settings)
{
    for (const DerivedCounter &counter : applySettings(smallCapture(), settings).derived)
        evaluate(counter.formula);
}

void edit(const config::Editor &original, const config::Edit &change)
{
    config::Editor editor = original;
    try {
        config::applyEdits(editor, {change});
    } catch (const Failure &failure) {
        require(failure.code() == ErrorCode::ConfigNotEditable, "an edit is made or refused");
    }
}

} // namespace

void readAndEditConfig(Bytes input)
{
    const Folder folder;
    const Path file = folder.write(kConfigName, input);
    const config::Editor editor(file);
    for (const char *array : {"task", "formula", "budget", "idle_tasks"}) {
        const std::vector<config::Keys> entries = config::entriesOf(editor.top(), array);
        const config::Keys keys{{"name", "a \"b\""}, {"max", "1.5"}};
        if (entries.empty())
            continue;
        edit(editor, {array, entries.front(), std::nullopt});
        edit(editor, {array, entries.back(), keys});
        edit(editor, {array, std::nullopt, keys});
    }

    Config config = readConfig(file);
    apply(config.settings);
    config.decode.fingerprint();
    config.decode.tick = TickScale::ofRate(1000);
    config.decode.board.clear();
    config.decode.traceIds.push_back({0x21});
    config.decode.channels.push_back({.number = 16, .name = "Remembered"});
    rememberImport(config);
}

void readCallisto(Bytes input)
{
    const Folder folder;
    apply(withCallisto({}, folder.write("tool.callisto", input)));
}

void evaluateFormula(Bytes input)
{
    static const Capture capture = applySettings(smallCapture(), {});
    const std::string_view text = textOf(input);
    const std::variant<Formula, FormulaError> parsed = parseFormula(text, capture);
    if (const auto *formula = std::get_if<Formula>(&parsed))
        return evaluate(*formula);
    const auto &error = std::get<FormulaError>(parsed);
    require(error.position <= text.size(), "an error lies in the formula");
    throw Failure(ErrorCode::ConfigSyntax, {error.pointedAtIn(text)});
}

} // namespace cpt::fuzz
