/* SPDX-License-Identifier: MIT */
/* Functions return these error codes negated. The agent has no libc, so it cannot use errno.h. The
 * values match newlib's and Zephyr's. */
#ifndef COUNTERPOINT_ERRORS_H
#define COUNTERPOINT_ERRORS_H

#define CPT_ENOENT 2
#define CPT_EIO 5
#define CPT_EBUSY 16
#define CPT_EEXIST 17
#define CPT_EINVAL 22
#define CPT_ENOSPC 28
#define CPT_ENOTSUP 134

#endif
