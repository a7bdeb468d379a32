#pragma once

#include "model/core/progress.h"

// Ctrl+C, SIGTERM and SIGHUP stop work in good order, so that temporary files are removed.
namespace cpt::cli {

/// Catches them. A second Ctrl+C ends the program at once. Under nohup, SIGHUP stays ignored.
void catchInterruptions();

/// Catches the signals as catchInterruptions() does, and leaves the event loop when one arrives.
void quitAtInterruptions();

const Cancellation &interruption();

/// Returns the status that a shell would give if the caught signal had ended the program.
int interruptedStatus();

} // namespace cpt::cli
