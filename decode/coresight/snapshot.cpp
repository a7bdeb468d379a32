#include "decode/common/confinement.h"
#include "decode/common/line_reader.h"
#include "decode/coresight/trace_buffer.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <ini.h>

#include <set>

namespace cpt::coresight {
namespace {

constexpr const char *kIndexName = "snapshot.ini";
constexpr std::uint64_t kMaxIniBytes = std::uint64_t{1} << 20;
constexpr std::size_t kMostFiles = 10'000;

/// Holds an .ini file. Sections and keys are found in any letter case.
class Ini {
public:
    struct Entry {
        std::string key;
        std::string value;
    };

    explicit Ini(const File &file)
    {
        std::string text;
        LineReader lines(file);
        for (auto line = lines.next(); line && text.size() < kMaxIniBytes; line = lines.next())
            (text += trimmed(*line)) += '\n';
        ini_parse_string(
            text.c_str(),
            [](void *self, const char *section, const char *key, const char *value) {
                static_cast<Ini *>(self)->m_sections[lowerCased(section)].push_back(
                    {key, value ? value : ""});
                return 1;
            },
            this);
    }

    std::span<const Entry> section(std::string_view name) const
    {
        const auto found = m_sections.find(lowerCased(name));
        return found == m_sections.end() ? std::span<const Entry>() : found->second;
    }

    /// Returns the value, or "". A register's key may end in its offset, as in "STMTCSR(0x3A0)".
    std::string value(std::string_view sectionName, std::string_view key) const
    {
        for (const Entry &entry : section(sectionName)) {
            if (equalsIgnoringCase(trimmed(entry.key.substr(0, entry.key.find('('))), key))
                return entry.value;
        }
        return {};
    }

private:
    std::map<std::string, std::vector<Entry>> m_sections;
};

std::vector<std::string> splitList(std::string_view list)
{
    std::vector<std::string> items;
    while (!list.empty())
        items.emplace_back(trimmed(takeField(list, ",")));
    return items;
}

class SnapshotReader {
public:
    SnapshotReader(const Input &input, DecodeContext &context)
        : m_input(input),
          m_context(context),
          m_folder(input.isFolder() ? input.path() : input.path().parent_path()),
          m_buffers(context)
    {
    }

    void run()
    {
        const Ini index(require(kIndexName));
        const std::string metadata = index.value("trace", "metadata");
        const Ini trace(require(metadata.empty() ? "trace.ini" : metadata));
        std::set<Path> seen;
        for (const Ini::Entry &device : index.section("device_list")) {
            const std::optional<File> file = open(device.value);
            if (file
                && seen.insert(std::filesystem::weakly_canonical(m_folder / device.value)).second)
                readDevice(Ini(*file), trace);
        }
        for (const std::string &buffer : splitList(trace.value("trace_buffers", "buffers")))
            readBuffer(trace, buffer);
        m_buffers.finish();
    }

private:
    struct Source {
        std::string buffer; ///< Empty if the snapshot does not say.
        Protocol protocol;
        SourceId traceId;
    };

    /// A snapshot cannot name a file outside its own folder.
    std::optional<File> open(const std::string &name)
    {
        if (++m_filesNamed > kMostFiles)
            throw Failure(ErrorCode::TooManyMembers, {m_input.name(), std::to_string(kMostFiles)});
        std::error_code ignored;
        if (staysInside(name) && liesInside(m_folder, m_folder / name)
            && std::filesystem::is_regular_file(m_folder / name, ignored))
            return File::open(m_folder / name);
        m_context.problems.report({ProblemKind::UnreadableBuffer, {name}});
        return std::nullopt;
    }

    File require(const std::string &name)
    {
        std::optional<File> file = open(name);
        if (!file)
            throw Failure(ErrorCode::BadSnapshot, {m_input.name(), name});
        return std::move(*file);
    }

    void readDevice(const Ini &device, const Ini &trace)
    {
        const std::string name = device.value("device", "name");
        const std::string type = device.value("device", "type");
        if (!equalsIgnoringCase(device.value("device", "class"), "trace_source"))
            return;
        const bool isItm = startsWithIgnoringCase(type, "ITM");
        if (!isItm && !startsWithIgnoringCase(type, "STM")) {
            m_context.problems.report({ProblemKind::SourceSkipped, {name, type}});
            return;
        }
        Source &source = m_sources.emplace_back(
            Source{trace.value("source_buffers", name), isItm ? Protocol::Itm : Protocol::Stm});
        if (const auto control = parseInteger(device.value("regs", isItm ? "ITMTCR" : "STMTCSR")))
            source.traceId = static_cast<std::uint8_t>((*control >> 16) & 0x7F);
    }

    void readBuffer(const Ini &trace, const std::string &section)
    {
        const bool framed = !equalsIgnoringCase(trace.value(section, "format"), "source_data");
        BufferPlan described{.framing = framed ? Framing::Memory : Framing::None};
        for (const Source &source : m_sources) {
            if (!source.buffer.empty() && source.buffer != trace.value(section, "name"))
                continue;
            if (framed && !source.traceId)
                described.triesAllIds = true;
            else
                described.sources[framed ? source.traceId : std::nullopt] = source.protocol;
        }
        if (described.sources.empty() && !described.triesAllIds
            && m_context.options.traceIds.empty())
            return;

        for (const std::string &name : splitList(trace.value(section, "file"))) {
            const std::optional<File> file = open(name);
            if (!file)
                continue;
            // A probe's buffer may have the port's syncs, and a source may not give its id.
            BufferPlan plan = described;
            const BufferPlan found = framed ? BufferPlan::detect(*file) : described;
            plan.framing = found.framing == Framing::Port ? found.framing : plan.framing;
            if (plan.triesAllIds && found.framing == plan.framing)
                plan.sources.insert(found.sources.begin(), found.sources.end());
            m_buffers.read(*file, name, plan);
        }
    }

    const Input &m_input;
    DecodeContext &m_context;
    Path m_folder;
    BufferDecoder m_buffers;
    std::vector<Source> m_sources;
    std::size_t m_filesNamed = 0;
};

bool isSnapshot(const Input &input, const Progress &)
{
    std::error_code ignored;
    return input.isFolder() ? std::filesystem::exists(input.path() / kIndexName, ignored)
                            : input.path().filename() == kIndexName;
}

void decodeSnapshot(const Input &input, DecodeContext &context)
{
    if (!isSnapshot(input, context.progress))
        throw Failure(ErrorCode::WrongFormat, {input.name(), "snapshot"});
    SnapshotReader(input, context).run();
}

} // namespace

/// An Arm debug snapshot is a folder of trace buffers and the .ini files that describe them. The
/// input may be the folder or its snapshot.ini.
extern const Format kSnapshotFormat{.name = "snapshot",
                                    .title = QT_TRANSLATE_NOOP("Formats", "CoreSight snapshot"),
                                    .confidence = Format::kCertain,
                                    .hasSigns = isSnapshot,
                                    .decode = decodeSnapshot,
                                    .takes = kHardwareOptions,
                                    .readsFolders = true};

} // namespace cpt::coresight
