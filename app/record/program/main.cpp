// This is counterpoint-record, the recorder for a target that has no Qt.

#include "app/record/program/flags.h"
#include "app/record/program/run.h"

int main(int argc, char **argv)
try {
    using namespace cpt::record;

    CLI::App app("Records a Linux program, so that Counterpoint can show why it was late.",
                 "counterpoint-record");
    app.set_version_flag("--version", "counterpoint-record " CPT_VERSION);
    Request request;
    addFlags(app, request);
    try {
        app.parse(argc, argv);
        completeRequest(request, {argv, argv + argc});
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : kBadUsageOrInput;
    }
    run(request);
    return 0;
} catch (...) {
    cpt::record::printCurrentException();
    return cpt::record::kBadUsageOrInput;
}
