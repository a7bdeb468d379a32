find_package(LibArchive REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT UNIX OR NOT TARGET PkgConfig::Babeltrace)
    list(FILTER sources EXCLUDE REGEX "/ctf_[a-z_]+\\.cpp$")
endif()
cpt_add_tests(decode_tests ${sources} SANITIZED
    LIBRARIES test_support simulator trace_writers LibArchive::LibArchive)
