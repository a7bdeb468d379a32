# SPDX-License-Identifier: MIT
set(agent ${CMAKE_CURRENT_LIST_DIR}/..)

# Calls to the agent may stay in the application when it is switched off.
zephyr_include_directories(${agent}/include ${agent}/adapters/zephyr)
zephyr_compile_definitions(CPT_CONFIG="counterpoint/zephyr_config.h")

if(CONFIG_COUNTERPOINT)
    zephyr_library_named(counterpoint)
    file(GLOB sources CONFIGURE_DEPENDS ${agent}/src/*.c ${agent}/adapters/zephyr/*.c)
    zephyr_library_sources(${sources})
    target_include_directories(zephyr_interface BEFORE INTERFACE ${agent}/adapters/zephyr/hooks)

    # See hooks/tracing_user.h. The kernel's folder is added after the modules.
    cmake_language(DEFER DIRECTORY ${ZEPHYR_BASE} CALL set_property
        SOURCE ${ZEPHYR_BASE}/kernel/work.c TARGET_DIRECTORY kernel
        APPEND PROPERTY COMPILE_DEFINITIONS CPT_ZEPHYR_IN_WORK_C)
    cmake_language(DEFER DIRECTORY ${ZEPHYR_BASE} CALL set_property
        SOURCE ${ZEPHYR_BASE}/kernel/timer.c TARGET_DIRECTORY kernel
        APPEND PROPERTY COMPILE_DEFINITIONS CPT_ZEPHYR_IN_TIMER_C)

    if(CONFIG_ARM64_PMUV3 AND EXISTS ${ZEPHYR_BASE}/include/zephyr/arch/pmu.h)
        zephyr_library_compile_definitions(CPT_ZEPHYR_HAS_PMU)
    endif()
    if(CONFIG_COUNTERPOINT_GIC_IDS)
        zephyr_link_libraries(-Wl,--wrap=arm_gic_get_active)
    endif()
endif()
