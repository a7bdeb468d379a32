#pragma once

#include <string_view>
#include <vector>

namespace cpt {

/// Holds a part of a demangled C++ name, as a view into it.
struct NamePart {
    enum Kind {
        Word,       ///< An identifier, an operator, or other text that must stay.
        Scope,      ///< "::"
        Template,   ///< A list of template arguments, with its brackets.
        Parameters, ///< A list of parameters, with its brackets.
        Detail      ///< A return type, a qualifier, an ABI tag, or a namespace that says nothing.
    };

    Kind kind = Word;
    std::string_view text;
};

/// Returns parts that together make up `name`, whatever it is, and even if its end was cut off.
std::vector<NamePart> partsOfCppName(std::string_view name);

} // namespace cpt
