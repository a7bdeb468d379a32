#include "app/session/progress_words.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct ProgressWords {
    Q_DECLARE_TR_FUNCTIONS(ProgressWords)
};

} // namespace

QString timeLeftWords(std::optional<std::chrono::seconds> left)
{
    using namespace std::chrono;
    if (!left)
        return {};
    return *left < minutes(2)
        ? ProgressWords::tr("about %1 s left").arg(left->count())
        : ProgressWords::tr("about %1 min left").arg(round<minutes>(*left).count());
}

std::function<void(double)> thinnedOut(std::function<void(double)> listener)
{
    return [listener = std::move(listener), last = -1](double fraction) mutable {
        if (const int step = static_cast<int>(1000 * fraction); step != std::exchange(last, step))
            listener(fraction);
    };
}

} // namespace cpt
