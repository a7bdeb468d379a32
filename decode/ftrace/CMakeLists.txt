target_sources(cpt_decode PRIVATE ftrace_decoder.cpp row.cpp trace_text.cpp)
