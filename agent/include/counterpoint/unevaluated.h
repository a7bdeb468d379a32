/* SPDX-License-Identifier: MIT */
/* What a call becomes when it is compiled out: it is type-checked, but neither it nor its arguments
 * are run. */
#ifndef COUNTERPOINT_UNEVALUATED_H
#define COUNTERPOINT_UNEVALUATED_H

#define CPT_NOTHING(call) (0 ? (call) : (void)0)

#if defined(__GNUC__) /* in this form the answer may be ignored without a warning */
#define CPT_ANSWER(call, answer) __extension__({ 0 ? (call) : (answer); })
#else
#define CPT_ANSWER(call, answer) (0 ? (call) : (answer))
#endif

#endif
