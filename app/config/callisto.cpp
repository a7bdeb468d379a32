#include "app/config/callisto.h"

#include "app/config/settings_reader.h"
#include "app/config/text_file.h"
#include "model/core/error_codes.h"

#include <pugixml.hpp>

#include <charconv>
#include <cmath>

namespace cpt {
namespace {

using Node = pugi::xml_node;

/// This limit leaves room for the brackets that a formula may have.
constexpr std::size_t kMaxOperationDepth = Formula::kMaxDepth - 4;

/// These are the namespaces of the published model and of the tool that wrote the published
/// example. In a file, a version follows the namespace.
constexpr std::array<std::string_view, 2> kNamespaces{"http://inchron.com/callisto/",
                                                      "http://inchron.com/realtime/root/"};

struct BinaryOperation {
    std::string_view type;
    std::string_view sign;
    std::string_view function;
};
constexpr std::array<BinaryOperation, 6> kBinaryOperations{{{"Accumulate", " + ", ""},
                                                            {"Subtract", " - ", ""},
                                                            {"Multiply", " * ", ""},
                                                            {"Divide", " / ", ""},
                                                            {"Minimum", ", ", "min"},
                                                            {"Maximum", ", ", "max"}}};

/// Returns what follows the last of `separators`, or all of `text` if it has none.
std::string_view afterLast(std::string_view text, std::string_view separators)
{
    return text.substr(text.find_last_of(separators) + 1);
}

class CallistoFile {
public:
    explicit CallistoFile(const Path &path) : m_name(path.string())
    {
        const config::TextFile file(path);
        const std::string &text = file.text();
        for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
            m_lineEnds.push_back(static_cast<std::ptrdiff_t>(at));
        const pugi::xml_parse_result parsed = m_document.load_buffer(
            text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed)
            throw Failure(ErrorCode::BadCallisto,
                          {m_name, std::to_string(lineAt(parsed.offset)), parsed.description()});
    }

    Settings read() const
    {
        Settings settings;
        for (const Node &child : root().children()) {
            const std::string_view name = child.name();
            if (name == "glitchThreshold") {
                if (const Duration threshold = timeOf(child); threshold > Duration::zero())
                    settings.overheads.glitchThreshold = threshold;
            } else if (name == "ruleSetParams") {
                settings.overheads.rules[typeOf(child)] = ruleOf(child);
            } else if (name == "pmuOperations") {
                settings.formulas.push_back(formulaOf(child));
            } else if (name != "osType" && name != "coreType" && !name.empty()) {
                reject(child, name);
            }
        }
        return settings;
    }

private:
    std::size_t lineAt(std::ptrdiff_t offset) const
    {
        const auto end = std::lower_bound(m_lineEnds.begin(), m_lineEnds.end(), offset);
        return static_cast<std::size_t>(end - m_lineEnds.begin()) + 1;
    }

    [[noreturn]] void reject(const Node &node, std::string_view what) const
    {
        throw Failure(ErrorCode::BadCallisto,
                      {m_name, std::to_string(lineAt(node.offset_debug())), cleanName(what)});
    }

    Node root() const
    {
        const Node node = m_document.document_element();
        const std::string name = node.name();
        if (afterLast(name, ":") != "TracingTool")
            reject(node, name);
        const std::size_t colon = name.find(':');
        const std::string key = colon == name.npos ? "xmlns" : "xmlns:" + name.substr(0, colon);
        const std::string_view uri = node.attribute(key.c_str()).value();
        if (std::none_of(kNamespaces.begin(), kNamespaces.end(),
                         [&](std::string_view known) { return uri.starts_with(known); }))
            reject(node, key + '=' + std::string(uri));
        return node;
    }

    Node required(const Node &parent, const char *name) const
    {
        if (!parent.child(name))
            reject(parent, std::string(parent.name()) + '.' + name + "=?");
        return parent.child(name);
    }

    double realOf(const Node &node, std::string_view text) const
    {
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value))
            reject(node, text);
        return value;
    }

