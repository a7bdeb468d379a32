#pragma once

// With PREEMPT_RT, closing an event takes a grace period of RCU, which is some tens of
// milliseconds. There may be thousands of events, so they are closed side by side.
namespace cpt::record {

int closeInBackground(int descriptor);

/// Its destructor waits until all that was given to closeInBackground() is closed.
class ClosingScope {
public:
    ClosingScope() = default;
    ~ClosingScope();
    ClosingScope(const ClosingScope &) = delete;
    ClosingScope &operator=(const ClosingScope &) = delete;
};

} // namespace cpt::record
