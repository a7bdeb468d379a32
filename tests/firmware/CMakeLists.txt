include(ExternalProject)
find_package(Qt6 REQUIRED COMPONENTS Core)

add_library(test_firmware STATIC firmware.cpp)
target_include_directories(test_firmware PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_firmware PUBLIC Qt6::Core)
target_compile_definitions(test_firmware PRIVATE IMAGES_DIR="${CMAKE_CURRENT_BINARY_DIR}/images")

# Cross-builds images/ for each of the boards, if their compiler is installed.
function(add_boards compiler)
    find_program(COUNTERPOINT_${compiler} ${compiler})
    if(NOT COUNTERPOINT_${compiler})
        message(STATUS "${compiler} was not found, so there is no firmware for ${ARGN}")
        return()
    endif()
    list(JOIN COUNTERPOINT_WARNINGS " " warnings)
    foreach(board IN LISTS ARGN)
        ExternalProject_Add(images_${board}
            SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/images
            BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/images/${board}
            CMAKE_ARGS
                --toolchain ${PROJECT_SOURCE_DIR}/agent/examples/boards/${board}/toolchain.cmake
                -DCMAKE_C_COMPILER=${COUNTERPOINT_${compiler}}
                "-DCMAKE_C_FLAGS=${warnings} -Werror"
                -DCMAKE_EXE_LINKER_FLAGS=-Wl,--fatal-warnings
                -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
            BUILD_ALWAYS ON
            INSTALL_COMMAND "")
        add_dependencies(test_firmware images_${board})
    endforeach()
endfunction()

add_boards(aarch64-linux-gnu-gcc qemu_aarch64 qemu_aarch64_smp)
add_boards(arm-none-eabi-gcc qemu_cortex_a15 qemu_cortex_r5 qemu_cortex_m4)
add_boards(riscv64-unknown-elf-gcc qemu_riscv32 qemu_riscv64)

cpt_add_tests(firmware_tests *_test.cpp LIBRARIES test_firmware test_transport)
