#pragma once

#include "model/analysis/explain/explanation.h"
#include "widgets/panels/panel.h"

class QTabWidget;

namespace cpt {

class ProseLabel;
class ResponseBar;

/// Describes the selected item. For a complete job, a card explains its duration
/// with a sentence, its parts beside a typical job's, the entities involved and its counters.
class DetailsPanel final : public Panel {
    Q_OBJECT

public:
    DetailsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// Puts the tables under the card, for a panel that shares the drawer with another.
    void setNarrow(bool isNarrow);

private:
    enum Topic : int { Seeking, Explaining, Following, Measuring };
    enum Page : int { Path, Parties, Figures, PageCount };

    void followCapture(const CaptureChange &change) override;
    void arrange();
    void follow(const Link &link);
    void refresh();
    void askForReference(const Job &job);
    void askForExplanation(const Job &job, const std::shared_ptr<const Reference> &reference);

    void askForTaskPage(EntityId id);
    void presentPlainly(const Inspection &item);
    void presentOrigin(const Point &point);
    void presentHeading(const Inspection &item);
    void present(const Explanation &explanation);
    void setTables(std::array<ResultTable, PageCount> tables);

    /// References are cached, since finding one reads all of a task's jobs.
    std::map<std::pair<EntityId, Parameter>, std::shared_ptr<const Reference>> m_references;
    std::optional<std::pair<EntityId, Parameter>> m_sought;

    int m_preferred = Path;

    QLabel *m_title;
    QLabel *m_subtitle;
    ProseLabel *m_story; ///< Tells of an operation, a hold, a wait or a suspension.
    QLabel *m_sentence;
    ProseLabel *m_headline;
    ProseLabel *m_root;
    ResponseBar *m_bar;
    ProseLabel *m_evidence;
    ProseLabel *m_basis;
    QLabel *m_note;
    QLabel *m_rule;
    QVBoxLayout *m_card = nullptr;
    QTabWidget *m_pages;
    TableView *m_figures;
    TableView *m_path;
    TableView *m_parties;
};

} // namespace cpt
