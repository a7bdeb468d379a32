#include "app/report/sections.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/profile_tables.h"
#include "model/text/numbers.h"
#include "model/text/profile_words.h"
#include "widgets/profile/flames.h"

#include <QGuiApplication>

namespace cpt::report {
namespace {

constexpr int kFlameWidth = 1000;
constexpr int kRowHeight = 22;
constexpr int kMostFlameRows = 24;
constexpr std::size_t kMostFunctions = 15;
constexpr std::size_t kMostEvents = 3;

struct ProfileSection {
    Q_DECLARE_TR_FUNCTIONS(ProfileSection)
};

/// Returns false, adding nothing, for an empty profile.
bool addFlames(Draft &draft, const QString &title, const Profile &profile)
{
    if (profile.total() == 0)
        return false;
    const Flames flames(profile, 0, kFlameWidth, kRowHeight, kMostFlameRows);
    const auto paint = [flames, profile,
                        capture = draft.store().sharedCapture()](QPainter &painter) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(13);
        font.setHintingPreference(QFont::PreferNoHinting);
        painter.setFont(font);
        flames.paint(painter, profile, *capture, Theme::light().in(*capture));
    };
    QString caption =
        ProfileSection::tr("Each box lies under its caller, and its width is its share. %1")
            .arg(text::profileBasis(profile, draft.capture()));
    if (profile.inKernel > 0U)
        caption += u' ' + ProfileSection::tr("The kernel's functions are grey.");
    draft.add(doc::Heading{title});
    draft.add(doc::Picture{{kFlameWidth, qCeil(flames.height())}, paint, caption});
    return true;
}

void addTables(Draft &draft, const Profile &profile)
{
    std::vector<FunctionWeights> functions = hotFunctions(profile);
    const std::size_t all = functions.size();
    functions.resize(std::min(all, kMostFunctions));
    draft.addTable(functionsTable(profile, functions));
    if (all > kMostFunctions)
        draft.addNote(
            ProfileSection::tr("These are %1 of %2 functions. \"counterpoint profile\" lists all.")
                .arg(kMostFunctions)
                .arg(all));

    const auto hottest = std::ranges::find_if(functions, [&](const FunctionWeights &each) {
        return !profile.functions[each.function].isThread;
    });
    if (hottest == functions.end())
        return;
    std::vector<CallRelation> relatives = relativesOf(profile, hottest->function);
    relatives.resize(std::min(relatives.size(), kMostFunctions));
    draft.addText(ProfileSection::tr("The main callers and callees of %1:")
                      .arg(text::from(profile.functions[hottest->function].label)));
    draft.addTable(relativesTable(profile, relatives));
}

} // namespace

void addProfile(Draft &draft)
{
    std::vector<ProfileWeight> weights = profileWeights(draft.store());
    std::erase_if(weights,
                  [](const ProfileWeight &weight) { return weight.counter != CounterId::None; });
    weights.resize(std::min(weights.size(), kMostEvents));
    for (const ProfileWeight &weight : weights) {
        const Profile profile = buildProfile(draft.store(), weight, {.range = draft.range()});
        if (addFlames(draft, text::weightName(weight, draft.capture()), profile))
            addTables(draft, profile);
    }

    const EntityId latest = draft.ranking().empty() ? EntityId::None : draft.ranking().front();
    const Explanation *worst =
        latest != EntityId::None && draft.isLate(latest) ? draft.worstJobOf(latest) : nullptr;
    if (worst && !weights.empty())
        addFlames(draft,
                  ProfileSection::tr("The worst job of %1")
                      .arg(text::from(entityLabels(draft.capture())[latest])),
                  buildProfile(draft.store(), weights.front(), ProfileScope::of(worst->job)));
}

} // namespace cpt::report
