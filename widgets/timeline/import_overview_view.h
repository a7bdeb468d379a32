#pragma once

#include "model/store/import_overview.h"
#include "widgets/timeline/scene.h"

#include <QWidget>

namespace cpt {

/// The timeline of an import that is under way. It grows from the left, and takes no input.
class ImportOverviewView : public QWidget {
    Q_OBJECT

public:
    explicit ImportOverviewView(QWidget *parent = nullptr);

    /// Null forgets the import.
    void setSketch(std::shared_ptr<const ImportOverview> sketch);
    bool hasSketch() const { return m_sketch != nullptr; }

    /// Decides how much room the next sketch leaves for what is to come.
    void setProgress(double fraction) { m_fraction = fraction; }

    /// These need a sketch.
    Scene scene() const;
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void makeRoom();
    void paintUnread(Canvas &canvas, const Scene &scene) const;

    std::shared_ptr<const ImportOverview> m_sketch;
    Capture m_capture; ///< that of m_sketch
    double m_fraction = 0;
    Duration m_room{}; ///< the length of the ruler
    Theme m_theme;
    ViewSettings m_settings;
    Rows m_rows;
    Frame m_frame;
    LabelCache m_labels;
};

} // namespace cpt
