cpt_add_test(timeline_test timeline_test.cpp LIBRARIES cpt_widgets)
