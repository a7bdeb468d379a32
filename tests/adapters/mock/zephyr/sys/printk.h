#include <stdio.h>

#define printk(...) snprintf(machine.console, sizeof machine.console, __VA_ARGS__)
