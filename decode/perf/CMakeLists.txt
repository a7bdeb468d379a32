target_sources(cpt_decode PRIVATE
    line.cpp meters.cpp notes.cpp perf_script.cpp survey.cpp switch_reader.cpp switches.cpp)
