#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cpt::record {

/// Holds the parts of a function's name, as a user types it or as a symbol has it.
struct FunctionName {
    /// Says how well a typed name fits a function. The best comes first.
    enum class Fit : std::uint8_t {
        Whole,
        OtherSpelling, ///< The parameters are the same but for `const` and their scopes.
        InScope,       ///< The typed name leaves out namespaces or classes.
        InScopeOtherSpelling,
        None
    };

    std::string scoped;     ///< Such as "motor::Filter<float>::run", with no return type.
    std::string parameters; ///< Such as "(int) const". C has none.
    std::string suffix;     ///< The compiler's mark of a copy, such as ".constprop.0".

    static FunctionName typed(std::string_view text);
    static FunctionName ofSymbol(const std::string &symbol);

    /// Says how well this typed name fits `function`. It may leave out any template arguments.
    Fit fitTo(const FunctionName &function) const;

    /// Returns the function's name in as much detail as this typed name has.
    std::string spell(const FunctionName &function) const;

    /// Returns text that the symbol of every function that fits this typed name contains.
    std::string keyword() const;
};

} // namespace cpt::record
