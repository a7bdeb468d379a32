#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace cpt {

/// Says why an operation failed. error_codes.h lists the codes.
enum class ErrorCode : std::uint8_t;

/// This is the only exception that leaves the model and the decoders. The Qt layers catch it at the
/// edge of an operation, and put it into words.
class Failure : public std::exception {
public:
    explicit Failure(ErrorCode code, std::vector<std::string> arguments = {})
        : m_code(code), m_arguments(std::move(arguments))
    {
    }

    ErrorCode code() const { return m_code; }
    const std::vector<std::string> &arguments() const { return m_arguments; }
    const char *what() const noexcept override { return "cpt::Failure"; }

private:
    ErrorCode m_code;
    std::vector<std::string> m_arguments;
};

} // namespace cpt
