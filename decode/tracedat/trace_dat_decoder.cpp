#include "decode/common/bytes.h"
#include "decode/common/format.h"
#include "decode/common/reader_process.h"
#include "decode/linux/probes.h"
#include "decode/tracedat/protocol.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <bit>
#include <map>

namespace cpt::tracedat {
namespace {

constexpr std::string_view kMagic = "\x17\x08\x44tracing";
constexpr const char *kFormatName = "a trace.dat file";

/// The head has the magic, a one-digit version and a 0, the byte order, and long and page sizes.
constexpr std::size_t kHeadBytes = 18;
constexpr std::size_t kByteOrderAt = 12;
constexpr std::size_t kPageSizeAt = 14;

kernel::Thread threadOf(const Record::Task &task)
{
    const std::string_view name(task.name.data(), task.name.size());
    return {task.id, name.substr(0, name.find('\0')), task.priority};
}

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context)
        : m_input(input), m_context(context), m_translator(context)
    {
    }

    void run()
    {
        const std::uint64_t pageBytes = checkHead();
        Ending ending = read(m_input.path());
        const bool isCut = ending == Ending::Truncated;
        if (isCut)
            ending = readPadded(pageBytes);

        if (ending == Ending::Latency && m_text)
            return readLatencyText();
        if (ending == Ending::Latency)
            refuse("it holds a latency tracer's text; open the output of trace-cmd report");
        if (ending != Ending::Whole && !m_latest)
            refuse("libtracecmd finds it damaged or cut short");
        if (isCut)
            m_context.problems.report({ProblemKind::CutShort, {m_input.name()}});
        if (ending != Ending::Whole)
            reportToEnd(ProblemKind::BadTail, "libtracecmd failed", m_latest);
        for (const auto &[cpu, byte] : m_damage)
            reportToEnd(ProblemKind::BadRecords, byte, m_translator.latestOn(cpu));
        if (isCut || !m_damage.empty())
            m_translator.endRecordings();
        m_translator.finish();
    }

private:
    /// Returns the size of a page.
    std::uint64_t checkHead() const
    {
        const std::string head(asText(m_input.head(kHeadBytes)));
        if (!head.starts_with(kMagic))
            throw Failure(ErrorCode::WrongFormat, {m_input.name(), "trace-dat"});
        if (head.size() < kHeadBytes)
            refuse("it ends in its header");
        const std::string version = head.c_str() + kMagic.size();
        if (version != "6" && version != "7")
            throw Failure(ErrorCode::UnknownVersion, {m_input.name(), kFormatName, version});
        const auto pageBytes =
            loadNumber<std::uint32_t>(asBytes(head).subspan(kPageSizeAt), head[kByteOrderAt] != 0);
        if (!std::has_single_bit(pageBytes))
            refuse("its page size is no power of two");
        return pageBytes;
    }

    Ending read(const Path &path)
    {
        constexpr std::uint64_t recordsBetweenReports = 4096;
        ReaderProcess helper(m_input.name(), {"trace-dat", path.string()},
                             m_context.progress.cancellation);
        for (std::uint64_t count = 0; std::optional<Message> message = helper.next(); ++count) {
            const auto record = message->value<Record>();
            if (record.kind == Record::Kind::End)
                return static_cast<Ending>(record.number);
            if (count % recordsBetweenReports == 0)
                m_context.progress.report(std::clamp<double>(record.progress, 0, 1));
            const std::string_view text = message->text();
            readFields(Message(message->text()), m_fields);
            if (!m_hasProbes && kernel::parseProbe(text, m_fields))
                foreseeProbes(path);
            take(record, text);
        }
        return Ending::Crashed;
    }

    /// The library reads nothing of a cut file, so it gets a copy in which the missing pages are a
    /// hole, and so read as empty.
    Ending readPadded(std::uint64_t pageBytes)
    {
        constexpr std::uint64_t mostMissing = std::uint64_t{1} << 32;
        const std::uint64_t kept = m_input.file().size() / pageBytes * pageBytes;
        std::error_code error;
        const TemporaryPath copy(std::filesystem::temp_directory_path(error));
        copyStart(m_input.file(), kept, copy.path(), m_context.progress);
        std::filesystem::resize_file(copy.path(), 4 * kept + mostMissing, error);
        return read(copy.path());
    }

