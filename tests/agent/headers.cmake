# The public headers compile as C99 and as C++11, and compiled out the agent leaves nothing.
# Takes CC, CXX, NM, WARNINGS, AGENT and SCRATCH.
separate_arguments(WARNINGS)
set(flags ${WARNINGS} -Werror -O0 -I${AGENT}/include)
set(calls ${CMAKE_CURRENT_LIST_DIR}/every_call.c)
file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})

macro(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH} OUTPUT_VARIABLE output
        COMMAND_ERROR_IS_FATAL ANY)
endmacro()

foreach(compiler "${CC};-std=c99" "${CXX};-std=c++11;-x;c++")
    run(${compiler} ${flags} -fsyntax-only ${calls})
    run(${compiler} ${flags} -DCPT_ENABLED=0 ${calls} -o calls)
    run(${SCRATCH}/calls)
endforeach()

file(GLOB sources ${AGENT}/src/*.c)
run(${CC} -std=c99 ${flags} -DCPT_ENABLED=0 -c ${sources})
file(GLOB objects ${SCRATCH}/*.o)
run(${NM} --print-file-name ${objects})
if(output OR NOT objects)
    message(FATAL_ERROR "Compiled out, the agent still has symbols:\n${output}")
endif()
