# Where the cross compiler is installed, the targets `recorder-arm64` and `recorder-armv7` leave
# recorder/ARCHITECTURE/bin/counterpoint-record. The tests and the packages build both.
include(ExternalProject)
add_custom_target(cross-recorders)

function(add_cross_recorder architecture compiler)
    find_program(COUNTERPOINT_${compiler} ${compiler})
    if(NOT COUNTERPOINT_${compiler})
        message(STATUS "${compiler} was not found, so there is no recorder for ${architecture}")
        return()
    endif()
    set(folder ${PROJECT_BINARY_DIR}/recorder/${architecture})
    ExternalProject_Add(recorder-${architecture}
        PREFIX ${PROJECT_BINARY_DIR}/recorder/steps
        SOURCE_DIR ${PROJECT_SOURCE_DIR}
        BINARY_DIR ${folder}
        CMAKE_ARGS --preset recorder-${architecture} -B ${folder} --log-level=WARNING
            -DCOUNTERPOINT_WERROR=${COUNTERPOINT_WERROR}
        BUILD_ALWAYS ON
        EXCLUDE_FROM_ALL ON
        INSTALL_COMMAND "")
    add_dependencies(cross-recorders recorder-${architecture})
    install(PROGRAMS ${folder}/bin/counterpoint-record OPTIONAL
        DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/counterpoint/${architecture})
endfunction()

add_cross_recorder(arm64 aarch64-linux-gnu-g++)
add_cross_recorder(armv7 arm-linux-gnueabihf-g++)
