#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace cpt {

/// Why a job could not be done. error_codes.h lists them.
enum class ErrorCode : std::uint8_t;

/// The one exception that leaves the model and the decoders. It is caught at the edge of a job,
/// where the Qt layers put it into words.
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
