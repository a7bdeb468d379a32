# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.20)
project(counterpoint_agent VERSION 0.1.0 LANGUAGES C)

# The wire format alone, for programs that read captures.
add_library(counterpoint_wire INTERFACE)
target_include_directories(counterpoint_wire INTERFACE include)
add_library(counterpoint::wire ALIAS counterpoint_wire)

# The sources compile as part of the target that links this, with its flags and CPT_* settings.
add_library(counterpoint_agent INTERFACE)
target_sources(counterpoint_agent INTERFACE
    src/annotations.c src/blocks.c src/catalog.c src/control.c src/counters.c src/encode.c
    src/event_names.c src/hooks.c src/itm.c src/link.c src/pmu.c src/setup.c src/stm.c src/stream.c)
target_link_libraries(counterpoint_agent INTERFACE counterpoint_wire)
add_library(counterpoint::agent ALIAS counterpoint_agent)
