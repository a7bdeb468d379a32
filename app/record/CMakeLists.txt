find_package(Threads REQUIRED)

# fmt and CLI11 are used as headers alone, so the build machine's serve for any target. Only their
# own folders are exposed, to keep its other headers from a cross compiler.
add_library(cpt_record_headers INTERFACE)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
find_path(FMT_INCLUDE_DIR fmt/format.h CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)
file(CREATE_LINK ${FMT_INCLUDE_DIR}/fmt ${headers}/fmt SYMBOLIC)
file(CREATE_LINK ${CLI11_INCLUDE_DIR}/CLI ${headers}/CLI SYMBOLIC)
target_include_directories(cpt_record_headers SYSTEM INTERFACE ${headers})
target_compile_definitions(cpt_record_headers INTERFACE FMT_HEADER_ONLY)
target_link_libraries(cpt_record_headers INTERFACE Threads::Threads)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-ffunction-sections -fdata-sections $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND COUNTERPOINT_RECORDER_ONLY)
    add_compile_definitions(_FILE_OFFSET_BITS=64 _TIME_BITS=64)
endif()

# Both programs link these objects.
add_library(cpt_recording OBJECT)
cpt_add_folders(cpt_recording . functions EXCEPT watch_unsupported.cpp)
target_link_libraries(cpt_recording PRIVATE cpt_record_headers)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    cpt_add_folders(cpt_recording linux)
else()
    target_sources(cpt_recording PRIVATE watch_unsupported.cpp)
endif()

if(NOT COUNTERPOINT_RECORDER_ONLY)
    add_library(cpt_record STATIC)
    target_link_libraries(cpt_record PUBLIC cpt_decode PRIVATE cpt_recording cpt_text Threads::Threads)
endif()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# All that recording needs of the other layers. These files may use no library but fmt, and must
# compile for 32 bits. They are linted with their own layers.
add_library(cpt_record_base STATIC)
cpt_add_files(cpt_record_base model/core call_stacks catalog problems stretches text)
cpt_add_files(cpt_record_base model/platform destination files local_paths)
cpt_add_files(cpt_record_base model/text failure_messages problem_messages wording)
cpt_add_files(cpt_record_base decode/perf notes)
cpt_add_folders(cpt_record_base ${PROJECT_SOURCE_DIR}/decode/symbols)
target_link_libraries(cpt_record_base PRIVATE cpt_record_headers)
target_compile_options(cpt_record_base PRIVATE ${COUNTERPOINT_COLD_OPTIONS})
set_target_properties(cpt_record_base PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(counterpoint-record)
cpt_add_folders(counterpoint-record program)
# CLI11 takes long to compile, so its users are a unit that new errors and problems leave alone.
set_source_files_properties(program/flags.cpp program/main.cpp PROPERTIES UNITY_GROUP command_line)
target_link_libraries(counterpoint-record PRIVATE cpt_recording cpt_record_base cpt_record_headers)
target_compile_definitions(counterpoint-record PRIVATE CPT_VERSION="${PROJECT_VERSION}")
target_compile_options(counterpoint-record PRIVATE ${COUNTERPOINT_COLD_OPTIONS})
target_link_options(counterpoint-record PRIVATE LINKER:--gc-sections)
install(TARGETS counterpoint-record)

# Sanitizers and some distributions rule out static linking, which need not stop the desktop's build.
include(CheckLinkerFlag)
set(CMAKE_TRY_COMPILE_CONFIGURATION ${CMAKE_BUILD_TYPE})
check_linker_flag(CXX -static COUNTERPOINT_CAN_LINK_STATICALLY)
option(COUNTERPOINT_STATIC_RECORDER "Link counterpoint-record statically"
    ${COUNTERPOINT_CAN_LINK_STATICALLY})
if(COUNTERPOINT_STATIC_RECORDER)
    target_link_options(counterpoint-record PRIVATE -static)
elseif(NOT COUNTERPOINT_CAN_LINK_STATICALLY)
    message(NOTICE "This toolchain cannot link statically, so counterpoint-record needs its libraries")
endif()
