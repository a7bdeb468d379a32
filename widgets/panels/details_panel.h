#pragma once

#include "widgets/selection.h"

#include <QWidget>

class QLabel;

namespace cpt {

class ResponseBar;
class TableView;

/// The selected slice, job or packet: a plain sentence, the parts of the response time, and the
/// counters.
class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    DetailsPanel(std::shared_ptr<const Capture> capture, Selection &selection,
                 QWidget *parent = nullptr);

private:
    void present(const Inspection &item);
    void presentEntity(const Inspection &item);

    std::shared_ptr<const Capture> m_capture;
    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_sentence;
    QLabel *m_note;
    ResponseBar *m_bar;
    TableView *m_table;
};

} // namespace cpt
