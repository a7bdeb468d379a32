#include "app/cli/terminal.h"
#include "app/session/agent_sources.h"
#include "app/session/paths.h"

namespace cpt::cli {

void runAgent(const Invocation &invocation)
{
    writeAgentSources(invocation.output);
    printLine(agentWrittenTo(toQString(invocation.output)));
}

} // namespace cpt::cli
