#define barrier_isync_fence_full() ((void)0)
