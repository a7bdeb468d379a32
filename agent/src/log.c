/* SPDX-License-Identifier: MIT */
/* Records a message's format and arguments. They are gathered before interrupts are masked. */
#include "record.h"

#if CPT_ENABLED && CPT_RECORD_LOGS

#include <stdarg.h>

/* Code that is built without floating-point registers cannot be passed a double. */
#if (defined(__aarch64__) && !defined(__ARM_FP)) || (defined(__x86_64__) && !defined(__SSE2__))
#define TAKES_DOUBLES 0
#else
#define TAKES_DOUBLES 1
#endif

struct message {
    va_list arguments;
    size_t count;
    size_t used;
    uint8_t bytes[CPT_LOG_BYTES];
};

static bool add_number(struct message *message, uint64_t number)
{
    if (message->used + cpt_numbers_bytes(&number, 1) > CPT_LOG_BYTES)
        return false;
    message->used = (size_t)(cpt_put(message->bytes + message->used, number) - message->bytes);
    ++message->count;
    return true;
}

/* Returns false if the text was cut short. It still ends in a 0 if there is room for one. */
static bool add_text(struct message *message, const char *text, size_t most)
{
    size_t at = 0;

    for (; at < most && text[at] != '\0' && message->used + 3 <= CPT_LOG_BYTES; ++at)
        add_number(message, (uint8_t)text[at]);
    return add_number(message, 0) && (at == most || text[at] == '\0');
}

static bool add_signed(struct message *message, long long value)
{
    return add_number(message, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

/* `longs` is the number of times that the type's name has "long" in it. */
static bool add_argument(struct message *message, char conversion, unsigned longs, size_t precision)
{
    switch (conversion) {
    case '%':
        return true;
    case 'd':
    case 'i':
        return add_signed(message,
                          longs == 0       ? va_arg(message->arguments, int)
                              : longs == 1 ? va_arg(message->arguments, long)
                                           : va_arg(message->arguments, long long));
    case 'c':
    case 'o':
    case 'u':
    case 'x':
    case 'X':
        return add_number(message,
                          longs == 0       ? va_arg(message->arguments, unsigned)
                              : longs == 1 ? va_arg(message->arguments, unsigned long)
                                           : va_arg(message->arguments, unsigned long long));
    case 'p':
        return add_number(message, (uintptr_t)va_arg(message->arguments, void *));
    case 's': {
        const char *const text = va_arg(message->arguments, const char *);
        return longs == 0 && add_text(message, text ? text : "(null)", precision);
    }
#if TAKES_DOUBLES
    case 'e':
    case 'E':
    case 'f':
    case 'F':
    case 'g':
    case 'G': {
        union {
            double value;
            uint64_t bits;
        } number;
        number.value = va_arg(message->arguments, double);
        return sizeof number.value == sizeof number.bits && add_number(message, number.bits);
    }
#endif
    default: /* The size of this argument is unknown, so later ones cannot be found. */
        return false;
    }
}

/* Adds the arguments of the conversion that follows a "%". Returns its last letter, or null. */
static const char *add_conversion(struct message *message, const char *at)
{
    size_t precision = SIZE_MAX;
    unsigned longs = 0;

    for (;; ++at) {
        if (*at == '*') {
            const int value = va_arg(message->arguments, int);

            if (!add_signed(message, value))
                return NULL;
            if (at[-1] == '.')
                precision = value < 0 ? SIZE_MAX : (size_t)value;
        } else if (*at == '.') {
            precision = 0;
        } else if (*at >= '0' && *at <= '9') {
            if (precision < CPT_LOG_BYTES)
                precision = 10 * precision + (size_t)(*at - '0');
        } else if (*at == 'l') {
            ++longs;
        } else if (*at == 'j') {
            longs = 2;
        } else if (*at == 'z' || *at == 't') {
            longs = sizeof(size_t) > sizeof(unsigned);
        } else if (*at != 'h' && *at != '-' && *at != '+' && *at != ' ' && *at != '#') {
            return add_argument(message, *at, longs, precision) ? at : NULL;
        }
    }
}

static void record(const struct message *message)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();
    uint8_t *at = core ? cpt_begin_list(core, CPT_TAG_LOG, message->count, message->used) : NULL;

    if (at) {
        /* Volatile keeps the compiler from calling memcpy, which the firmware may not have. */
        const volatile uint8_t *const bytes = message->bytes;

        for (size_t index = 0; index < message->used; ++index)
            *at++ = bytes[index];
        cpt_end_list(core, at);
    }
    if (core && triggered())
        cpt_count_down(core);
    cpt_port_unlock(interrupts);
}

void cpt_log(const char *format, ...)
{
    struct message message;
    const char *at;

    message.count = 0;
    message.used = 0;
    va_start(message.arguments, format);
    at = add_text(&message, format, SIZE_MAX) ? format : NULL;
    while (at && *at != '\0') {
        if (*at == '%')
            at = add_conversion(&message, at + 1);
        if (at)
            ++at;
    }
    va_end(message.arguments);
    record(&message);
}

#endif
