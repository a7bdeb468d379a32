#include "tests/fuzz/targets.h"

#include <algorithm>
#include <array>

namespace cpt::fuzz {
namespace {

constexpr std::array kTargets{
    Target{"agent", [](Bytes input) { decodeAgent("agent", input); }},
    Target{"agent-stream", [](Bytes input) { decodeAgent("agent-stream", input); }},
    Target{"coresight", [](Bytes input) { decodeFile("coresight", input); }},
    Target{"stp", [](Bytes input) { decodeFile("stp", input); }},
    Target{"itm", [](Bytes input) { decodeFile("itm", input); }},
    Target{"snapshot", [](Bytes input) { decodeFolder("snapshot", input); }},
    Target{"btf", [](Bytes input) { decodeFile("btf", input); }},
    Target{"ftrace", [](Bytes input) { decodeFile("ftrace", input); }},
    Target{"perf-script", [](Bytes input) { decodeFile("perf-script", input); }},
    Target{"systemview", [](Bytes input) { decodeFile("systemview", input); }},
    Target{"hwpmc", [](Bytes input) { decodeFile("hwpmc", input); }},
    Target{"trace-dat", [](Bytes input) { decodeFile("trace-dat", input); }},
    Target{"ctf", [](Bytes input) { decodeFolder("ctf", input); }},
    Target{"detection", [](Bytes input) { decodeFile({}, input); }},
    Target{"symbols", listSymbols},
    Target{"config", readAndEditConfig},
    Target{"callisto", readCallisto},
    Target{"formula", evaluateFormula},
    Target{"chunk", readChunk},
    Target{"import", importAndAnalyse},
    Target{"store", analyseDamagedStore},
};

} // namespace

std::span<const Target> targets()
{
    return kTargets;
}

const Target *targetNamed(std::string_view name)
{
    const auto *found = std::find_if(kTargets.begin(), kTargets.end(),
                                     [&](const Target &target) { return target.name == name; });
    return found == kTargets.end() ? nullptr : found;
}

} // namespace cpt::fuzz
