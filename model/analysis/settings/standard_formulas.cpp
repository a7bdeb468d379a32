#include "model/analysis/settings/standard_formulas.h"

namespace cpt {
namespace {

/// Lists the agent's name for a counter, and then its names in Arm's manuals, perf and PAPI.
using Aliases = std::array<std::string_view, 5>;
constexpr std::array<Aliases, 16> kAliases{{
    {"cycles", "cpu_cycles", "PAPI_TOT_CYC"},
    {"instructions", "inst_retired", "PAPI_TOT_INS"},
    {"l1d_access", "l1d_cache", "L1-dcache-loads", "PAPI_L1_DCA"},
    {"l1d_refill", "l1d_cache_refill", "L1-dcache-load-misses", "PAPI_L1_DCM"},
    {"l1i_access", "l1i_cache", "L1-icache-loads", "PAPI_L1_ICA"},
    {"l1i_refill", "l1i_cache_refill", "L1-icache-load-misses", "PAPI_L1_ICM"},
    {"l2d_access", "l2d_cache", "PAPI_L2_DCA"},
    {"l2d_refill", "l2d_cache_refill", "PAPI_L2_DCM"},
    {"cache_references"},
    {"cache_misses"},
    {"branches", "br_pred", "branch-instructions"},
    {"branch_misses", "br_mis_pred", "PAPI_BR_MSP"},
    {"loads", "ld_retired", "PAPI_LD_INS"},
    {"stores", "st_retired", "PAPI_SR_INS"},
    {"simd", "ase_spec", "simd_inst_retired", "mve_inst_retired", "PAPI_VEC_INS"},
    {"page_faults", "faults", "page_fault", "minor-faults"},
}};

struct Standard {
    std::string_view name;
    std::string_view text;
    bool isShare = false;
};

constexpr std::array kStandards{
    Standard{"instructions", "cycles - dwt_cpi - dwt_exc - dwt_sleep - dwt_lsu + dwt_fold"},
    Standard{"cpi", "cycles / instructions"},
    Standard{"ipc", "instructions / cycles"},
    Standard{"l1d_miss_rate", "l1d_refill / l1d_access", true},
    Standard{"l1d_hit_rate", "1 - l1d_refill / l1d_access", true},
    Standard{"l1i_miss_rate", "l1i_refill / l1i_access", true},
    Standard{"l1i_hit_rate", "1 - l1i_refill / l1i_access", true},
    Standard{"l2d_miss_rate", "l2d_refill / l2d_access", true},
    Standard{"l2d_hit_rate", "1 - l2d_refill / l2d_access", true},
    Standard{"cache_miss_rate", "cache_misses / cache_references", true},
    Standard{"cache_hit_rate", "1 - cache_misses / cache_references", true},
    Standard{"branch_miss_rate", "branch_misses / branches", true},
    Standard{"l1d_mpki", "1000 * l1d_refill / instructions"},
    Standard{"l1i_mpki", "1000 * l1i_refill / instructions"},
    Standard{"l2d_mpki", "1000 * l2d_refill / instructions"},
    Standard{"cache_mpki", "1000 * cache_misses / instructions"},
    Standard{"load_share", "loads / instructions", true},
    Standard{"store_share", "stores / instructions", true},
    Standard{"simd_share", "simd / instructions", true},
};

/// Normalises a name, since tools differ in letter case, dashes, prefixes and suffixes.
std::string plainName(std::string_view name)
{
    for (const std::string_view prefix : {"perf_cpu_", "perf_thread_", "perf_"}) {
        if (name.starts_with(prefix))
            name.remove_prefix(prefix.size());
    }
    std::string plain(name.substr(0, name.find(':')));
    for (char &letter : plain)
        letter = letter == '-' ? '_' : toLower(letter);
    return plain;
}

} // namespace

CounterId standardCounter(const Capture &capture, std::string_view part)
{
    const auto *known = std::find_if(kAliases.begin(), kAliases.end(),
                                     [&](const Aliases &each) { return each.front() == part; });
    for (const std::string_view alias : known != kAliases.end() ? *known : Aliases{part}) {
        for (const CounterId id : capture.allCounters()) {
            if (!alias.empty() && plainName(capture.counterName(id)) == plainName(alias))
                return id;
        }
    }
    return CounterId::None;
}

void addStandardFormulas(Capture &capture)
{
    const auto meaningOf = [&](std::string_view part) -> std::optional<Formula> {
        const CounterId id = standardCounter(capture, part);
        if (id == CounterId::None)
            return std::nullopt;
        return capture.formulaOf(id);
    };
    for (const Standard &standard : kStandards) {
        auto parsed = Formula::parse(standard.text, meaningOf);
        auto *formula = std::get_if<Formula>(&parsed);
        if (formula && standardCounter(capture, standard.name) == CounterId::None
            && capture.derived.size() < kMaxDerivedCounters)
            capture.derived.push_back({std::string(standard.name), std::string(standard.text),
                                       std::move(*formula), standard.isShare});
    }
}

} // namespace cpt
