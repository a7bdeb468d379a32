find_package(LibArchive REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT UNIX OR NOT TARGET PkgConfig::Babeltrace)
    list(FILTER sources EXCLUDE REGEX "/ctf_[a-z_]+\\.cpp$")
endif()
# The decoders' headers use the names `emit` and `slots`, so they must come before Qt's.
set_source_files_properties(stream_decoders_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cpt_add_tests(decode_tests ${sources} SANITIZED
    LIBRARIES test_support simulator trace_writers LibArchive::LibArchive)
