#include "model/core/short_names.h"

#include "model/core/cpp_name.h"
#include "model/core/result_table.h"

#include <algorithm>
#include <map>
#include <set>

namespace cpt {
namespace {

/// A name of up to this length is read at a glance.
constexpr std::size_t kShortEnough = 40;
/// Outer scopes are left out of a longer short name.
constexpr std::size_t kLongestShortName = 56;
/// No more than this is put back to tell a name from its namesakes.
constexpr std::size_t kLongestHint = 24;

/// Holds a name, and which of its hidden parts are shown after all.
class Abbreviation {
public:
    /// Says that a piece of text lies in a part.
    struct Hint {
        std::size_t part = 0;
        std::string_view text;
    };

    explicit Abbreviation(std::string_view name) : m_name(name)
    {
        if (name.size() <= kShortEnough)
            return;
        m_name = partlyDemangled(name);
        m_parts = partsOfCppName(m_name);
        const auto isProse = [](const NamePart &part) { return part.kind == NamePart::Word; };
        if (std::ranges::all_of(m_parts, isProse))
            m_parts.clear();
        // The last two scopes are the class and the function.
        std::vector<std::size_t> starts;
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            if (m_parts[index].kind == NamePart::Scope)
                starts.push_back(index);
        }
        std::size_t length = text().size();
        for (std::size_t next = 0; next + 1 < starts.size() && length > kLongestShortName; ++next) {
            for (; m_first < starts[next]; ++m_first)
                length -= textOf(m_first).size();
        }
    }

    Abbreviation(const Abbreviation &) = delete;
    Abbreviation &operator=(const Abbreviation &) = delete;

    std::string text() const
    {
        if (m_parts.empty())
            return m_name;
        std::string words = m_first > 0 ? "…" : "";
        std::string afterwards;
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            const auto hint = m_hints.find(index);
            if (hint == m_hints.end())
                words += index < m_first ? "" : textOf(index);
            else if (index < m_first)
                afterwards.append(" [").append(hint->second).append("]");
            else
                words += withHint(m_parts[index], hint->second);
        }
        return words + afterwards;
    }

    /// Returns what could be put back, the most telling first: whole parts, types, and their
    /// scopes.
    std::vector<Hint> hints() const
    {
        std::vector<Hint> whole;
        std::vector<Hint> types;
        std::vector<Hint> scopes;
        for (std::size_t index = 0; index < m_parts.size(); ++index) {
            const auto [kind, text] = m_parts[index];
            const bool isShown = kind == NamePart::Word && index >= m_first;
            if (isShown || kind == NamePart::Scope || kind == NamePart::ReturnType
                || m_hints.contains(index))
                continue;
            if (text.size() <= kLongestHint)
                whole.push_back({index, text});
            if (kind != NamePart::Template && kind != NamePart::Parameters)
                continue;
            for (std::string_view rest = text; !rest.empty();) {
                const std::string_view word = takeField(rest, "<>(){}[],:*& ");
                if (!word.empty() && word.size() <= kLongestHint && !isFiller(word))
                    (rest.starts_with(':') || word.starts_with('_') ? scopes : types)
                        .push_back({index, word});
            }
        }
        whole.insert(whole.end(), types.begin(), types.end());
        whole.insert(whole.end(), scopes.begin(), scopes.end());
        return whole;
    }

    void show(const Hint &hint) { m_hints[hint.part] = hint.text; }

private:
    static bool isFiller(std::string_view word)
    {
        return word == "std" || word == "const" || word == "anonymous" || word == "namespace"
            || word.starts_with("__");
    }

    std::string_view textOf(std::size_t index) const
    {
        const auto [kind, text] = m_parts[index];
        if (kind == NamePart::Template)
            return text.starts_with(' ') ? " <…>" : "<…>";
        return kind == NamePart::Word || kind == NamePart::Scope ? text : std::string_view();
    }

