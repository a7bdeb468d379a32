#pragma once

#include "model/analysis/tables/profile_tables.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/picker.h"

namespace cpt {

class FlameView;

/// Shows the profile of the selected range, task or job: a flame graph, the hot functions, and the
/// chosen function's callers and callees. The profile is computed only while the panel is visible.
class ProfilePanel final : public Panel {
    Q_OBJECT

public:
    ProfilePanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Topic { Weights, Tree, Relatives };
    enum Scope { Everything, SelectedEntity, SelectedJob };

    struct Result {
        std::shared_ptr<const Profile> profile;
        std::vector<FunctionWeights> functions;
        ResultTable table;
    };

    void followCapture(const CaptureChange &change) override;
    void askForWeights();
    void nameScopes();
    ProfileScope scope() const;
    void refresh();
    void present(Result result, const ProfileScope &scope);
    void choose(std::size_t function);

    std::vector<ProfileWeight> m_weights;
    std::optional<std::pair<int, ProfileScope>> m_asked;
    Result m_shown;
    std::vector<CallRelation> m_relatives;
    Picker *m_scopeChoice;
    Picker *m_weightChoice;
    QLabel *m_caption;
    FlameView *m_flames;
    TableView *m_functions;
    QLabel *m_chosen;
    TableView *m_calls;
};

} // namespace cpt
