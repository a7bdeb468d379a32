add_library(cpt_widgets STATIC
    hues.cpp icons.cpp image_files.cpp selection.h theme.cpp
    charts/chart_builder.cpp charts/chart_comparison.cpp charts/chart_draft.cpp
    charts/chart_file.cpp charts/chart_layout.cpp charts/chart_painter.cpp charts/chart_pane.cpp
    charts/chart_picking.cpp charts/chart_series.cpp charts/chart_ticks.cpp charts/chart_view.cpp
    charts/charts_panel.cpp
    navigation/bookmark_list.cpp navigation/finder.cpp navigation/key_glide.cpp
    navigation/marker_input.cpp navigation/marker_painter.cpp navigation/markers.h
    navigation/search_box.cpp navigation/time_dialog.cpp navigation/view_history.cpp
    navigation/wakeup_arrows.cpp
    panels/comparison_panel.cpp panels/details_panel.cpp panels/events_panel.cpp
    panels/figure_roles.cpp panels/labels.cpp panels/listing_model.cpp panels/listing_panel.cpp
    panels/log_panel.cpp panels/packets_panel.cpp panels/problems_panel.cpp panels/response_bar.cpp
    panels/row_view.cpp panels/statistics_panel.cpp panels/table_model.cpp panels/table_saver.h
    panels/table_view.cpp
    profile/flame_view.cpp profile/flames.cpp profile/profile_panel.cpp
    sql/sql_editor.cpp sql/sql_library.cpp sql/sql_mistake.cpp sql/sql_panel.cpp
    text/analysis_titles.cpp text/check_words.cpp text/csv.cpp text/explanation_words.cpp
    text/failure_messages.cpp text/markup.cpp
    text/narration.cpp text/net_wording.cpp text/numbers.cpp
    text/problem_messages.cpp text/profile_words.cpp text/prose.cpp text/vocabulary.cpp
    timeline/filter_bar.cpp timeline/frame.cpp timeline/header.cpp timeline/header_input.cpp
    timeline/lane_editor.cpp timeline/lane_order.cpp timeline/layout_json.cpp timeline/legend.cpp
    timeline/marks.cpp timeline/minimap.cpp timeline/picture.cpp timeline/rows.cpp
    timeline/ruler.cpp timeline/scene.cpp timeline/sketch_view.cpp timeline/snap.cpp
    timeline/timeline_input.cpp timeline/timeline_view.cpp timeline/timeline_view_selection.cpp
    timeline/view_settings.cpp timeline/viewport.cpp
    tracks/canvas.cpp tracks/channel_lane.cpp tracks/core_lane.cpp tracks/counter_scales.cpp
    tracks/counter_steps.cpp tracks/entity_lane.cpp)
set_target_properties(cpt_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(cpt_widgets PUBLIC cpt_analysis Qt6::Widgets Qt6::Charts Qt6::Svg)
target_compile_definitions(cpt_widgets PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_precompile_headers(cpt_widgets PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPointer>
    <QTableView> <cmath> <filesystem> <map> <set> <span> <unordered_map> <variant>)
