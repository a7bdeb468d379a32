#define SYS_INIT(function, level, priority) int (*const zephyr_post_kernel)(void) = (function)
