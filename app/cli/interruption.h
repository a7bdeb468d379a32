#pragma once

#include "model/core/progress.h"

// Ctrl+C, SIGTERM and SIGHUP stop work in good order, so that temporary files are removed.
namespace cpt::cli {

/// A second Ctrl+C ends the program at once. Under nohup, SIGHUP stays ignored.
void catchInterruptions();

/// The same for a program with an event loop, which is then left.
void quitAtInterruptions();

const Cancellation &interruption();

/// What a shell would give for a program that the signal had ended.
int interruptedStatus();

} // namespace cpt::cli
