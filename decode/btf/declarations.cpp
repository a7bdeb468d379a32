#include "decode/btf/declarations.h"

#include "decode/btf/dialect.h"

namespace cpt::btf {
namespace {

/// A line's words, one at a time. A dash stands for nothing.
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

    template <typename Enum, std::size_t Size>
    Enum choice(const std::array<std::string_view, Size> &names, Enum otherwise)
    {
        const auto *found = std::find(names.begin(), names.end(), next());
        return found == names.end() ? otherwise : static_cast<Enum>(found - names.begin());
    }

    /// Percent-encoded.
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

} // namespace

void Declarations::read(std::string_view parameter, CatalogBuilder &builder, Names &names)
{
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
    const std::string key(words.next());
    const std::string name = words.name();
    if (what == "core") {
        names.declareCore(key, builder.core(name));
    } else if (what == "counter") {
        counters.ensure(key, builder.counter({name}));
    } else if (what == "channel") {
        const ChannelKind kind = words.choice(kChannelKindNames, ChannelKind::Mark);
        channels.ensure(key,
                        builder.channel({name,
                                         kind == ChannelKind::Value || kind == ChannelKind::Counter
                                             ? kind
                                             : ChannelKind::Mark},
                                        "btf " + key));
    } else if (what == "mutex") {
        builder.mutex("btf " + key, {name});
    } else if (what == "entity") {
        const Entity entity{name,
                            words.choice(kEntityKindNames, EntityKind::Task),
                            words.number(),
                            words.number(),
                            words.duration(),
                            words.duration()};
        names.declareEntity(key, entity);
    }
}

} // namespace cpt::btf
