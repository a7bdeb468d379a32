add_library(cpt_widgets STATIC)
cpt_add_folders(cpt_widgets . causes charts navigation objects panels profile sql summary timeline tracks)
set_target_properties(cpt_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(cpt_widgets PUBLIC cpt_text Qt6::Widgets Qt6::Charts Qt6::Svg)
target_precompile_headers(cpt_widgets PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPointer>
    <QTableView> <cmath> <filesystem> <map> <set> <span> <unordered_map> <variant>)
