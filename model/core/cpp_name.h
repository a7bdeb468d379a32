#pragma once

#include <string>
#include <vector>

namespace cpt {

/// Holds a part of a demangled C++ name, as a view into it.
struct NamePart {
    enum Kind {
        Word,       ///< An identifier, an operator, or other text that must stay.
        Scope,      ///< "::"
        Template,   ///< A list of template arguments, with its brackets.
        Parameters, ///< A list of parameters, with its brackets.
        ReturnType,
        Detail ///< A qualifier, an ABI tag, or a namespace that says nothing.
    };

    Kind kind = Word;
    std::string_view text;
};

/// Returns parts that together make up `name`, whatever it is, and even if its end was cut off.
std::vector<NamePart> partsOfCppName(std::string_view name);

/// The demangler gives up on a very long symbol, and on some expressions in a signature. Returns
/// as much as can be read of such a symbol, with the rest in brackets. Other text stays as it is.
std::string partlyDemangled(std::string_view name);

} // namespace cpt
