target_sources(cpt_decode PRIVATE
    frames.cpp hwpmc_decoder.cpp images.cpp ordered_frames.cpp record.cpp translator.cpp)
