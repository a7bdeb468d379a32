#include "app/cli/terminal.h"
#include "app/record/summary_words.h"

namespace cpt::cli {

ExitStatus runRecord(const Invocation &invocation)
{
    const record::Request &request = invocation.recording;
    for (const std::string &line :
         record::summaryLines(request, record::recordCommand(request), record::Place::Desktop))
        printNotice(QString::fromStdString(line));
    return Done;
}

} // namespace cpt::cli
