/* Control does three times as much work in solve(), under plan_route(), as in checksum(), under
 * send_report(). Sensor preempts Control, and Control preempts Logger. */
#include "kernel/kernel.h"
#include "sampled.h"

/* The functions are not static, and differ, so that the compiler neither clones nor merges them. */
#define APART __attribute__((noinline))

/* Placed after a call, this prevents a tail call. */
#define STAY() __asm__ volatile("")

#define SPIN(turns, tag)                                                                           \
    for (uint32_t turn = (turns); turn != 0; --turn)                                               \
    __asm__ volatile("nop /* " #tag " */\n\tnop\n\tnop")

/* The amounts vary, so that the work does not keep step with the samples. */
APART uint32_t next_amount(void)
{
    static uint32_t state = 1;

    state = state * 1664525u + 1013904223u;
    return 2000u + (state >> 20);
}

/* This is a leaf function, so only the link register identifies its caller. */
APART void solve(uint32_t turns)
{
    SPIN(turns, solve);
}

APART void seed_checksum(void)
{
    STAY();
}

/* This is not a leaf function. While it spins, the link register is stale from its call. */
APART void checksum(uint32_t turns)
{
    seed_checksum();
    SPIN(turns, checksum);
}

APART void plan_route(uint32_t amount)
{
    solve(3 * amount);
    STAY();
}

APART void send_report(uint32_t amount)
{
    checksum(amount);
    STAY();
}

APART void control_job(void)
{
    for (int round = 0; round < 26; ++round) {
        const uint32_t amount = next_amount();
        plan_route(amount);
        send_report(amount);
    }
}

APART void convolve(uint32_t turns)
{
    SPIN(turns, convolve);
}

APART void low_pass(uint32_t amount)
{
    convolve(3 * amount);
    SPIN(amount, low_pass);
}

APART void calibrate(uint32_t amount)
{
    convolve(amount);
    SPIN(amount, calibrate);
}

APART void read_sensors(uint32_t amount)
{
    low_pass(amount);
    calibrate(amount);
    STAY();
}

APART void sensor_job(void)
{
    read_sensors(next_amount());
    STAY();
}

APART void format_number(uint32_t turns)
{
    SPIN(turns, format_number);
}

APART void format_line(uint32_t amount)
{
    format_number(2 * amount);
    SPIN(amount, format_line);
}

APART void compress(uint32_t amount)
{
    SPIN(2 * amount, compress);
    checksum(amount);
    STAY();
}

APART void logger_job(void)
{
    for (int line = 0; line < 8; ++line) {
        format_line(next_amount());
        compress(next_amount());
    }
}

bool add_sampled_tasks(void)
{
    static const struct task_config sensor = {
        .name = "Sensor", .job = sensor_job, .priority = 3, .period = 2, .deadline = 2};
    static const struct task_config control = {
        .name = "Control", .job = control_job, .priority = 2, .period = 8, .deadline = 8};
    static const struct task_config logger = {
        .name = "Logger", .job = logger_job, .priority = 1, .period = 16, .deadline = 16};

    return kernel_add_task(&sensor) && kernel_add_task(&control) && kernel_add_task(&logger);
}
