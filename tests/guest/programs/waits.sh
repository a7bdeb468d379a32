#!/bin/sh
# Records `waits` in the guest, for tests/kernels/linux/waits.*.
events=""
for event in sched_switch sched_waking sched_wakeup sched_wakeup_new sched_pi_setprio task_newtask; do
    events="$events -e $event"
done
for call in futex clock_nanosleep read write ppoll mq_timedsend mq_timedreceive wait4; do
    events="$events -e sys_enter_$call -e sys_exit_$call"
done
# shellcheck disable=SC2086
trace-cmd start -C mono -b 8000 $events
waits waits.log
trace-cmd stop
cat /sys/kernel/tracing/trace >waits.txt
