#include "tests/record/functions/where.h"

#include <cstdint>
#include <fstream>
#include <iostream>
#include <sstream>

extern "C" void transform() {}

namespace {

void hidden() {}

} // namespace

void sayWhere(const char *label, const void *function)
{
    const auto address = reinterpret_cast<std::uintptr_t>(function);
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        std::uintptr_t start = 0;
        std::uintptr_t end = 0;
        std::uintptr_t offset = 0;
        char dash = 0;
        std::string permissions;
        std::istringstream(line) >> std::hex >> start >> dash >> end >> permissions >> offset;
        if (start <= address && address < end)
            std::cout << label << '\t' << line.substr(line.find('/')) << '\t'
                      << address - start + offset << '\n';
    }
}

void sayWhereLibraryIs()
{
    WHERE("transform", transform);
    WHERE("hidden", hidden);
}
