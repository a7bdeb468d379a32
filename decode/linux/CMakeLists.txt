target_sources(cpt_decode PRIVATE
    states.cpp threads.cpp tracepoints.cpp translator.cpp translator_points.cpp
    unreadable_lines.cpp)
