#include "decode/ctf/reader.h"

#include "decode/ctf/protocol.h"
#include "model/core/error_codes.h"

#include <bit>

namespace cpt::ctf {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kUsualHeaderBytes = 6;
constexpr std::uint64_t kUsualTextBytes = 16;

std::uint64_t bytesIn(const std::vector<Path> &folders)
{
    std::uint64_t bytes = 0;
    for (const Path &folder : folders) {
        std::error_code error;
        for (const fs::directory_entry &entry : fs::directory_iterator(folder, error)) {
            const std::uint64_t size = entry.file_size(error);
            bytes += error ? 0 : size;
        }
    }
    return bytes;
}

std::vector<std::string> helperArguments(const std::vector<Path> &folders, std::uint64_t inputBytes)
{
    std::vector<std::string> arguments{"ctf", std::to_string(inputBytes)};
    arguments.insert(arguments.end(), folders.begin(), folders.end());
    return arguments;
}

} // namespace

std::span<const FieldView> fieldsOf(const Record &event, std::vector<FieldView> &views)
{
    views.clear();
    for (std::size_t slot = 0; slot < event.type->fields.size(); ++slot) {
        const EventType::Field &field = event.type->fields[slot];
        if (event.stream->hz == 0 && slot == event.type->ownTime)
            continue;
        FieldView &view = views.emplace_back(FieldView{field.name, event.number(slot)});
        if (field.form == Form::Text)
            view.value = event.text(slot);
        else if (field.form == Form::Real)
            view.value = std::bit_cast<double>(event.bits(slot));
        else if (field.form == Form::Hex
                 || (field.form == Form::Unsigned && event.number(slot) < 0))
            view.value = Hex{event.bits(slot)};
    }
    return views;
}

Reader::Reader(const std::vector<Path> &folders, const std::string &inputName,
               const Cancellation &cancellation)
    : m_inputBytes(bytesIn(folders)),
      m_helper(inputName, helperArguments(folders, m_inputBytes), cancellation)
{
}

Reader::Step Reader::next()
{
    while (std::optional<Message> message = m_helper.next()) {
        switch (static_cast<Tag>(message->number())) {
        case Tag::Stream:
            readStream(*message);
            return Step::StreamBegins;
        case Tag::Type:
            readType(*message);
            break;
        case Tag::Event:
            return readEvent(*message) ? Step::Event : giveUp();
        case Tag::Loss:
            readMoment(*message);
            return Step::Loss;
        case Tag::End:
            readEnd(*message);
            return Step::StreamEnds;
        case Tag::Done:
            readError(*message);
            return Step::Done;
        }
    }
    return giveUp();
}

double Reader::fractionRead() const
{
    return std::min(1.0, static_cast<double>(m_bytesRead) / static_cast<double>(m_inputBytes + 1));
}

void Reader::readStream(Message &message)
{
    const std::uint64_t number = message.number();
    Stream &stream = m_streams[number];
    stream.number = number;
    stream.file = message.text();
    stream.classId = message.number();
    stream.hz = message.number();
    stream.domain = message.text();
    stream.host = message.text();
    stream.kernelRelease = message.text();
    while (!message.atEnd())
        stream.eventNames.emplace_back(message.text());
    m_record = {&stream};
}

void Reader::readType(Message &message)
{
    EventType type{m_types.size(), std::string(message.text())};
    while (!message.atEnd())
        type.fields.push_back({std::string(message.text()), message.number(),
                               static_cast<Form>(message.number()), message.number() != 0});
    type.ownTime = type.find({"timestamp"});
    m_types.push_back(std::move(type));
}

bool Reader::readEvent(Message &message)
{
    readMoment(message);
    const std::uint64_t number = message.number();
    // Events that take no room would never end.
    if (number >= m_types.size() || ++m_events > m_inputBytes)
        return false;

    const EventType &type = *(m_record.type = &m_types[number]);
    if (m_record.values.size() < type.fields.size())
        m_record.values.resize(type.fields.size());
    m_bytesRead += kUsualHeaderBytes;
    for (std::size_t at = 0; at < type.fields.size(); ++at) {
        const std::uint64_t bits = type.fields[at].bits;
        Record::Value &value = m_record.values[at];
        value.number = bits == 0 ? 0 : static_cast<std::int64_t>(message.number());
        if (bits == 0)
            value.text = message.text();
        else
            value.text.clear();
        m_bytesRead += bits == 0 ? kUsualTextBytes : bits / 8;
    }
    if (!m_record.ticks && type.ownTime)
        m_record.ticks = m_record.bits(type.ownTime);
    return true;
}

void Reader::readMoment(Message &message)
{
    m_record.stream = &m_streams[message.number()];
    m_record.type = nullptr;
    m_record.ticks = message.number();
    if (m_record.stream->hz == 0)
        m_record.ticks.reset();
    const std::uint64_t cpu = message.number();
    m_record.hasCpu = cpu != kNoCpu;
    m_record.cpu = m_record.hasCpu ? cpu : 0;
}

void Reader::readEnd(Message &message)
{
    // A stream can fail before it has begun.
    const std::uint64_t number = message.number();
    Stream &stream = m_streams[number];
    stream.number = number;
    m_record = {&stream};
    readError(message);
}

/// Running out of files says nothing about the trace, and must not leave part of it in a store.
void Reader::readError(Message &message)
{
    m_error = message.text();
    if (m_error == kOutOfFiles)
        throw Failure(ErrorCode::ReaderStopped, {m_error});
}

Reader::Step Reader::giveUp()
{
    m_error = "libbabeltrace2 gave up";
    return Step::Done;
}

} // namespace cpt::ctf
