#include "decode/btf/declarations.h"

#include "decode/btf/dialect.h"
#include "model/core/problem_kinds.h"

#include <limits>

namespace cpt::btf {
namespace {

/// Reads a line's words one at a time. A dash stands for an absent value.
class Words {
public:
    explicit Words(std::string_view text) : m_rest(text) {}

    std::string_view next()
    {
        m_rest = trimmed(m_rest);
        const std::string_view word = m_rest.substr(0, m_rest.find(' '));
        m_rest.remove_prefix(word.size());
        return word;
    }

    std::optional<std::int64_t> number() { return parseInteger(next()); }

    std::optional<Duration> duration()
    {
        const std::int64_t ns = number().value_or(0);
        return ns > 0 && ns < kTimeLimitNs ? std::optional(Duration(ns)) : std::nullopt;
    }

    std::optional<Time> time()
    {
        const std::optional<std::int64_t> ns = number();
        return ns ? std::optional(timeAt(std::clamp(*ns, -kTimeLimitNs, kTimeLimitNs)))
                  : std::nullopt;
    }

    bool atEnd() const { return trimmed(m_rest).empty(); }

    template <typename Enum, std::size_t Size>
    Enum choice(const std::array<std::string_view, Size> &names, Enum otherwise)
    {
        const auto *found = std::find(names.begin(), names.end(), next());
        return found == names.end() ? otherwise : static_cast<Enum>(found - names.begin());
    }

    /// Reads a percent-encoded name.
    std::string name()
    {
        std::string plain;
        for (std::string_view word = next(); !word.empty();) {
            const auto byte = word.front() == '%' && word.size() >= 3
                ? parseDigits(word.substr(1, 2), 16)
                : std::nullopt;
            plain += byte ? static_cast<char>(*byte) : word.front();
            word.remove_prefix(byte ? 3 : 1);
        }
        return plain;
    }

private:
    std::string_view m_rest;
};

void readProblem(Words &words, ProblemLog &problems)
{
    constexpr std::size_t mostArguments = 8;
    const std::optional<ProblemKind> kind = problemKindNamed(words.next());
    const std::int64_t count = std::clamp<std::int64_t>(words.number().value_or(1), 0,
                                                        std::numeric_limits<std::int32_t>::max());
    const std::optional<Time> first = words.time();
    const std::optional<Time> start = words.time();
    const std::optional<Time> end = words.time();
    // An unknown kind, from a later release, could hide anything.
    Problem problem{kind.value_or(ProblemKind::UnreadableFile), {}, first, count};
    if (start && end)
        problem.stretches = {{*start, *end}};
    while (!words.atEnd() && problem.arguments.size() < mostArguments)
        problem.arguments.push_back(words.name());
    if (hiddenBy(problem.kind) == Hides::Counts && !problem.arguments.empty())
        problems.reportEach(std::move(problem));
    else if (hiddenBy(problem.kind) != Hides::Counts)
        problems.report(std::move(problem));
}

} // namespace

void Declarations::read(std::string_view parameter, DecodeContext &context, Names &names)
{
    CatalogBuilder &builder = context.names;
    Words words(parameter);
    if (words.next() != dialect::kParameter)
        return;
    any = true;
    const std::string_view what = words.next();
    if (what == "clock") {
        builder.catalog().timeBase = words.choice(kTimeBaseNames, TimeBase::Nanoseconds);
        if (const auto hz = words.number(); hz > 0)
            builder.catalog().cpuHz = *hz;
        return;
    }
    if (what == "problem")
        return readProblem(words, context.problems);
    const std::string key(words.next());
    const std::string name = words.name();
    if (what == "core") {
        names.declareCore(key, builder.core(name));
    } else if (what == "counter") {
        counters.ensure(key, builder.counter({.name = name, .mostPerCycle = 0}));
    } else if (what == "channel") {
        const ChannelKind kind = words.choice(kChannelKindNames, ChannelKind::Mark);
        channels.ensure(key,
                        builder.channel({name,
                                         kind == ChannelKind::Value || kind == ChannelKind::Counter
                                             ? kind
                                             : ChannelKind::Mark},
                                        "btf " + key));
    } else if (what == "mutex" || what == "object") {
        const ObjectKind kind = words.choice(kObjectKindNames, ObjectKind::Mutex);
        objects.ensure(key,
                       builder.object("btf " + key,
                                      {name, kind, words.number(), what == "mutex",
                                       words.next() == dialect::kPartlySeen}));
    } else if (what == "entity") {
        const Entity entity{name,
                            words.choice(kEntityKindNames, EntityKind::Task),
                            words.number(),
                            words.number(),
                            words.duration(),
                            words.duration()};
        entities.ensure(key, names.declareEntity(key, entity));
    } else if (const EntityId *known = entities.find(key); known && what == "former") {
        builder.catalog().entities[*known].formerNames.push_back(cleanName(name));
    }
}

} // namespace cpt::btf