    /// XMI leaves out whatever has its default value, so an absent time is 0 ps.
    Duration timeOf(const Node &node) const
    {
        const std::string_view unit = node.attribute("unit").as_string("ps");
        const std::string_view value = node.attribute("value").as_string("0");
        const std::optional<std::uint64_t> picoseconds = picosecondsIn(unit);
        if (!picoseconds)
            reject(node, unit);
        const std::optional<Duration> time = parseDecimalTime(value, *picoseconds);
        if (!time || *time < Duration::zero() || *time > OverheadRule::kLongest)
            reject(node, value);
        return *time;
    }

    OverheadType typeOf(const Node &node) const
    {
        const std::string_view name = node.attribute("overheadType").as_string("Unspecified");
        const auto *found = std::find(kOverheadTypeNames.begin(), kOverheadTypeNames.end(), name);
        if (found == kOverheadTypeNames.end())
            reject(node, name);
        return static_cast<OverheadType>(found - kOverheadTypeNames.begin());
    }

    OverheadRule ruleOf(const Node &node) const
    {
        const std::string_view ratio = node.attribute("ratio").as_string("0.5");
        const OverheadRule rule{timeOf(node.child("overhead")), realOf(node, ratio)};
        if (rule.ratio < 0 || rule.ratio > 1)
            reject(node, ratio);
        return rule;
    }

    FormulaRule formulaOf(const Node &node) const
    {
        const std::string_view scope = node.attribute("perExecutable").as_string("true");
        if (scope != "true" && scope != "false")
            reject(node, scope);
        FormulaRule rule{.name =
                             node.attribute("eventName").as_string(node.attribute("name").value()),
                         .text = textOf(required(node, "operation"), 0),
                         .perEntity = scope == "true",
                         .origin = {m_name, lineAt(node.offset_debug())}};
        if (rule.name.empty())
            reject(node, "eventName=\"\"");
        config::checkFormulaSyntax(rule.text, rule.origin);
        return rule;
    }

    /// Returns an operand in the syntax of Formula.
    std::string textOf(const Node &node, std::size_t depth) const
    {
        if (depth > kMaxOperationDepth)
            throw Failure(ErrorCode::FormulaTooComplex,
                          {m_name, std::to_string(lineAt(node.offset_debug())), node.name()});
        const std::string_view type = afterLast(node.attribute("xsi:type").value(), ":");
        if (type == "Copy")
            return textOf(required(node, "operand"), depth + 1);
        if (type == "PmuCounter")
            return counterOf(node);
        if (type == "Constant") {
            const char *value = node.attribute("value").as_string("0");
            return realOf(node, value) < 0 ? '(' + std::string(value) + ')' : value;
        }

        const auto *binary = std::ranges::find(kBinaryOperations, type, &BinaryOperation::type);
        if (binary == kBinaryOperations.end())
            reject(node, "xsi:type=" + std::string(type));
        std::string text = textOf(required(node, "leftSide"), depth + 1);
        text.append(binary->sign).append(textOf(required(node, "rightSide"), depth + 1));
        return depth == 0 && binary->function.empty()
            ? text
            : std::string(binary->function) + '(' + text + ')';
    }

    /// Returns a counter's name, taken from the end of its path. The attribute `name` is only a
    /// label, and is wrong in the published example.
    std::string counterOf(const Node &node) const
    {
        const std::string_view path = node.attribute("counter").value();
        std::string_view name = afterLast(path, "/");
        if (name.starts_with('@'))
            name.remove_prefix(name.find('.') + 1);
        if (name.empty() || name.find('`') != name.npos)
            reject(node, "counter=" + std::string(path));
        const bool plain =
            !isDigit(name.front()) && std::all_of(name.begin(), name.end(), [](char c) {
                return isDigit(c) || c == '_' || (toLower(c) >= 'a' && toLower(c) <= 'z');
            });
        return plain ? std::string(name) : '`' + std::string(name) + '`';
    }

    std::string m_name;
    std::vector<std::ptrdiff_t> m_lineEnds;
    pugi::xml_document m_document;
};

} // namespace

Settings withCallisto(Settings settings, const Path &file)
{
    Settings read = CallistoFile(file).read();
    OverheadRules &overheads = settings.overheads;
    overheads.rules.merge(read.overheads.rules);
    if (!overheads.glitchThreshold)
        overheads.glitchThreshold = read.overheads.glitchThreshold;
    settings.formulas.insert(settings.formulas.begin(), read.formulas.begin(), read.formulas.end());
    return settings;
}

} // namespace cpt
