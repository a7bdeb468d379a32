#pragma once

#include "model/core/failure.h"
#include "model/core/problems.h"

// These functions give plain text in UTF-8 and need no Qt, so counterpoint-record has them too.
// The text may quote a capture.

/// Gives a class a tr() that returns UTF-8. lupdate is told to treat this as Qt's own macro.
#define CPT_DECLARE_TR(Context)                                                                    \
public:                                                                                            \
    static std::string tr(const char *english)                                                     \
    {                                                                                              \
        return cpt::text::translated(#Context, english);                                           \
    }

namespace cpt::text {

/// messages.cpp defines these two for the user's language, and counterpoint-record for English.
std::string translated(const char *context, const char *english);
std::string amountInUtf8(std::int64_t value);

/// These put the model's codes into words: the cause, the place and the remedy.
std::string describeInUtf8(const Problem &problem);
std::string describeFailure(const Failure &failure);

/// Describes whatever exception is being handled.
std::string describeCurrentExceptionInUtf8();

/// Returns the line that a command prints for a problem, with its severity, code and count.
std::string noticeOf(const Problem &problem);

/// Fills %1 to %9 in one pass, so that no argument is taken for a marker.
std::string fillIn(std::string_view pattern, const std::vector<std::string> &arguments);

} // namespace cpt::text
