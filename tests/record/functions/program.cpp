// Says where its functions are, and then waits for the end of its input.

#include "tests/record/functions/where.h"

#include <iostream>

#include <unistd.h>

extern "C" void estimate() {}

static void twin() {}

// Whether a compiler makes such copies depends on its version, so these only have their names.
void solveCopy() __asm__("solve.constprop.0");
void solveCopy() {}
void solveOtherCopy() __asm__("solve.isra.0");
void solveOtherCopy() {}
void solveColdPath() __asm__("solve.constprop.0.cold");
void solveColdPath() {}
void solveRest() __asm__("solve.part.0");
void solveRest() {}

namespace motor {

struct State {};

struct Controller {
    static void step(int) {}
    static void step(const State &) {}
    static std::string name() { return {}; }
};

template <typename Number>
struct Filter {
    static void run() {}
};

template <typename Number>
Number limit(Number value)
{
    return value;
}

bool operator<(State, State)
{
    return false;
}

void estimate() {}

} // namespace motor

int main()
{
    using namespace motor;
    WHERE("estimate", ::estimate);
    WHERE("motor estimate", motor::estimate);
    WHERE("first twin", twin);
    WHERE("copy", solveCopy);
    WHERE("other copy", solveOtherCopy);
    WHERE("rest", solveRest);
    WHERE("step int", static_cast<void (*)(int)>(Controller::step));
    WHERE("step state", static_cast<void (*)(const State &)>(Controller::step));
    WHERE("name", Controller::name);
    WHERE("run float", Filter<float>::run);
    WHERE("run int", Filter<int>::run);
    WHERE("limit", limit<double>);
    WHERE("less", static_cast<bool (*)(State, State)>(motor::operator<));
    sayWhereNamesakeIs();
    sayWhereLibraryIs();
    WHERE("getppid", getppid);
    std::cout << "end" << std::endl;
    std::cin.get();
}
