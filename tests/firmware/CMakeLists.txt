include(ExternalProject)
find_package(Qt6 REQUIRED COMPONENTS Core)

add_library(test_firmware STATIC firmware.cpp)
target_include_directories(test_firmware PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/../..)
target_link_libraries(test_firmware PUBLIC Qt6::Core)

# Cross-builds the example for a board if its compiler is installed. `macro` tells firmware.cpp
# where the image is, and is empty if there is none.
function(add_example_firmware board compiler macro)
    set(image "")
    find_program(COUNTERPOINT_${board}_COMPILER ${compiler})
    if(COUNTERPOINT_${board}_COMPILER)
        cmake_path(SET source NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../agent/examples)
        set(binary ${CMAKE_CURRENT_BINARY_DIR}/${board})
        set(image ${binary}/example.elf)
        list(JOIN COUNTERPOINT_WARNINGS " " warnings)
        ExternalProject_Add(firmware_${board}
            SOURCE_DIR ${source}
            BINARY_DIR ${binary}
            CMAKE_ARGS --toolchain ${source}/boards/${board}/toolchain.cmake
                -DCMAKE_C_COMPILER=${COUNTERPOINT_${board}_COMPILER}
                "-DCMAKE_C_FLAGS=${warnings} -Werror"
                -DCMAKE_EXE_LINKER_FLAGS=-Wl,--fatal-warnings
            BUILD_ALWAYS ON
            BUILD_BYPRODUCTS ${image}
            INSTALL_COMMAND "")
        add_dependencies(test_firmware firmware_${board})
    else()
        message(STATUS "${compiler} was not found, so the ${board} firmware is not built")
    endif()
    target_compile_definitions(test_firmware PRIVATE ${macro}="${image}")
endfunction()

add_example_firmware(qemu_aarch64 aarch64-linux-gnu-gcc AARCH64_IMAGE)
