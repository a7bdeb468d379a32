#pragma once

// Samples spelled out byte by byte, for the agent to write and the decoder to read. Captures exist
// in this format: never change these bytes.

#include "tests/support/wire_vector.h"

namespace cpt::test::wire {

constexpr const char *kSampledCatalog =
    "ff4350 04 0c  00 00 20 01 01 06 6379636c6573  bb0b" // "cycles"
    "ff4350 03 05  c0843d 00 02  8bbc"                   // a watched clock of 1 MHz
    "ff4350 0a 09  01 64 01 05 74696d6572  9f81";        // sampler 1 is a timer of 100 ticks

constexpr const char *kSampledBlock =
    "ff4350 02 0e  01 00 00 00 e807 00 00 01 f0ffffff0f  fd0b" // time 1,000
    "41 01 02 05"                                              // task 3 runs
    "d6 0a 0b  05 01 9020 00 f03f 8704" // at 0x1010, with no link, under 0x2008 and 0x1F04
    "d6 64 01  03 01 9020 00"           // at 0x1010 alone
    "0c 00 00";

inline QByteArray sampledImage(const QByteArray &block = kSampledBlock)
{
    return image(block).replace(64, 128,
                                QByteArray::fromHex(kSampledCatalog).leftJustified(128, '\0'));
}

} // namespace cpt::test::wire
