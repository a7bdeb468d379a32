#!/bin/sh
# Records the files tracer-* of tests/kernels/linux/, which are then packed with xz. Copy it to
# FOLDER/run.sh, and run `tests/guest/boot FOLDER 2`.
tracing=/sys/kernel/tracing
cd /tmp || exit
# The kernel's symbols would make up most of each trace.dat.
touch none
mount --bind none /proc/kallsyms

# Runs a tracer twice: for the kernel's own text, and for a trace.dat and trace-cmd's print of it.
record() {
    tracer=$1
    shift
    echo 1 >$tracing/events/osnoise/enable
    echo "$tracer" >$tracing/current_tracer
    echo 1 >$tracing/tracing_on
    "$@"
    echo 0 >$tracing/tracing_on
    cat $tracing/trace >"tracer-$tracer.txt"
    trace-cmd record -d -p "$tracer" -e osnoise -o "tracer-$tracer.dat" "$@"
    trace-cmd report -t "tracer-$tracer.dat" >"tracer-$tracer.report.txt"
    echo nop >$tracing/current_tracer
}

echo 0 >$tracing/options/function-trace
record wakeup_rt sleep 0.02
record timerlat sleep 0.01
echo 1 >$tracing/tracing_thresh
echo 5000 >$tracing/osnoise/runtime_us
echo 5000 >$tracing/osnoise/period_us
record osnoise sleep 0.02
echo 5000 >$tracing/hwlat_detector/width
echo 10000 >$tracing/hwlat_detector/window
record hwlat sleep 0.1
cp tracer-* /work
