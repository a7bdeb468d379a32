cpt_add_test(timeline_test timeline_test.cpp LIBRARIES cpt_widgets)

cpt_add_test(charts_test charts_test.cpp LIBRARIES cpt_widgets)
target_compile_options(charts_test PRIVATE -UQT_NO_CAST_FROM_ASCII)
cpt_add_test(needle_test needle_test.cpp LIBRARIES cpt_widgets)