    /// `trace-cmd record` saves a latency tracer's output as text.
    void readLatencyText()
    {
        m_text.reset();
        Input text(m_textPath->path(), m_textPath->path().parent_path(), m_context.progress);
        text.setName(m_input.name());
        formatNamed("ftrace")->decode(text, m_context);
    }

    void keepText(std::string_view piece)
    {
        if (!m_text) {
            std::error_code error;
            m_textPath.emplace(std::filesystem::temp_directory_path(error));
            m_text = File::create(m_textPath->path());
        }
        m_text->append(asBytes(piece));
    }

    /// Few traces have probes, so only the first one starts the search for their pairs.
    void foreseeProbes(const Path &path)
    {
        m_hasProbes = true;
        std::vector<FieldView> fields;
        ReaderProcess helper(m_input.name(), {"trace-dat", path.string()},
                             m_context.progress.cancellation);
        while (std::optional<Message> message = helper.next()) {
            if (message->value<Record>().kind == Record::Kind::End)
                return;
            const std::string_view event = message->text();
            readFields(Message(message->text()), fields);
            if (const auto hit = kernel::parseProbe(event, fields))
                m_probes.foresee(*hit);
        }
    }

    static void readFields(Message packed, std::vector<FieldView> &fields)
    {
        fields.clear();
        while (!packed.atEnd()) {
            const auto form = packed.value<FieldForm>();
            FieldView &field = fields.emplace_back(FieldView{packed.text()});
            if (form == FieldForm::Text)
                field.value = packed.text();
            else if (form == FieldForm::Hex)
                field.value = Hex{packed.number()};
            else
                field.value = static_cast<std::int64_t>(packed.number());
        }
    }

    void take(const Record &record, std::string_view text)
    {
        if (record.kind == Record::Kind::Text)
            return keepText(text);
        if (record.kind == Record::Kind::Start) {
            m_scale = record.number != 0 ? m_context.scaleOrTicks() : TickScale{};
            if (text == "mono")
                m_translator.setClockMonotonic();
            return;
        }
        const std::optional<Time> time = m_scale.timeOf(record.ticks);
        if (record.kind == Record::Kind::Damage || !time || record.cpu >= kMaxCores) {
            m_damage.try_emplace(record.cpu,
                                 record.kind == Record::Kind::Damage ? std::to_string(record.number)
                                                                     : "?");
            return;
        }
        const auto hit = kernel::parseProbe(text, m_fields);
        const kernel::Moment at{*time, record.cpu, hit ? kernel::Context::Thread : record.context};
        if (const auto damage = m_damage.extract(record.cpu))
            m_translator.skipGap(at, ProblemKind::BadRecords, {m_input.name(), damage.mapped()});
        if (record.afterLoss)
            m_translator.overrun(at);
        m_latest = time;
        if (record.tracepoint != kernel::Tracepoint::Ignored)
            m_translator.witness(at, record.current);
        if (hit && m_probes.add(at, threadOf(record.thread), *hit) && !hit->hasArguments)
            return;
        m_translator.add(at,
                         {record.tracepoint, threadOf(record.thread), threadOf(record.next),
                          record.state, record.number, text, m_fields});
    }

    void reportToEnd(ProblemKind kind, const std::string &detail, std::optional<Time> since) const
    {
        m_context.problems.report(Problem::lasting(kind, {m_input.name(), detail}, since));
    }

    [[noreturn]] void refuse(const char *reason) const
    {
        throw Failure(ErrorCode::BadHeader, {m_input.name(), kFormatName, reason});
    }

    const Input &m_input;
    DecodeContext &m_context;
    kernel::Translator m_translator;
    kernel::Probes m_probes{m_translator};
    bool m_hasProbes = false;
    TickScale m_scale;
    std::vector<FieldView> m_fields;
    /// The byte of the first bad record, for each CPU that has had no good one since.
    std::map<std::uint64_t, std::string> m_damage;
    std::optional<Time> m_latest;
    std::optional<TemporaryPath> m_textPath;
    std::optional<File> m_text;
};

bool isTraceDat(const Input &input, const Progress &)
{
    return hasMagic(input.file(), 0, kMagic);
}

void decodeTraceDat(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace

/// Reads trace-cmd's binary files, of versions 6 and 7.
extern const Format kFormat{.name = "trace-dat",
                            .title = QT_TRANSLATE_NOOP("Formats", "Linux trace.dat"),
                            .confidence = Format::kCertain,
                            .hasSigns = isTraceDat,
                            .decode = decodeTraceDat};

} // namespace cpt::tracedat
