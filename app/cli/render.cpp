#include "app/cli/terminal.h"
#include "app/session/saved_layouts.h"
#include "model/analysis/checks/statistics.h"
#include "model/platform/destination.h"
#include "widgets/timeline/picture.h"

#include <QCoreApplication>

namespace cpt::cli {

namespace {

struct Render {
    Q_DECLARE_TR_FUNCTIONS(Render)
};

} // namespace

void runRender(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    prepareToShow(open.store(), invocation.origin);

    TimelinePicture::Options options{.range = invocation.range,
                                     .settings = loadLayout(open.capture())};
    if (options.settings)
        printNotice(Render::tr("The lanes are laid out as they last were in the window."));
    if (invocation.theme == Scheme::Dark)
        options.theme = Theme::dark();
    if (invocation.size) {
        options.width = invocation.size->width();
        options.height = invocation.size->height();
    }
    const Statistics statistics = computeStatistics(open.store(), invocation.range, Detail::Brief);
    const TimelinePicture picture(open.store(), statistics, options);
    const bool vector = hasExtension(invocation.output, ".svg");
    writeFile(invocation.output, vector ? picture.toSvg() : picture.toPng());

    if (const std::size_t omitted = picture.lanesLeftOut())
        printNotice(Render::tr("%Ln lane(s) did not fit. Give a taller --size.", nullptr,
                               static_cast<int>(omitted)));
}

} // namespace cpt::cli
