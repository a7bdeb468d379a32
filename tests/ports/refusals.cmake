# Settings that cannot be right must not compile, and those that the error names must.
function(compile)
    execute_process(COMMAND ${CC} -std=c99 -ffreestanding -mthumb -fsyntax-only -I${AGENT}/include
        -I${AGENT}/adapters/freertos ${ARGN} ${AGENT}/adapters/freertos/freertos.c
        RESULT_VARIABLE status ERROR_VARIABLE errors)
    set(status ${status} PARENT_SCOPE)
    set(errors "${errors}" PARENT_SCOPE)
endfunction()

function(accepts)
    compile(${ARGN})
    if(NOT status EQUAL 0)
        message(SEND_ERROR "${ARGN} does not compile: ${errors}")
    endif()
endfunction()

function(refuses remedy)
    compile(${ARGN})
    if(status EQUAL 0 OR NOT errors MATCHES "error: #error[^\n]*${remedy}")
        message(SEND_ERROR "${ARGN} is not refused with ${remedy}: ${errors}")
    endif()
endfunction()

set(timer "-DCPT_CLOCK()=(*(volatile unsigned *)0x40000000)" -DCPT_CLOCK_BITS=32)
foreach(cpu cortex-m0plus cortex-m23)
    refuses(CPT_CLOCK -mcpu=${cpu})
    accepts(-mcpu=${cpu} ${timer})
    accepts(-mcpu=${cpu} -DCPT_SYSTICK_ALONE=1)
    accepts(-mcpu=${cpu} -DCPT_ENABLED=0)
endforeach()

accepts(-mcpu=cortex-m3 -DconfigUSE_TICKLESS_IDLE=1)
refuses(CPT_CLOCK -mcpu=cortex-m3 -DconfigUSE_TICKLESS_IDLE=2)
accepts(-mcpu=cortex-m3 -DconfigUSE_TICKLESS_IDLE=2 ${timer})
refuses(configPRE_SLEEP_PROCESSING -mcpu=cortex-m3 -DconfigUSE_TICKLESS_IDLE=1
    -DtraceLOW_POWER_IDLE_BEGIN=sleep)
refuses(vApplicationTickHook -mcpu=cortex-m3 -DtraceTASK_INCREMENT_TICK=count)
