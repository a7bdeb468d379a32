// Prints what the agent costs, beside its goals. Nothing here depends on the host's speed.
#include "tests/firmware/firmware.h"
#include "tests/support/imported.h"

#include <counterpoint/config.h>
#include <QCoreApplication>

#include <algorithm>
#include <cstdio>

namespace {

using namespace cpt::test;

void print(const char *what, double figure, std::optional<double> goal = {})
{
    std::printf("  %-46s %7.4g", what, figure);
    if (goal)
        std::printf("   goal %4g  %s", *goal, figure <= *goal ? "met" : "MISSED");
    std::printf("\n");
}

void printHookInstructions()
{
    const HookCosts costs = measureHookCosts();
    std::puts("Instructions in a hook (AArch64, -O2, 100,000 instructions between hooks)");
    print("switch, no counters, median", costs.bareSwitch.median, 70);
    print("switch, no counters, worst (a block opens)", costs.bareSwitch.worst);
    print("switch, cycles and four counters, median", costs.countedSwitch.median, 150);
    print("switch, cycles and four counters, worst", costs.countedSwitch.worst);
    print("operation, no counters, median", costs.operation.median, 80);
    print("the same with an address as its id", costs.operationByAddress.median, 80);
}

/// The ring starts as zeroes and does not wrap, so the records end at its last non-zero byte.
double bytesAnEvent(const char *program)
{
    const QByteArray dump = Firmware{"qemu_aarch64", program}.run();
    const auto ring = dump.begin() + CPT_WIRE_RING_HEADER_BYTES + CPT_CATALOG_BYTES;
    const auto end = std::find_if(dump.rbegin(), dump.rend(), [](char byte) { return byte != 0; });
    return static_cast<double>(end.base() - ring)
        / Imported(dump).answer("SELECT events FROM capture").toDouble();
}

void printBytes()
{
    std::puts("Bytes an event (the example on AArch64, with block headers and slack)");
    print("no counters", bytesAnEvent("workload_bare"), 6);
    print("cycles and four counters", bytesAnEvent("workload_counted"), 20);
}

struct Footprint {
    int flash;
    int ram;
};

Footprint footprintOf(const char *program)
{
    const QByteArray table =
        runProgram("arm-none-eabi-size", {Firmware{"qemu_cortex_m4", program}.image()});
    const QByteArrayList row = table.split('\n').value(1).simplified().split(' ');
    const int text = row.value(0).toInt();
    const int data = row.value(1).toInt();
    const int bss = row.value(2).toInt();
    return {.flash = text + data, .ram = data + bss};
}

void printFootprint()
{
    const Footprint core = footprintOf("footprint_core");
    const Footprint cycles = footprintOf("footprint_cycles");
    const Footprint dwt = footprintOf("footprint_dwt");
    const Footprint disabled = footprintOf("footprint_disabled");
    const Footprint empty = footprintOf("footprint_empty");

    std::puts("Bytes on Cortex-M4 (-Os, --gc-sections; RAM is besides the ring and the names)");
    print("core and ring, flash", core.flash, 2048);
    print("core and ring, RAM", core.ram, 256);
    print("with a clock of its own, flash", footprintOf("footprint_own_clock").flash);
    print("with the DWT's cycles, flash", cycles.flash);
    print("with the DWT's cycles and events, flash", dwt.flash);
    print("with the DWT's cycles and events, RAM", dwt.ram);
    print("compiled out, flash and RAM", disabled.flash + disabled.ram - empty.flash - empty.ram,
          0);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    int status = 0;
    for (const auto part : {printHookInstructions, printBytes, printFootprint}) {
        try {
            part();
        } catch (const std::exception &error) {
            std::fprintf(stderr, "Not measured: %s\n", error.what());
            status = 1;
        }
    }
    return status;
}
