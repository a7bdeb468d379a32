#pragma once

#include <utility>

#include <unistd.h>

namespace cpt::record {

/// Owns a file descriptor, and closes it on destruction.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number, int (*closer)(int) = close) : m_number(number), m_close(closer)
    {
    }
    Descriptor(Descriptor &&other) noexcept
        : m_number(std::exchange(other.m_number, -1)), m_close(other.m_close)
    {
    }
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        std::swap(m_close, other.m_close);
        return *this;
    }
    ~Descriptor()
    {
        if (m_number >= 0)
            m_close(m_number);
    }

    int get() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number = -1;
    int (*m_close)(int) = close;
};

} // namespace cpt::record
