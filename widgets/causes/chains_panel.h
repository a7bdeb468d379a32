#pragma once

#include "model/analysis/explain/chain_explanation.h"
#include "widgets/panels/panel.h"

class QPushButton;
class QTabWidget;

namespace cpt {

class ChainSuggestions;
class ChartView;
class Picker;
class ProseLabel;

/// Shows a chain's figures, and one of its instances hop by hop. Without a chain, it suggests some.
class ChainsPanel final : public Panel {
    Q_OBJECT

public:
    ChainsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    /// Chooses the chain and the figure of a check, and draws the longest instance.
    void showWorst(const Check &check);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Topic : int { Measuring, Suggesting, Explaining };
    using Chains = std::shared_ptr<const std::vector<ChainResult>>;

    void followCapture(const CaptureChange &change) override;
    void arrange();
    void invalidate();
    void refresh();
    void presentChains(Chains chains);
    void presentChain(bool choosesMetric);
    void presentSuggestions();
    void chooseInstance(std::size_t place);
    void present(const ChainExplanation &explanation);
    void draw();
    void follow(const Link &link);

    /// Returns null while the suggestions show.
    const ChainResult *chain() const;
    ChainMetric metric() const;

    Chains m_chains;
    bool m_isStale = true;
    bool m_draws = false; ///< Whether the user asked for the instance that is being explained.
    QString m_wanted;     ///< The chain to choose once it is measured.
    std::optional<ChainMetric> m_wantedMetric;
    std::shared_ptr<const Trail> m_trail;

    Picker *m_chain;
    Picker *m_metric;
    QPushButton *m_draw;
    QLabel *m_caption;
    ChainSuggestions *m_suggestions;
    QWidget *m_body;
    ChartView *m_chart;
    TableView *m_figures;
    TableView *m_longest;
    ProseLabel *m_headline;
    ProseLabel *m_cause;
    TableView *m_hops;
    QLabel *m_way;
};

} // namespace cpt
