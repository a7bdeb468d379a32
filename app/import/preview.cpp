#include "app/import/preview.h"

#include "app/import/input_placer.h"
#include "decode/common/format.h"
#include "decode/common/unpack.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <algorithm>

namespace cpt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEvents = 200'000;
constexpr std::uint64_t kMostCompressedBytes = std::uint64_t{1} << 20;

/// Is thrown through a decoder to stop it.
struct Enough {};

bool isEarlier(const EventHead &left, const EventHead &right)
{
    // An event without an offset, such as a loss, sorts after the packets of its instant.
    return std::pair(left.time, static_cast<std::uint64_t>(left.offset))
        < std::pair(right.time, static_cast<std::uint64_t>(right.offset));
}

bool isInterpreted(PortKind kind)
{
    return kind != PortKind::Guess && kind != PortKind::Agent && kind != PortKind::Raw;
}

/// Returns whether merely stopping early in a capture can cause `problem`.
bool comesOfStopping(const Problem &problem)
{
    return problem.kind == ProblemKind::CutShort || problem.kind == ProblemKind::ChannelAbsent;
}

class Previewer final : EventSink, TextSink {
public:
    Previewer(DecodeOptions options, const Path &scratchFolder, Cancellation cancellation)
        : m_options(std::move(options)),
          m_scratchFolder(scratchFolder),
          m_progress{std::move(cancellation)}
    {
    }

    Preview run(const std::vector<Path> &inputs)
    {
        try {
            const std::vector<DecodeOptions> options = optionsOfEach(inputs, m_options, m_problems);
            for (std::size_t index = 0; index < inputs.size(); ++index) {
                m_options = options[index];
                read(inputs[index]);
            }
        } catch (const Enough &) {
            m_result.isPartial = true;
        } catch (const Failure &failure) {
            m_progress.cancellation.throwIfRequested();
            m_result.failure = failure;
        }
        m_result.catalog = m_names.catalog();
        m_result.problems = m_problems.problems();
        if (m_result.isPartial)
            std::erase_if(m_result.problems, comesOfStopping);
        summarise();
        return std::move(m_result);
    }

private:
    void add(const EventHead &event, const Readings &) override
    {
        if (m_events.size() == kMostEvents)
            throw Enough();
        if (event.kind != EventKind::Tick)
            m_events.push_back(event);
    }

    std::int64_t addText(std::string_view text) override
    {
        m_texts.push_back(printable(text));
        return std::ssize(m_texts);
    }

    FieldsId addFields(ChannelId, std::span<const FieldView>) override { return FieldsId::None; }

    void read(const Path &path)
    {
        std::error_code ignored;
        if (fs::is_regular_file(path, ignored) && readCompressedStart(path))
            return;
        decode(Input(path, m_scratchFolder, m_progress));
    }

    /// Decodes only the start of `path`. Returns false unless it is one large compressed file.
    bool readCompressedStart(const Path &path)
    {
        const File file = File::open(path);
        if (file.size() <= kMostCompressedBytes || !isCompressed(file))
            return false;
        const TemporaryPath start(m_scratchFolder);
        const TemporaryPath plain(m_scratchFolder);
        copyStart(file, kMostCompressedBytes, start.path(), m_progress);
        UnpackBudget budget(path.string(), file.size());
        if (decompress(start.path(), plain.path(), budget, m_progress).bytes == 0
            || isArchive(File::open(plain.path())))
            return false;
        m_result.isPartial = true;
        Input input(plain.path(), m_scratchFolder, m_progress);
        input.setName(path.string());
        decode(input);
        return true;
    }

    void decode(const Input &input)
    {
        const Format &format = formatOf(input);
        m_result.format = format.name;
        DecodeContext context{m_options, m_names,    m_problems,   *this,      *this,
                              m_stacks,  m_progress, input.name(), m_inputs++, &m_probe};
        format.decode(input, context);
        context.checkGivenRate();
        m_result.isPartial |= m_probe.stoppedEarly;
    }

    /// Acts as findFormat(), except that no format may search the whole of a large file.
    const Format &formatOf(const Input &input)
    {
        if (input.isFolder() || !m_options.format.empty())
            return findFormat(input, m_options.format, m_progress);
        const auto size = static_cast<double>(input.file().size());
        const Progress bounded{m_progress.cancellation, [size](double fraction) {
                                   if (fraction * size > Preview::kMostBytes)
                                       throw Enough();
                               }};
        for (const Format *format : formatsByConfidence()) {
            try {
                if (format->confidenceIn(input, bounded) > 0)
                    return *format;
            } catch (const Enough &) {
                m_result.isPartial = true;
            }
        }
        throw Failure(ErrorCode::UnknownFormat, {input.name()});
    }

    Preview::Row rowOf(const EventHead &event) const
    {
        const bool isLine = event.kind == EventKind::Point
            && m_result.catalog.channels[event.channel].kind == ChannelKind::Log;
        return {event, isLine ? m_texts[static_cast<std::size_t>(event.value - 1)] : ""};
    }

    void summarise()
    {
        const auto &channels = m_result.catalog.channels;
        std::map<ChannelId, Preview::Port> ports;
        for (const ChannelId id : channels.ids()) {
            if (channels[id].kind == ChannelKind::Stimulus && channels[id].port.channel)
                ports[id] = {channels[id].port};
        }
        for (const auto &[id, kind] : m_probe.kinds) {
            if (ports.contains(id))
                ports[id].kind = kind;
        }

        std::stable_sort(m_events.begin(), m_events.end(), isEarlier);
        for (const EventHead &event : m_events) {
            const Channel *channel =
                channels.contains(event.channel) ? &channels[event.channel] : nullptr;
            m_result.hasContent |= !channel || channel->kind != ChannelKind::Transport;
            auto port = ports.find(event.channel);
            if (port != ports.end()) {
                ++port->second.packets;
                if (isInterpreted(port->second.kind))
                    continue;
            } else if (channel) {
                port = ports.find(channel->parent);
            }
            if (port != ports.end() && !port->second.first)
                port->second.first = rowOf(event);
            if (m_result.rows.size() < Preview::kMostRows)
                m_result.rows.push_back(rowOf(event));
        }
        for (auto &[id, port] : ports)
            m_result.ports.push_back(std::move(port));
    }

    DecodeOptions m_options; ///< The options of the current input.
    const Path &m_scratchFolder;
    Progress m_progress;
    Probe m_probe{.mostBytes = Preview::kMostBytes};
    CatalogBuilder m_names;
    ProblemLog m_problems;
    CallStacks m_stacks;
    std::size_t m_inputs = 0;
    std::vector<EventHead> m_events;
    std::vector<std::string> m_texts;
    Preview m_result;
};

} // namespace

Preview previewOf(const ImportRequest &request, const Path &scratchFolder,
                  const Cancellation &cancellation)
{
    return Previewer(request.options, scratchFolder, cancellation).run(request.inputs);
}

} // namespace cpt
