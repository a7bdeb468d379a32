#include "tests/fuzz/harness.h"

#include "model/core/ids.h"

namespace cpt::fuzz {

Folder::Folder() : m_folder(std::filesystem::temp_directory_path())
{
    std::filesystem::create_directory(path());
}

Path Folder::write(std::string_view name, Bytes content) const
{
    Path file = path() / name;
    File::create(file).append(content);
    return file;
}

void Folder::unbundle(Bytes bundle) const
{
    const std::string_view text = textOf(bundle);
    for (std::size_t mark = text.find(kFileMark); mark != text.npos;) {
        const std::size_t start = mark + kFileMark.size();
        mark = text.find(kFileMark, start);
        const std::string_view part = text.substr(start, mark - start);
        const std::string_view name = part.substr(0, part.find('\n'));
        if (name.size() < part.size() && name.find('/') == name.npos)
            write(name, bytesOf(part.substr(name.size() + 1)));
    }
}

DecodeOptions optionsFor(Bytes input)
{
    DecodeOptions options{.counters = {{"cycles", 32}, {"instructions"}}};
    const unsigned choice = input.empty() ? 0 : input.back() % 10U;
    if (choice == 1)
        options.tick = TickScale::ofRate(1);
    if (choice == 2)
        options.tick = TickScale::ofUnit(1);
    if (choice == 3)
        options.idleTasks = {"*1"};
    if (choice == 4) {
        options.board = "juno";
        options.masters = {{.id = 0, .name = "0", .isCore = true}};
        options.cyclesPerTick = 64;
    }
    if (choice == 5)
        options.traceIds = {{1, Protocol::Itm}, {0x20, Protocol::Stm}};
    if (choice >= 4 && choice <= 7) {
        for (std::size_t port = 0; port < 2 * kPortKindNames.size(); ++port) {
            const bool isSecond = port >= kPortKindNames.size();
            options.channels.push_back(
                {.number = static_cast<std::uint16_t>(port),
                 .kind = static_cast<PortKind>((port + choice - 4) % kPortKindNames.size()),
                 .bits = isSecond ? std::optional(64U) : std::nullopt,
                 .isSigned = isSecond});
        }
    }
    return options;
}

} // namespace cpt::fuzz
