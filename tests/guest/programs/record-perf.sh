# Makes the recordings perf-*.xz of tests/kernels/linux. Copy it as run.sh into a folder that also
# has the programs `loop` and `probed_calls`, and boot the guest there with one CPU and with two.
# shellcheck shell=sh
cp loop probed_calls /tmp
cd /tmp || exit
cpus=$(nproc)
script() {
    perf script --ns --show-task-events --show-switch-events --show-lost-events >"/work/$1"
}

perf sched record -q -m 1024 -k mono ./loop loop.csv
script "perf-sched-$cpus.txt"
perf sched timehist --state >"/work/perf-sched-$cpus.timehist"
[ "$cpus" = 1 ] || exit 0

probes=
for function in recurse head tail preempted escape; do
    perf probe -q -x ./probed_calls "$function"
    perf probe -q -x ./probed_calls "$function%return"
    probes="$probes -e probe_probed_calls:$function -e probe_probed_calls:${function}__return"
done
# shellcheck disable=SC2086
perf record -q -k mono --switch-events -e sched:sched_switch -e sched:sched_waking $probes ./probed_calls
script perf-probes.txt
trace-cmd start -C mono -e probe_probed_calls -e sched_switch -e sched_waking
./probed_calls
trace-cmd stop
cat /sys/kernel/tracing/trace >/work/perf-probes.ftrace
