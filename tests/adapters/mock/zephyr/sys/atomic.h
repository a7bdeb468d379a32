typedef void *atomic_ptr_t;

#define atomic_ptr_get(target) (*(target))
#define atomic_ptr_cas(target, expected, value)                                                    \
    __sync_bool_compare_and_swap(target, expected, value)
