#include "app/report/comparison_section.h"

#include "model/analysis/checks.h"
#include "widgets/text/check_words.h"
#include "widgets/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct ComparisonSection {
    Q_DECLARE_TR_FUNCTIONS(ComparisonSection)
};

} // namespace

Html comparisonSection(const Run &before, const Run &after)
{
    const Comparison comparison = compare(before, after);
    Html section = Html::element(
        "h2", ComparisonSection::tr("Compared with %1").arg(text::from(before.capture->source)));
    section += Html::element("p", text::comparisonSummary(comparison, before, after),
                             allPass(comparison.limits) ? "verdict" : "verdict late");
    for (const ResultTable &table :
         {checkTable(comparison.limits), unmatchedTable(comparison), changeTable(comparison)}) {
        if (!table.rows.empty())
            section += Html::element("figure", Html::table(table, after.capture->timeBase));
    }
    section += Html::element("p", text::rankingNote(), "muted");
    return section;
}

} // namespace cpt