    static std::string withHint(const NamePart &part, std::string_view hint)
    {
        if (hint == part.text)
            return std::string(hint);
        const bool isTemplate = part.kind == NamePart::Template;
        return std::string(isTemplate ? "<…" : "(…")
            .append(hint.starts_with('#') ? "lambda" : "")
            .append(hint)
            .append(isTemplate ? "…>" : "…)");
    }

    std::string m_name;
    std::vector<NamePart> m_parts; ///< Empty if the name stays as it is.
    std::size_t m_first = 0;       ///< The parts before this one are outer scopes.
    std::map<std::size_t, std::string_view> m_hints; ///< By part.
};

/// Has each name show the piece that the fewest of the others have.
void tellApart(const std::vector<Abbreviation *> &namesakes)
{
    std::map<std::string_view, std::size_t> holders;
    for (const Abbreviation *each : namesakes) {
        std::set<std::string_view> own;
        for (const Abbreviation::Hint &hint : each->hints())
            holders[hint.text] += own.insert(hint.text).second ? 1U : 0U;
    }
    for (Abbreviation *each : namesakes) {
        const std::vector<Abbreviation::Hint> hints = each->hints();
        const auto rarest = std::ranges::min_element(
            hints, {}, [&](const Abbreviation::Hint &hint) { return holders[hint.text]; });
        if (rarest != hints.end() && holders[rarest->text] < namesakes.size())
            each->show(*rarest);
    }
}

} // namespace

std::string shortName(std::string_view name)
{
    return Abbreviation(name).text();
}

std::string shortName(const Entity &entity)
{
    return entity.kind == EntityKind::Runnable ? shortName(entity.name) : entity.name;
}

std::vector<std::string> shortNames(const std::vector<std::string> &names)
{
    std::map<std::string_view, Abbreviation> distinct;
    for (const std::string &name : names)
        distinct.try_emplace(name, name);

    constexpr int mostHints = 2;
    for (int round = 0; round < mostHints; ++round) {
        StringMap<std::vector<Abbreviation *>> groups;
        for (auto &[name, each] : distinct)
            groups[each.text()].push_back(&each);
        for (const auto &[text, group] : groups) {
            if (group.size() > 1)
                tellApart(group);
        }
    }

    // What is still alike is numbered, but a name that was not shortened never changes.
    std::map<std::string_view, std::string> chosen;
    StringMap<int> uses;
    for (const auto &[name, each] : distinct)
        ++uses[chosen[name] = each.text()];
    StringMap<int> numbers;
    for (auto &[name, text] : chosen) {
        if (text == name || uses[text] == 1)
            continue;
        const std::string plain = text;
        while (uses.contains(text))
            text = plain + " #" + std::to_string(++numbers[plain]);
    }

    std::vector<std::string> result;
    result.reserve(names.size());
    for (const std::string &name : names)
        result.push_back(chosen[name]);
    return result;
}

IdVector<EntityId, std::string> shortEntityLabels(const Catalog &catalog)
{
    IdVector<EntityId, std::string> labels = entityLabels(catalog);
    std::vector<EntityId> runnables = catalog.entities.ids();
    std::erase_if(runnables,
                  [&](EntityId id) { return catalog.entities[id].kind != EntityKind::Runnable; });
    std::vector<std::string> names;
    names.reserve(runnables.size());
    for (const EntityId id : runnables)
        names.push_back(labels[id]);
    names = shortNames(names);
    for (std::size_t index = 0; index < runnables.size(); ++index)
        labels[runnables[index]] = std::move(names[index]);
    return labels;
}

void shortenNames(ResultTable &table)
{
    std::vector<TableValue *> values;
    std::vector<std::string> names;
    for (std::vector<TableValue> &row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            TableValue &value = row[column];
            const auto *name = std::get_if<std::string>(&value.value);
            const bool isEntity = table.columns[column].key == "name"
                || (value.link && value.link->entity != EntityId::None);
            if (name && isEntity && !table.columns[column].verbatim && value.shortText.empty()) {
                values.push_back(&value);
                names.push_back(*name);
            }
        }
    }
    const std::vector<std::string> shortened = shortNames(names);
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (shortened[index] != names[index])
            values[index]->shortText = shortened[index];
    }
}

} // namespace cpt
