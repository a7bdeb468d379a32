# Images that are never run, only weighed: the agent at -Os, with no start-up code and no library.

# add_footprint(NAME CPU SETTINGS... KEEP FUNCTIONS...) keeps only what those functions need.
function(add_footprint name cpu)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "KEEP")
    list(TRANSFORM arg_KEEP PREPEND LINKER:--require-defined=)
    add_executable(${name} every_call.c)
    target_compile_definitions(${name} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    target_compile_options(${name} PRIVATE
        -mcpu=${cpu} -mthumb -Os -ffreestanding -ffunction-sections -fdata-sections)
    target_link_options(${name} PRIVATE -nostdlib LINKER:--gc-sections,--entry=0 ${arg_KEEP})
    target_link_libraries(${name} PRIVATE counterpoint::agent)
endfunction()

set(core cpt_init cpt_start cpt_stop cpt_task_create cpt_task_name cpt_isr_name cpt_runnable_name
    cpt_task_activate cpt_task_ready cpt_task_switch cpt_idle cpt_isr_enter cpt_isr_exit
    cpt_runnable_enter cpt_runnable_exit)
add_footprint(footprint_core cortex-m4 CPT_BACKEND=none KEEP ${core})
add_footprint(footprint_own_clock cortex-m4 CPT_BACKEND=none CPT_CLOCK_BITS=32 KEEP ${core})
target_compile_options(footprint_own_clock PRIVATE "-DCPT_CLOCK()=(*(volatile unsigned *)0x40000024)")
add_footprint(footprint_cycles cortex-m4 CPT_MAX_EVENTS=0 KEEP ${core} cpt_count_cycles)
add_footprint(footprint_dwt cortex-m4 KEEP ${core} cpt_count_cycles cpt_count_event)
add_footprint(footprint_disabled cortex-m4 CPT_ENABLED=0 KEEP every_call)
add_footprint(footprint_empty cortex-m4 CPT_ENABLED=0 KEEP no_call)
