#include "model/text/net_wording.h"

#include "model/analysis/timing/net_times.h"
#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QStringList>

namespace cpt::text {
namespace {

class NetWording {
    Q_DECLARE_TR_FUNCTIONS(NetWording)
};

} // namespace

QString netNotice(const Capture &capture)
{
    if (!showsNetTimes(capture))
        return {};
    return (NetWording::tr("CET is net of the OS's overhead; all other figures are as measured.")
            + u' ' + ruleCaveats(capture))
        .trimmed();
}

QString ruleCaveats(const Capture &capture)
{
    if (!hasOverheadRules(capture))
        return NetWording::tr("No overhead rule applies, so all times are as measured.");

    const OverheadRules &overheads = settingsOf(capture).overheads;
    QStringList sentences;
    const auto add = [&](RuleUse use, const QString &sentence) {
        QStringList types;
        for (const auto &[type, rule] : overheads.rules) {
            if (overheads.useOf(type, capture) == use)
                types << from(kOverheadTypeNames[indexOf(type)]);
        }
        if (!types.empty())
            sentences << sentence.arg(types.join(QStringLiteral(", ")));
    };
    add(RuleUse::NoEvents, NetWording::tr("Not applied, as the capture has no such events: %1."));
    add(RuleUse::NoCategory,
        NetWording::tr("Not applied, as the config gives no ISR that category: %1."));
    add(RuleUse::Partly, NetWording::tr("Not applied to ISRs with no category in the config: %1."));
    if (capture.timeBase == TimeBase::Ticks)
        sentences << NetWording::tr("The clock's rate is unknown, so the rules take a tick for a "
                                    "nanosecond.");
    return sentences.join(u' ');
}

} // namespace cpt::text
