#include "model/analysis/tables/profile_tables.h"

#include "model/analysis/query/table_values.h"
#include "model/core/cpp_name.h"
#include "model/core/error_codes.h"
#include "model/core/short_names.h"

#include <map>

namespace cpt {
namespace {

/// Calls `enter(node)` on the way down and `leave(node)` on the way back. Chains can be too deep
/// for recursion.
template <typename Enter, typename Leave>
void walk(const Profile &profile, Enter enter, Leave leave)
{
    std::vector<std::pair<const Profile::Node *, std::size_t>> path{{profile.nodes.data(), 0}};
    while (path.size() > 1 || path.back().second < path.back().first->children.size()) {
        auto &[node, next] = path.back();
        if (next < node->children.size()) {
            const Profile::Node &child = profile.nodes[node->children[next++]];
            enter(child);
            path.emplace_back(&child, 0);
        } else {
            leave(*node);
            path.pop_back();
        }
    }
}

TableValue functionCell(const Profile::Function &function)
{
    TableValue cell = tableValue(function.name);
    if (function.label != function.name)
        cell.shortText = function.label;
    return cell;
}

/// Returns "Filter::step" for "float Filter<3>::step<int>(int) const".
std::string bareName(std::string_view name)
{
    std::string bare;
    for (const NamePart &part : partsOfCppName(name))
        bare += part.kind == NamePart::Word || part.kind == NamePart::Scope ? part.text : "";
    return bare;
}

Column weightColumn(const Profile &profile, const char *key)
{
    return {key, profile.weighsTime() ? Unit::Nanoseconds : Unit::Amount};
}

void appendWeight(std::vector<TableValue> &row, const Profile &profile, std::uint64_t weight)
{
    append(row, Count{weight, profile.quality},
           static_cast<double>(weight) / static_cast<double>(profile.total()));
}

} // namespace

std::vector<FunctionWeights> hotFunctions(const Profile &profile)
{
    std::vector<FunctionWeights> weights(profile.functions.size());
    std::vector<int> depths(profile.functions.size());
    walk(
        profile,
        [&](const Profile::Node &node) {
            FunctionWeights &own = weights[node.function];
            own.function = node.function;
            own.self += node.self;
            own.total += depths[node.function]++ == 0 ? node.total : 0;
        },
        [&](const Profile::Node &node) { --depths[node.function]; });
    std::erase_if(weights, [&](const FunctionWeights &each) {
        return (profile.functions[each.function].isThread ? each.self : each.total) == 0;
    });
    std::ranges::stable_sort(weights, std::greater(), [](const FunctionWeights &each) {
        return std::pair(each.self, each.total);
    });
    return weights;
}

ResultTable functionsTable(const Profile &profile, std::span<const FunctionWeights> functions)
{
    std::map<std::size_t, std::string> hottestLines;
    for (const Profile::Line &line : profile.lines) {
        if (const auto [entry, isNew] = hottestLines.try_emplace(line.function); isNew)
            entry->second =
                Path(line.file).filename().string().append(":").append(std::to_string(line.number));
    }
    ResultTable table;
    table.columns = {{"function"},
                     weightColumn(profile, "self"),
                     {"self_share", Unit::Share},
                     weightColumn(profile, "total"),
                     {"total_share", Unit::Share}};
    if (profile.weight.isSampled())
        table.columns.insert(table.columns.end(), {{"hottest_line"}, {"module"}});
    for (const FunctionWeights &each : functions) {
        const Profile::Function &function = profile.functions[each.function];
        std::vector<TableValue> &row = table.rows.emplace_back(1, functionCell(function));
        appendWeight(row, profile, each.self);
        appendWeight(row, profile, each.total);
        if (profile.weight.isSampled())
            append(row, unlessEmpty(hottestLines[each.function]), unlessEmpty(function.module));
    }
    return table;
}

std::vector<CallRelation> relativesOf(const Profile &profile, std::size_t function)
{
    // The key starts with whether the function is a callee, so that callers come first.
    using Key = std::pair<bool, std::size_t>;
    std::map<Key, std::uint64_t> totals;
    std::map<Key, int> depths;
    const auto forEachKey = [&](const Profile::Node &node, const auto &visit) {
        const std::size_t caller = profile.nodes[node.parent].function;
        if (node.function == function && node.parent != 0)
            visit(Key{false, caller});
        if (caller == function)
            visit(Key{true, node.function});
    };
    walk(
        profile,
        [&](const Profile::Node &node) {
            forEachKey(node, [&](Key key) { totals[key] += depths[key]++ == 0 ? node.total : 0; });
        },
        [&](const Profile::Node &node) { forEachKey(node, [&](Key key) { --depths[key]; }); });

    std::vector<CallRelation> relatives;
    relatives.reserve(totals.size());
    for (const auto &[key, total] : totals)
        relatives.push_back({key.second, !key.first, total});
    std::ranges::stable_sort(relatives, std::greater(), [](const CallRelation &each) {
        return std::pair(each.isCaller, each.total);
    });
    return relatives;
}

ResultTable relativesTable(const Profile &profile, std::span<const CallRelation> relatives)
{
    ResultTable table;
    table.columns = {
        {"relation"}, {"function"}, weightColumn(profile, "total"), {"total_share", Unit::Share}};
    for (const CallRelation &each : relatives) {
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, std::string_view(each.isCaller ? "caller" : "callee"),
               functionCell(profile.functions[each.function]));
        appendWeight(row, profile, each.total);
    }
    return table;
}

ResultTable linesTable(const Profile &profile)
{
    ResultTable table;
    table.columns = {{"function"},
                     {"file"},
                     {"line"},
                     weightColumn(profile, "self"),
                     {"self_share", Unit::Share}};
    for (const Profile::Line &line : profile.lines) {
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, functionCell(profile.functions[line.function]), line.file, line.number);
        appendWeight(row, profile, line.self);
    }
    return table;
}

std::size_t functionNamed(const Profile &profile, const std::string &name)
{
    std::string wanted = name;
    for (std::size_t at = 0; (at = wanted.find("...", at)) != std::string::npos;)
        wanted.replace(at, 3, "…"); // Few keyboards have the ellipsis.

    const std::vector<FunctionWeights> functions = hotFunctions(profile);
    std::vector<std::string> labels;
    for (const FunctionWeights &each : functions) {
        const Profile::Function &own = profile.functions[each.function];
        if (own.name == name || own.label == wanted)
            return each.function;
        labels.push_back(own.label);
    }
    for (const FunctionWeights &each : functions) {
        const std::string &own = profile.functions[each.function].name;
        if (own.substr(0, own.find('(')) == name || shortName(own) == wanted
            || bareName(own) == name)
            return each.function;
    }
    throw Failure(ErrorCode::UnknownFunction, {name, nearestName(name, labels)});
}

std::string foldedStacks(const Profile &profile)
{
    std::string text;
    std::string chain;
    walk(
        profile,
        [&](const Profile::Node &node) {
            std::ranges::replace_copy(profile.functions[node.function].name,
                                      std::back_inserter(chain += ';'), ';', ':');
            if (node.self > 0)
                text.append(chain, 1).append(" ").append(std::to_string(node.self)).append("\n");
        },
        [&](const Profile::Node &) { chain.resize(chain.rfind(';')); });
    return text;
}

} // namespace cpt
