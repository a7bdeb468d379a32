/* SPDX-License-Identifier: MIT */
/* These macros replace a call that is compiled out. The call is type-checked, but neither it nor
 * its arguments are evaluated. */
#ifndef COUNTERPOINT_UNEVALUATED_H
#define COUNTERPOINT_UNEVALUATED_H

#define CPT_NOTHING(call) (0 ? (call) : (void)0)

#if defined(__GNUC__) /* This form lets callers ignore the result without a warning. */
#define CPT_ANSWER(call, answer) __extension__({ 0 ? (call) : (answer); })
#else
#define CPT_ANSWER(call, answer) (0 ? (call) : (answer))
#endif

#endif
