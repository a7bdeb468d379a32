# SPDX-License-Identifier: MIT
set(agent ${CMAKE_CURRENT_LIST_DIR}/..)

# Calls to the agent may stay in the application when it is switched off.
zephyr_include_directories(${agent}/include ${agent}/adapters/zephyr)
zephyr_compile_definitions(CPT_CONFIG="counterpoint/zephyr_config.h")

if(CONFIG_COUNTERPOINT)
    zephyr_library_named(counterpoint)
    file(GLOB sources CONFIGURE_DEPENDS ${agent}/src/*.c)
    zephyr_library_sources(${sources} ${agent}/adapters/zephyr/start.c
        ${agent}/adapters/zephyr/threads.c)

    if(CONFIG_ARM64_PMUV3 AND EXISTS ${ZEPHYR_BASE}/include/zephyr/arch/pmu.h)
        zephyr_library_compile_definitions(CPT_ZEPHYR_HAS_PMU)
    endif()
    if(CONFIG_COUNTERPOINT_MUTEXES)
        zephyr_library_sources(${agent}/adapters/zephyr/mutexes.c)
        zephyr_link_libraries(-Wl,--wrap=z_impl_k_mutex_lock,--wrap=z_impl_k_mutex_unlock)
    endif()
endif()
