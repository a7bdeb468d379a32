/* SPDX-License-Identifier: MIT */
/* Functions return these negated. The agent has no libc, so it cannot ask errno.h; the values are
 * newlib's and Zephyr's. */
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
