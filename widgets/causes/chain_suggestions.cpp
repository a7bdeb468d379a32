#include "widgets/causes/chain_suggestions.h"

#include "model/text/causes/chain_words.h"
#include "model/text/numbers.h"
#include "widgets/panels/card.h"
#include "widgets/panels/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cpt {
namespace {

constexpr int kCardWidth = 900;

} // namespace

ChainSuggestions::ChainSuggestions(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void ChainSuggestions::setSuggestions(const std::vector<ChainSuggestion> &suggestions,
                                      const Capture &capture)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(8, 0, 8, 8);
    column->setSpacing(4);
    const auto add = [&](const QString &title, const QString &description) {
        QPushButton *card = makeCard(title, description, kCardWidth, Qt::Horizontal);
        card->setToolTip(asToolTip(description));
        column->addWidget(card);
        return card;
    };
    for (const ChainSuggestion &suggestion : suggestions) {
        const QString caveat = text::suggestionCaveat(suggestion, capture);
        connect(add(text::from(joinSteps(suggestion.rule.steps)),
                    caveat.isEmpty() ? tr("The capture shows each handover.") : caveat),
                &QPushButton::clicked, this, [this, rule = suggestion.rule] { emit chosen(rule); });
    }
    connect(add(tr("Name the steps…"),
                tr("Any tasks, ISRs or runnables, also with implicit or LET "
                   "communication.")),
            &QPushButton::clicked, this, &ChainSuggestions::otherRequested);
    column->addStretch(1);
    if (QWidget *old = takeWidget())
        old->deleteLater(); // One of its cards may still be in its click.
    setWidget(page);
}

} // namespace cpt
