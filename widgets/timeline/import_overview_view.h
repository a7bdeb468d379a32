#pragma once

#include "model/store/import_overview.h"
#include "widgets/timeline/scene.h"

#include <QWidget>

namespace cpt {

/// Shows the timeline of a running import. The picture grows from the left, and takes no input.
class ImportOverviewView : public QWidget {
    Q_OBJECT

public:
    explicit ImportOverviewView(QWidget *parent = nullptr);

    /// Shows an overview of the import, or clears the view if given null.
    void setOverview(std::shared_ptr<const ImportOverview> overview);
    bool hasOverview() const { return m_overview != nullptr; }

    /// Sets the fraction read, which decides how much room the next overview leaves for the rest.
    void setProgress(double fraction) { m_fraction = fraction; }

    /// These functions require an overview to be set.
    Scene scene() const;
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void makeRoom();
    void paintUnread(Canvas &canvas, const Scene &scene) const;

    std::shared_ptr<const ImportOverview> m_overview;
    Capture m_capture; ///< The overview's capture.
    double m_fraction = 0;
    Duration m_room{}; ///< The length of the ruler.
    Theme m_theme;
    ViewSettings m_settings;
    Rows m_rows;
    Frame m_frame;
    LabelCache m_labels;
};

} // namespace cpt
