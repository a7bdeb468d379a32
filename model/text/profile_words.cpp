#include "model/text/profile_words.h"

#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

#include <cmath>

namespace cpt::text {
namespace {

struct ProfileWords {
    Q_DECLARE_TR_FUNCTIONS(ProfileWords)
};

} // namespace

QString weightName(const ProfileWeight &weight, const Capture &capture)
{
    if (weight.isTime())
        return ProfileWords::tr("Time in runnables");
    if (!weight.isSampled())
        return ProfileWords::tr("%1 in runnables").arg(from(weight.name));
    const QString event = from(capture.channels[weight.samples].sampledEvent());
    return weight.counter == CounterId::None
        ? ProfileWords::tr("Samples of %1").arg(event)
        : ProfileWords::tr("%1 between samples of %2").arg(from(weight.name), event);
}

QString weighed(std::uint64_t amount, const Profile &profile, const Capture &capture)
{
    if (profile.weighsTime())
        return duration(Duration(amount), capture.timeBase);
    const QString number = count({amount, profile.quality});
    return profile.countsSamples ? ProfileWords::tr("%1 samples").arg(number)
                                 : number + u' ' + from(profile.weight.name);
}

QString profileBasis(const Profile &profile, const Capture &capture)
{
    QString words;
    if (profile.total() == 0) {
        words = profile.weight.isSampled() && profile.samples == 0
            ? ProfileWords::tr("No sample lies here.")
            : ProfileWords::tr("Nothing was counted here.");
    } else if (!profile.weight.isSampled()) {
        words = ProfileWords::tr("%1 in all, measured at each runnable's entry and exit.")
                    .arg(weighed(profile.total(), profile, capture));
    } else {
        // The margin is two standard errors for a share of one half, which is the least certain.
        const double margin = 1 / std::sqrt(static_cast<double>(profile.samples - profile.leftOut));
        words = ProfileWords::tr("Estimated from %1 samples, so shares are uncertain by about %2.")
                    .arg(amount(profile.samples - profile.leftOut), percent(margin));
        if (!profile.countsSamples)
            words += u' '
                + ProfileWords::tr("They stand for %1.")
                      .arg(weighed(profile.total(), profile, capture));
    }
    if (profile.omitsKernel)
        words += u' ' + ProfileWords::tr("The kernel was not sampled.");
    else if (const std::optional<double> share = profile.kernelShare())
        words += u' ' + ProfileWords::tr("The kernel's share is %1.").arg(percent(*share));
    if (profile.leftOut > 0)
        words += u' '
            + ProfileWords::tr("Left out for want of a reading: %1.").arg(amount(profile.leftOut));
    return words;
}

QString nodeName(const Profile &profile, std::size_t node)
{
    return node == 0 ? ProfileWords::tr("All")
                     : term({"function"}, profile.functions[profile.nodes[node].function].label);
}

} // namespace cpt::text
