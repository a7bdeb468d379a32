#include "app/record/linux/calls.h"

#include <unordered_map>
#include <vector>

#include <sys/syscall.h>

namespace cpt::record {
namespace {

/// A variant with 64-bit times goes by the plain name, as it does in the kernel's own events.
std::vector<KnownCall> knownCalls()
{
    using enum CallClass;
    // clang-format off
    return {
        {SYS_futex, Always, "futex", "uaddr op val utime uaddr2 val3"},
        {SYS_nanosleep, Always, "nanosleep", "rqtp rmtp"},
        {SYS_clock_nanosleep, Always, "clock_nanosleep", "which_clock flags rqtp rmtp"},
        {SYS_restart_syscall, Always, "restart_syscall", ""},
        {SYS_timerfd_create, Always, "timerfd_create", "clockid flags"},
        {SYS_timerfd_settime, Always, "timerfd_settime", "ufd flags utmr otmr"},
        {SYS_timer_settime, Always, "timer_settime", "timer_id flags new_setting old_setting"},
        {SYS_setitimer, Always, "setitimer", "which value ovalue"},
        {SYS_rt_sigtimedwait, Always, "rt_sigtimedwait", "uthese uinfo uts sigsetsize"},
        {SYS_rt_sigsuspend, Always, "rt_sigsuspend", "unewset sigsetsize"},
        {SYS_sched_yield, Always, "sched_yield", ""},
        {SYS_sched_setattr, Always, "sched_setattr", "pid uattr flags"},
        {SYS_sched_setscheduler, Always, "sched_setscheduler", "pid policy param"},
        {SYS_sched_setparam, Always, "sched_setparam", "pid param"},
        {SYS_read, Read, "read", "fd buf count"},
        {SYS_readv, Read, "readv", "fd vec vlen"},
        {SYS_recvfrom, Read, "recvfrom", "fd ubuf size flags addr addr_len"},
        {SYS_recvmsg, Read, "recvmsg", "fd msg flags"},
        {SYS_recvmmsg, Read, "recvmmsg", "fd mmsg vlen flags timeout"},
        {SYS_mq_timedreceive, Read, "mq_timedreceive", "mqdes u_msg_ptr msg_len u_msg_prio u_abs_timeout"},
        {SYS_write, Write, "write", "fd buf count"},
        {SYS_writev, Write, "writev", "fd vec vlen"},
        {SYS_sendto, Write, "sendto", "fd buff len flags addr addr_len"},
        {SYS_sendmsg, Write, "sendmsg", "fd msg flags"},
        {SYS_sendmmsg, Write, "sendmmsg", "fd mmsg vlen flags"},
        {SYS_mq_timedsend, Write, "mq_timedsend", "mqdes u_msg_ptr msg_len msg_prio u_abs_timeout"},
        {SYS_ppoll, Poll, "ppoll", "ufds nfds tsp sigmask sigsetsize"},
        {SYS_pselect6, Poll, "pselect6", "n inp outp exp tsp sig"},
        {SYS_epoll_pwait, Poll, "epoll_pwait", "epfd events maxevents timeout sigmask sigsetsize"},
        {SYS_close, Close, "close", "fd"},
        {SYS_exit, Exit, "exit", "error_code"},
        {SYS_exit_group, ExitAll, "exit_group", "error_code"},
        {SYS_ioctl, Other, "ioctl", "fd cmd arg"},
        {SYS_pread64, Other, "pread64", "fd buf count"},
        {SYS_pwrite64, Other, "pwrite64", "fd buf count"},
        {SYS_fsync, Other, "fsync", "fd"},
        {SYS_fdatasync, Other, "fdatasync", "fd"},
        {SYS_flock, Other, "flock", "fd cmd"},
        {SYS_openat, Other, "openat", "dfd filename flags mode"},
        {SYS_accept4, Other, "accept4", "fd"},
        {SYS_connect, Other, "connect", "fd"},
        {SYS_wait4, Other, "wait4", "upid stat_addr options ru"},
        {SYS_waitid, Other, "waitid", "which upid infop options"},
        {SYS_io_getevents, Other, "io_getevents", "ctx_id min_nr nr events timeout"},
        {SYS_munmap, Other, "munmap", "addr len"},
        {SYS_mprotect, Other, "mprotect", "start len prot"},
        {SYS_madvise, Other, "madvise", "start len_in behavior"},
        {SYS_msync, Other, "msync", "start len flags"},
        {SYS_mlockall, Other, "mlockall", "flags"},
        {SYS_brk, Other, "brk", "brk"},
        {SYS_clone, Other, "clone", "clone_flags"},
        {SYS_execve, Other, "execve", "filename argv envp"},
        {SYS_kill, Other, "kill", "pid sig"},
        {SYS_tgkill, Other, "tgkill", "tgid pid sig"},
        {SYS_sched_setaffinity, Other, "sched_setaffinity", "pid len user_mask_ptr"},
#ifdef SYS_futex_time64
        {SYS_futex_time64, Always, "futex", "uaddr op val utime uaddr2 val3"},
        {SYS_clock_nanosleep_time64, Always, "clock_nanosleep", "which_clock flags rqtp rmtp"},
        {SYS_timerfd_settime64, Always, "timerfd_settime", "ufd flags utmr otmr"},
        {SYS_timer_settime64, Always, "timer_settime", "timer_id flags new_setting old_setting"},
        {SYS_rt_sigtimedwait_time64, Always, "rt_sigtimedwait", "uthese uinfo uts sigsetsize"},
        {SYS_recvmmsg_time64, Read, "recvmmsg", "fd mmsg vlen flags timeout"},
        {SYS_mq_timedreceive_time64, Read, "mq_timedreceive", "mqdes u_msg_ptr msg_len u_msg_prio u_abs_timeout"},
        {SYS_mq_timedsend_time64, Write, "mq_timedsend", "mqdes u_msg_ptr msg_len msg_prio u_abs_timeout"},
        {SYS_ppoll_time64, Poll, "ppoll", "ufds nfds tsp sigmask sigsetsize"},
        {SYS_pselect6_time64, Poll, "pselect6", "n inp outp exp tsp sig"},
#endif
#ifdef SYS_futex_waitv
        {SYS_futex_waitv, Always, "futex_waitv", "waiters nr_futexes flags timeout clockid"},
#endif
#ifdef SYS_poll
        {SYS_pause, Always, "pause", ""},
        {SYS_poll, Poll, "poll", "ufds nfds timeout_msecs"},
        {SYS_epoll_wait, Poll, "epoll_wait", "epfd events maxevents timeout"},
#endif
#ifdef SYS_recv
        {SYS_recv, Read, "recvfrom", "fd ubuf size flags"},
        {SYS_send, Write, "sendto", "fd buff len flags"},
#endif
#ifdef SYS_select
        {SYS_select, Poll, "select", "n inp outp exp tvp"},
#endif
#ifdef SYS__newselect
        {SYS__newselect, Poll, "select", "n inp outp exp tvp"},
#endif
#ifdef SYS_epoll_pwait2
        {SYS_epoll_pwait2, Poll, "epoll_pwait2", "epfd events maxevents timeout sigmask sigsetsize"},
#endif
#ifdef SYS_accept
        {SYS_accept, Other, "accept", "fd"},
#endif
#ifdef SYS_msgrcv
        {SYS_msgrcv, Other, "msgrcv", "msqid msgp msgsz msgtyp msgflg"},
        {SYS_msgsnd, Other, "msgsnd", "msqid msgp msgsz msgflg"},
#endif
#ifdef SYS_semop
        {SYS_semop, Other, "semop", "semid tsops nsops"},
#endif
#ifdef SYS_semtimedop
        {SYS_semtimedop, Other, "semtimedop", "semid tsops nsops timeout"},
#endif
#ifdef SYS_io_uring_enter
        {SYS_io_uring_enter, Other, "io_uring_enter", "fd to_submit min_complete flags"},
#endif
#ifdef SYS_mmap
        {SYS_mmap, Other, "mmap", "addr len prot flags"},
#endif
#ifdef SYS_mmap2
        {SYS_mmap2, Other, "mmap2", "addr len prot flags"},
#endif
#ifdef SYS_clone3
        {SYS_clone3, Other, "clone3", "uargs size"},
#endif
    };
    // clang-format on
}

} // namespace

const KnownCall &callNumbered(std::uint64_t number)
{
    static const KnownCall unknown;
    static const auto calls = [] {
        std::unordered_map<std::uint64_t, KnownCall> byNumber;
        for (const KnownCall &call : knownCalls())
            byNumber[static_cast<std::uint64_t>(call.number)] = call;
        return byNumber;
    }();
    const auto call = calls.find(number);
    return call == calls.end() ? unknown : call->second;
}

} // namespace cpt::record
