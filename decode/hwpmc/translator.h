#pragma once

#include "decode/common/format.h"
#include "decode/hwpmc/images.h"

namespace cpt::hwpmc {

/// Turns records, in order of time, into samples and running totals. No event has a core, since the
/// log does not say when a thread took a core.
class Translator {
public:
    explicit Translator(DecodeContext &context);

    void translate(const Record &record, Time now);

private:
    struct Pmc {
        std::string event;
        std::uint64_t period = 0; ///< 0 if unknown.
        ChannelId samples = ChannelId::None;
    };

    struct Total {
        ChannelId channel = ChannelId::None;
        std::uint64_t count = 0;
    };

    /// Describes a process or a thread.
    struct Owner {
        std::string label; ///< Such as "pid 12".
        std::uint32_t id = 0;
        std::uint64_t serial = 0; ///< Unique, whereas ids are reused.
        Time since;
        std::string name;
        EntityId entity = EntityId::None;
        std::map<std::string, Total> totals; ///< By event.
    };

    struct Process {
        Owner self;
        std::map<std::uint32_t, Owner> threads;
        Images images;
        bool exited = false;
    };

    void follow(const Record &record);
    void changeImages(const Record &record);
    void sample(const Record &record);
    void count(const Record &record);
    void addTo(Owner &owner, const std::string &event, std::uint64_t increase);
    void emitSample(ChannelId channel, Owner &owner, std::optional<std::uint64_t> weight,
                    StackId stack);
    void emitPoint(ChannelId channel, Time time, std::uint64_t value);

    Pmc &pmcOf(const Record &record, bool counts);
    Process &process(std::uint32_t pid);
    Owner &ownerOf(const Record &record);
    Owner newOwner(std::string_view kind, std::uint32_t id);
    void rename(Owner &owner, const std::string &name);
    void setImages(Process &owner, Images images);

    DecodeContext &m_context;
    SymbolFiles m_symbols;
    Time m_now;
    std::map<std::uint32_t, Pmc> m_pmcs;
    StringMap<bool> m_counted; ///< By event: whether it was first counted or sampled.
    std::unordered_map<std::uint32_t, Process> m_processes;
    std::uint64_t m_owners = 0;
    std::size_t m_images = 0; ///< The number of images in all processes.
};

} // namespace cpt::hwpmc
