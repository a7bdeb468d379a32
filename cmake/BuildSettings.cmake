set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(COUNTERPOINT_UNITY "Compile each folder as one unit" ON)
set(COUNTERPOINT_COLD_OPTIONS "" CACHE STRING
    "Options for code that is never hot, such as dialogs, to make it compile faster")
option(COUNTERPOINT_WERROR "Treat warnings as errors" OFF)

set(COUNTERPOINT_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wundef)
if(COUNTERPOINT_WERROR)
    list(APPEND COUNTERPOINT_WARNINGS -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(${COUNTERPOINT_WARNINGS} -Wno-missing-field-initializers
        "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Woverloaded-virtual>")
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets it cache users of the precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# cpt_add_folders(TARGET FOLDERS... [EXCEPT FILES...]) adds all C++ files of each folder.
# A folder compiles as one unit, because parsing headers and instantiating their templates takes
# far longer than a file's own code. Names must therefore be unique within a folder.
function(cpt_add_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT")
    list(TRANSFORM arg_EXCEPT PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(APPEND folder * OUTPUT_VARIABLE all)
        file(GLOB files CONFIGURE_DEPENDS ${all}.cpp ${all}.h)
        list(REMOVE_ITEM files ${arg_EXCEPT})
        target_sources(${target} PRIVATE ${files})
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE unit)
        string(MAKE_C_IDENTIFIER ${unit} unit)
        set_source_files_properties(${files} TARGET_DIRECTORY ${target}
            PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${COUNTERPOINT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# cpt_add_files(TARGET FOLDER NAMES...) adds some files of a folder as one unit. FOLDER is relative
# to the project, and the names lack their ".cpp".
function(cpt_add_files target folder)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/${folder}/\\0.cpp" OUTPUT_VARIABLE files)
    target_sources(${target} PRIVATE ${files})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${COUNTERPOINT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
