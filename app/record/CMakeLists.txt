find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_library(cpt_record STATIC code_namer.cpp event_names.cpp recorder.cpp script_writer.cpp spool.cpp)
target_link_libraries(cpt_record PUBLIC cpt_decode PRIVATE fmt::fmt Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(cpt_record PRIVATE
        linux/child.cpp linux/merger.cpp linux/plan.cpp linux/ring.cpp linux/signals.cpp
        linux/watch.cpp linux/watcher.cpp)
else()
    target_sources(cpt_record PRIVATE watch_unsupported.cpp)
endif()
