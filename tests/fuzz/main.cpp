// This is the libFuzzer program. CPT_FUZZ_TARGET names its target; if unset, it lists the targets.

#include "model/core/failure.h"
#include "tests/fuzz/targets.h"

#include <cstdlib>
#include <iostream>

namespace {

const cpt::fuzz::Target *chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *, char ***) // NOLINT(readability-identifier-naming)
{
    const char *name = std::getenv("CPT_FUZZ_TARGET");
    chosen = cpt::fuzz::targetNamed(name ? name : "");
    if (chosen)
        return 0;
    if (name)
        std::cerr << "There is no target \"" << name << "\". These are:\n";
    for (const cpt::fuzz::Target &target : cpt::fuzz::targets())
        (name ? std::cerr : std::cout) << target.name << '\n';
    std::exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    try {
        chosen->run({data, size});
    } catch (const cpt::Failure &) { // NOLINT(bugprone-empty-catch): a refusal is no finding
    }
    return 0;
}
