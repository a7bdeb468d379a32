#pragma once

#include "model/analysis/chains/suggestions.h"

#include <QScrollArea>

namespace cpt {

/// Offers the chains that a capture shows, each on a card that defines it with one click.
class ChainSuggestions : public QScrollArea {
    Q_OBJECT

public:
    explicit ChainSuggestions(QWidget *parent = nullptr);

    void setSuggestions(const std::vector<ChainSuggestion> &suggestions, const Capture &capture);

signals:
    void chosen(const cpt::ChainRule &rule);
    /// The user wants to name the steps.
    void otherRequested();
};

} // namespace cpt
