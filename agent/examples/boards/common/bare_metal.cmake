# SPDX-License-Identifier: MIT
# What every board's toolchain file has in common. It sets `cross_prefix` first.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
if(NOT CMAKE_C_COMPILER)
    set(CMAKE_C_COMPILER ${cross_prefix}gcc)
endif()
