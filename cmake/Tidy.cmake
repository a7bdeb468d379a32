# Runs clang-tidy on everything that the default preset compiles, the firmware included.
# Usage, from the project's root and after a build: cmake -P cmake/Tidy.cmake
cmake_minimum_required(VERSION 3.25)
cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)

file(GLOB_RECURSE databases build/compile_commands.json)
list(FILTER databases EXCLUDE REGEX "/tidy/")
foreach(database IN LISTS databases)
    # Clang cannot read GCC's precompiled headers.
    file(READ ${database} commands)
    string(REGEX REPLACE " -Winvalid-pch -include [^ ]+" "" commands "${commands}")
    # To Clang 14, the control registers are still part of the base RISC-V instruction set.
    string(REPLACE "_zicsr" "" commands "${commands}")
    cmake_path(REPLACE_FILENAME database tidy OUTPUT_VARIABLE folder)
    file(WRITE ${folder}/compile_commands.json "${commands}")

    execute_process(
        COMMAND run-clang-tidy -quiet -j ${jobs} -p ${folder}
                -extra-arg=-Wno-unknown-warning-option
                "^(?!${CMAKE_CURRENT_SOURCE_DIR}/build/).*\\.(c|cpp)$"
        RESULT_VARIABLE status OUTPUT_VARIABLE findings ERROR_VARIABLE findings)
    if(NOT status EQUAL 0)
        string(REGEX REPLACE "(clang-tidy[-0-9]* -|[0-9]+ warnings? generated)[^\n]*\n" ""
               findings "${findings}")
        message(NOTICE "${findings}")
        message(SEND_ERROR "clang-tidy has findings for ${database}")
    endif()
endforeach()
