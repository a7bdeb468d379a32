find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_library(cpt_record STATIC)
cpt_add_folders(cpt_record . EXCEPT watch_unsupported.cpp)
target_link_libraries(cpt_record PUBLIC cpt_decode PRIVATE fmt::fmt Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    cpt_add_folders(cpt_record linux)
else()
    target_sources(cpt_record PRIVATE watch_unsupported.cpp)
endif()
