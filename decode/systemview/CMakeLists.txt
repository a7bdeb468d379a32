target_sources(cpt_decode PRIVATE
    header.cpp message.cpp names.cpp packet.cpp stream.cpp systemview_decoder.cpp translator.cpp)
