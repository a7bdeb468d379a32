target_sources(cpt_decode PRIVATE threads.cpp tracepoints.cpp translator.cpp translator_points.cpp)
