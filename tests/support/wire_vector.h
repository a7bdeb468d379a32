#pragma once

// This dump is spelled out byte by byte. The agent must write it and the decoder must read it, so a
// mistake that both share cannot hide. Captures exist in this format: never change these bytes.

#include <QByteArray>

namespace cpt::test::wire {

// The header says version 1, one core, a catalog of 128 bytes, and one block of 512.
constexpr const char *kHeader = "ff4350 01 07  01 01 8001 8004 01  105b";

constexpr const char *kCatalog =
    "ff4350 04 0c  00 00 20 01 01 06 6379636c6573  bb0b" // "cycles": 32 bits, with a flag.
    "ff4350 03 05  c0843d 00 02  8bbc"                   // A watched clock of 1 MHz.
    "ff4350 05 05  00 03 0a 01 41  59ae"                 // Task 3 is "A", at priority 5.
    "ff4350 06 04  03 e807 64  606e"                     // Its period is 1,000, its deadline 100.
    "ff4350 05 05  02 0f 01 01 49  66d5";                // ISR 15 is "I", at priority -1.

constexpr const char *kBlock =
    "ff4350 02 0e  01 00 00 00 e807 00 00 01 f0ffffff0f  fd0b" // Time 1,000; cycles 2^32 - 16.
    "44 00 00 03"                                              // Task 3 is created.
    "45 01 02 03"        // 1 tick and 2 cycles later, it is activated.
    "41 02 03 05"        // It runs.
    "fe01 47 0a ac02 0f" // The cycles have wrapped; ISR 15 enters.
    "08 05 32"           // The ISR exits.
    "49 01 01 00"        // Runnable 0 enters.
    "4a 04 28 00"        // The runnable exits.
    "42 06 06 01"        // The task blocks.
    "46 14 14 03"        // It is ready again.
    "41 03 03 05"        // It runs.
    "43 c801 e807 01"    // It finishes.
    "0b 02 02"           // A reading.
    "0c 07 07";          // Recording stops.

inline QByteArray image(const QByteArray &block = kBlock)
{
    const auto padded = [](const QByteArray &hex, qsizetype size) {
        return QByteArray::fromHex(hex).leftJustified(size, '\0');
    };
    return padded(kHeader, 64) + padded(kCatalog, 128) + padded(block, 512);
}

} // namespace cpt::test::wire
