# Records each habit of habits.c in the guest, with ftrace on its default clock. The results are the
# files HABIT.txt and HABIT.log, which tests/kernels/linux/habits/ keeps. Its `two-cpus` is
# `absolute+bare` from a guest with two CPUs, and `recorded` is `absolute main clean` under
# counterpoint-record.
tracing=/sys/kernel/tracing
echo 4000 >$tracing/buffer_size_kb
echo 1 >$tracing/options/record-tgid
echo 0 >$tracing/tracing_on
for event in sched_switch sched_waking sched_wakeup_new irq_handler_entry irq_handler_exit \
    hrtimer_start hrtimer_expire_entry; do
    echo $event >>$tracing/set_event
done
for call in clock_nanosleep futex read write ppoll epoll_pwait rt_sigtimedwait timerfd_settime \
    timer_settime sched_yield exit exit_group; do
    echo "sys_enter_$call sys_exit_$call" >>$tracing/set_event
done

record() {
    name=$(echo "$*" | tr ' ' +)
    : >$tracing/trace
    echo 1 >$tracing/tracing_on
    habits "$name.log" "$@"
    echo 0 >$tracing/tracing_on
    cat $tracing/trace >"$name.txt"
}

for habit in absolute realtime slack two-sleeps skip no-sleep relative condition timerfd poll epoll \
    one-shot signal deadline; do
    record $habit
done
record no-sleep markers
record absolute main
record absolute main clean

# These have only the scheduler's events, and then system calls only by their numbers.
echo sched_switch sched_waking sched_wakeup_new >$tracing/set_event
record absolute bare
echo 'raw_syscalls:*' >>$tracing/set_event
record absolute raw
