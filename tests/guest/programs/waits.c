/* Threads that wait for each other in many ways, and log what they did.
 *
 *     waits LOG
 *
 * The scenes run one after another, and their threads are named after them. Each line of the log
 * has a thread, what it did, and when that began and ended. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <mqueue.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { US = 1000, SECOND = 1000000000, PAGE = 4096, MESSAGES = 12, MOST_NOTES = 512 };

struct actor {
    const char *name;
    int priority;
    int start_us;
    void (*body)(const struct actor *);
    void *object;
    int length_us;
};

/* A forked process writes to the log too. */
static struct {
    _Atomic int count;
    struct {
        const char *thread, *what;
        long long from, to;
    } notes[MOST_NOTES];
} * book;
static int64_t scene_start;

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec;
}

static struct timespec timespec_of(int64_t ns)
{
    return (struct timespec){(time_t)(ns / SECOND), (long)(ns % SECOND)};
}

static void sleep_until(int us)
{
    const struct timespec time = timespec_of(scene_start + (int64_t)us * US);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

/* The guest's clock counts an instruction as a nanosecond. */
static void work(int us)
{
    for (long rounds = (long)us * US / 2; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
}

static void note(const struct actor *self, const char *what, int64_t from)
{
    const int index = book->count++;
    require(index < MOST_NOTES, "log");
    book->notes[index].thread = self->name;
    book->notes[index].what = what;
    book->notes[index].from = from;
    book->notes[index].to = now();
}

static void *act(void *argument)
{
    const struct actor *self = argument;
    const struct sched_param priority = {.sched_priority = self->priority};
    pthread_setname_np(pthread_self(), self->name);
    require(sched_setscheduler(0, SCHED_FIFO, &priority) == 0, "sched_setscheduler");
    if (self->start_us >= 0)
        sleep_until(self->start_us);
    self->body(self);
    return NULL;
}

static void play(struct actor *actors, size_t count)
{
    pthread_t threads[4];
    scene_start = now() + 2000 * US;
    for (size_t index = 0; index < count; ++index)
        require(pthread_create(&threads[index], NULL, act, &actors[index]) == 0, "thread");
    for (size_t index = 0; index < count; ++index)
        pthread_join(threads[index], NULL);
}

#define PLAY(...)                                                                                  \
    play((struct actor[]){__VA_ARGS__},                                                            \
         sizeof((struct actor[]){__VA_ARGS__}) / sizeof(struct actor))

/* --- Mutexes --- */

static pthread_mutex_t *make_mutex(void *place, int type, int protocol, int robust, int shared)
{
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_settype(&kind, type);
    pthread_mutexattr_setprotocol(&kind, protocol);
    pthread_mutexattr_setrobust(&kind, robust);
    pthread_mutexattr_setpshared(&kind, shared);
    require(place && pthread_mutex_init(place, &kind) == 0, "pthread_mutex_init");
    return place;
}

static pthread_mutex_t *new_mutex(int type, int protocol, int robust)
{
    return make_mutex(malloc(sizeof(pthread_mutex_t)), type, protocol, robust,
                      PTHREAD_PROCESS_PRIVATE);
}

static void lock(const struct actor *self, pthread_mutex_t *mutex)
{
    const int64_t from = now();
    if (pthread_mutex_trylock(mutex) == 0)
        return;
    if (pthread_mutex_lock(mutex) == EOWNERDEAD)
        pthread_mutex_consistent(mutex);
    note(self, "waited", from);
}

static void hold(const struct actor *self)
{
    lock(self, self->object);
    work(self->length_us);
    pthread_mutex_unlock(self->object);
}

static void hold_and_die(const struct actor *self)
{
    lock(self, self->object);
    work(self->length_us);
}

static void hold_both(const struct actor *self)
{
    pthread_mutex_t **mutexes = self->object;
    lock(self, mutexes[0]);
    lock(self, mutexes[1]);
    work(self->length_us);
    pthread_mutex_unlock(mutexes[1]);
    pthread_mutex_unlock(mutexes[0]);
}

static void give_up(const struct actor *self)
{
    const int64_t from = now();
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit = timespec_of((int64_t)limit.tv_sec * SECOND + limit.tv_nsec + self->length_us * US);
    if (pthread_mutex_timedlock(self->object, &limit) == 0)
        pthread_mutex_unlock(self->object);
    else
        note(self, "timed-out", from);
}

static void run(const struct actor *self)
{
    work(self->length_us);
}

/* The two processes have the mutex at different addresses. */
static void share_mutex(void)
{
    const int file = memfd_create("mutex", 0);
    require(file >= 0 && ftruncate(file, PAGE) == 0, "memfd_create");
    void *here = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    void *there = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    require(here != MAP_FAILED && there != MAP_FAILED, "mmap");
    make_mutex(here, PTHREAD_MUTEX_NORMAL, PTHREAD_PRIO_NONE, PTHREAD_MUTEX_STALLED,
               PTHREAD_PROCESS_SHARED);
    scene_start = now() + 5000 * US;
    if (fork() == 0) {
        act(&(struct actor){"shared-low", 10, 0, hold, there, 900});
        _exit(0);
    }
    pthread_t thread;
    struct actor waiter = {"shared-high", 30, 200, hold, here, 100};
    require(pthread_create(&thread, NULL, act, &waiter) == 0, "thread");
    wait(NULL);
    pthread_join(thread, NULL);
}

static void use_mutexes(void)
{
    const int normal = PTHREAD_MUTEX_NORMAL, stalled = PTHREAD_MUTEX_STALLED;
    const int none = PTHREAD_PRIO_NONE, inherit = PTHREAD_PRIO_INHERIT;
    pthread_mutex_t *mutex = new_mutex(PTHREAD_MUTEX_RECURSIVE, none, stalled);
    PLAY({"queue-low", 10, 0, hold, mutex, 1000}, {"queue-mid", 20, 200, hold, mutex, 100},
         {"queue-high", 30, 400, hold, mutex, 500});
    mutex = new_mutex(normal, none, stalled);
    PLAY({"invert-low", 10, 0, hold, mutex, 600}, {"invert-high", 30, 200, hold, mutex, 100},
         {"invert-mid", 20, 400, run, NULL, 1000});
    mutex = new_mutex(normal, none, PTHREAD_MUTEX_ROBUST);
    PLAY({"robust-low", 10, 0, hold_and_die, mutex, 700},
         {"robust-high", 30, 200, hold, mutex, 100});
    mutex = new_mutex(normal, none, stalled);
    PLAY({"timed-low", 10, 0, hold, mutex, 1200}, {"timed-high", 30, 200, give_up, mutex, 400},
         {"timed-mid", 20, 900, hold, mutex, 100});
    pthread_mutex_t *pair[] = {new_mutex(normal, inherit, stalled),
                               new_mutex(normal, inherit, stalled)};
    PLAY({"chain-low", 10, 0, hold, pair[1], 1000}, {"chain-mid", 20, 200, hold_both, pair, 200},
         {"chain-high", 30, 400, hold, pair[0], 100});
    share_mutex();
}

/* --- Futexes that are no mutexes --- */

static void take_semaphore(const struct actor *self)
{
    for (int round = 0; round < 4; ++round)
        sem_wait(self->object);
}

static void post_semaphore(const struct actor *self)
{
    for (int round = 0; round < 4; ++round) {
        sleep_until(round * 300);
        sem_post(self->object);
    }
}

/* The word of a barrier for two threads passes through the value of a contended mutex. */
static void meet(const struct actor *self)
{
    for (int round = 0; round < 4; ++round) {
        work(self->length_us);
        pthread_barrier_wait(self->object);
    }
}

/* This waits as a condition variable of librtpi does: the kernel moves it to a PI mutex. */
static uint32_t requeue_word, requeue_lock;

static void await_requeue(const struct actor *self)
{
    const int64_t from = now();
    require(syscall(SYS_futex, &requeue_word, FUTEX_WAIT_REQUEUE_PI_PRIVATE, 0, NULL, &requeue_lock)
                == 0,
            "FUTEX_WAIT_REQUEUE_PI");
    note(self, "slept", from);
    syscall(SYS_futex, &requeue_lock, FUTEX_UNLOCK_PI_PRIVATE);
}

static void requeue(const struct actor *self)
{
    requeue_lock = (uint32_t)gettid();
    long moved = 0;
    while (moved == 0)
        moved = syscall(SYS_futex, &requeue_word, FUTEX_CMP_REQUEUE_PI_PRIVATE, 1, 0L,
                        &requeue_lock, 0);
    require(moved == 1, "FUTEX_CMP_REQUEUE_PI");
    const int64_t from = now();
    work(self->length_us);
    note(self, "held", from);
    syscall(SYS_futex, &requeue_lock, FUTEX_UNLOCK_PI_PRIVATE);
}

static void use_futexes(void)
{
    static sem_t semaphore;
    static pthread_barrier_t barrier;
    sem_init(&semaphore, 0, 0);
    pthread_barrier_init(&barrier, NULL, 2);
    PLAY({"sem-taker", 30, -1, take_semaphore, &semaphore, 0},
         {"sem-giver", 10, -1, post_semaphore, &semaphore, 0});
    PLAY({"meet-high", 30, 0, meet, &barrier, 50}, {"meet-low", 10, 0, meet, &barrier, 100});
    PLAY({"requeue-high", 30, 0, await_requeue, NULL, 0},
         {"requeue-low", 10, 300, requeue, NULL, 500});
}

/* --- Messages --- */

struct channel {
    int in, out;
    bool is_queue, polls;
};

/* Each message says when it was sent. */
static void send_messages(const struct actor *self)
{
    const struct channel *channel = self->object;
    for (int index = 0; index < MESSAGES; ++index) {
        sleep_until(index * 300);
        const int64_t sent = now();
        require(channel->is_queue ? mq_send(channel->out, (const char *)&sent, sizeof sent, 0) == 0
                                  : write(channel->out, &sent, sizeof sent) == sizeof sent,
                "send");
    }
}

/* The fourth message takes so long that the next ones queue up. */
static void handle_messages(const struct actor *self)
{
    const struct channel *channel = self->object;
    for (int index = 0; index < MESSAGES; ++index) {
        int64_t sent = 0;
        if (channel->polls)
            poll(&(struct pollfd){channel->in, POLLIN, 0}, 1, -1);
        require((channel->is_queue ? mq_receive(channel->in, (char *)&sent, sizeof sent, NULL)
                                   : read(channel->in, &sent, sizeof sent))
                    == sizeof sent,
                "receive");
        work(index == 3 ? 1000 : self->length_us);
        note(self, "handled", sent);
    }
}

static void pass_messages(const char *sender, const char *receiver, struct channel channel)
{
    PLAY({receiver, 20, -1, handle_messages, &channel, 80},
         {sender, 30, -1, send_messages, &channel, 0});
}

static void use_descriptors(void)
{
    int ends[2];
    require(pipe(ends) == 0, "pipe");
    pass_messages("pipe-writer", "pipe-reader", (struct channel){ends[0], ends[1], false, false});
    require(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0, "socketpair");
    pass_messages("sock-writer", "sock-reader", (struct channel){ends[0], ends[1], false, false});
    require(pipe(ends) == 0, "pipe");
    pass_messages("poll-writer", "poll-reader", (struct channel){ends[0], ends[1], false, true});
    const struct mq_attr size = {.mq_maxmsg = 8, .mq_msgsize = sizeof(int64_t)};
    const mqd_t queue = mq_open("/waits", O_RDWR | O_CREAT, 0600, &size);
    require(queue >= 0 && mq_unlink("/waits") == 0, "mq_open");
    pass_messages("mq-writer", "mq-reader", (struct channel){queue, queue, true, false});
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage: waits LOG");
    book = mmap(NULL, sizeof *book, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(book != MAP_FAILED && mlockall(MCL_CURRENT) == 0, "mmap");
    use_mutexes();
    use_futexes();
    use_descriptors();

    FILE *log = fopen(argv[1], "w");
    require(log, argv[1]);
    for (int index = 0; index < book->count; ++index)
        fprintf(log, "%s %s %lld %lld\n", book->notes[index].thread, book->notes[index].what,
                book->notes[index].from, book->notes[index].to);
    return fclose(log) != 0;
}
