#include "app/session/cache.h"

#include "app/config/config.h"
#include "app/platform.h"
#include "app/session/paths.h"
#include "decode/common/confinement.h"
#include "decode/ctf/layout.h"
#include "decode/symbols/debug_files.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "model/store/chunks/checksum.h"
#include "model/text/messages.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QTemporaryDir>

#include <cassert>
#include <fstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFilesInKey = 1000;
constexpr qsizetype kKeyBytes = 16;

void addText(QCryptographicHash &hash, const std::string &text)
{
    hash.addData({text.c_str(), std::ssize(text) + 1});
}

void addIdentity(QCryptographicHash &hash, const Path &path)
{
    std::error_code ignored;
    addText(hash, fs::absolute(path, ignored).string());
    addText(hash, std::to_string(fs::file_size(path, ignored)));
    addText(hash, std::to_string(fs::last_write_time(path, ignored).time_since_epoch().count()));
    addText(hash, platform::changeStampOf(path));
}

/// Hashes samples of a file, which catches most rewrites where file times are coarse, as on FAT.
void addSamples(QCryptographicHash &hash, const Path &path)
{
    constexpr std::uint64_t samples = 64;
    const File file = File::open(path);
    std::array<std::uint8_t, 4096> block{};
    const std::uint64_t stride = std::max<std::uint64_t>(file.size() / samples, block.size());
    for (std::uint64_t offset = 0; offset < file.size(); offset += stride)
        hash.addData({block.data(), static_cast<qsizetype>(file.read(offset, block))});
}

/// Returns the files that make up an input, or none if they cannot be listed or are too many.
std::vector<Path> filesOf(const Path &input)
{
    std::error_code error;
    const bool namesItsFolder = input.extension() == ".ini";
    if (input == "-" || !fs::exists(input, error))
        return {};
    if (std::vector<Path> trace = ctf::filesOf(input); !trace.empty()) {
        trace.push_back(input); // The input may yet be read as another format.
        std::erase_if(trace, [&](const Path &each) { return !fs::is_regular_file(each, error); });
        return trace;
    }
    if (fs::is_regular_file(input, error) && !namesItsFolder)
        return {input};

    const Path folder = namesItsFolder ? fs::absolute(input, error).parent_path() : input;
    std::vector<Path> files;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (++seen > kMostFilesInKey)
            return {};
        // The key covers the config's import options only, so a new deadline needs no import.
        if (entry->is_regular_file(error) && entry->path().filename() != kConfigName
            && liesInside(folder, entry->path()))
            files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return error ? std::vector<Path>() : files;
}

/// An entry's time is set to a whole second at each use. Any write leaves a fraction of a second,
/// which reveals the write without reading gigabytes.
fs::file_time_type wholeSecond(fs::file_time_type time)
{
    return std::chrono::floor<std::chrono::seconds>(time);
}

bool isEntryName(const Path &path)
{
    const std::string stem = path.stem().string();
    return path.extension() == ".cptdb" && std::ssize(stem) == 2 * kKeyBytes
        && stem.find_first_not_of("0123456789abcdef") == std::string::npos;
}

} // namespace

Cache::Cache()
{
    const Path usual = userCacheFolder() / "counterpoint";
    std::error_code ignored;
    fs::create_directories(usual, ignored);
    if (fs::is_directory(usual, ignored) && platform::mayWriteTo(usual)) {
        m_folder = usual;
    } else {
        static const QTemporaryDir fallback;
        m_folder = toPath(fallback.path());
    }
}

std::optional<Path> Cache::entryFor(const ImportRequest &request) const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    addIdentity(hash, toPath(QCoreApplication::applicationFilePath()));
    addText(hash, request.options.fingerprint());
    addText(hash,
            text::describeInUtf8({ProblemKind::NoScheduling})); // This identifies the language.
    for (const Path &file : request.options.symbolFiles) {
        addIdentity(hash, file);
        const std::optional<ElfFile> elf = ElfFile::open(file);
        if (const DebugSearch search = elf ? findDebugFile(*elf) : DebugSearch(); search.file)
            addIdentity(hash, search.file->path());
        else
            addText(hash, std::to_string(search.refused.size()));
    }
    for (const Path &input : request.inputs) {
        const std::vector<Path> files = filesOf(input);
        if (files.empty())
            return std::nullopt;
        addText(hash, input.string()); // The capture is named after its input.
        for (const Path &file : files) {
            addIdentity(hash, file);
            addSamples(hash, file);
        }
    }
    return m_folder / (hash.result().left(kKeyBytes).toHex().toStdString() + ".cptdb");
}

std::string Cache::digestOf(const Path &file, const Cancellation &cancellation) const
{
    constexpr std::uint64_t leastRemembered = std::uint64_t{64} << 20;
    const File opened = File::open(file);
    if (opened.size() < leastRemembered)
        return cpt::digestOf(opened, opened.size(), cancellation);

    QCryptographicHash hash(QCryptographicHash::Sha256);
    addIdentity(hash, file);
    addSamples(hash, file);
    const Path memo = m_folder / (hash.result().left(kKeyBytes).toHex().toStdString() + ".digest");
    std::string digest;
    std::ifstream(memo) >> digest;
    if (digest.size() != kDigestLetters)
        std::ofstream(memo) << (digest = cpt::digestOf(opened, opened.size(), cancellation));
    return digest;
}

bool Cache::isUntouched(const Path &entry)
{
    std::error_code absent;
    const fs::file_time_type written = fs::last_write_time(entry, absent);
    return !absent && written == wholeSecond(written);
}

bool Cache::dropEntryIfDamaged()
{
    assert(std::current_exception());
    try {
        throw;
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::DamagedStore)
            return false;
        const Path store = failure.arguments().front();
        std::error_code ignored;
        return store.parent_path() == Cache().folder() && isEntryName(store)
            && fs::remove(store, ignored);
    } catch (...) {
        return false;
    }
}

void Cache::noteUse(const Path &entry) const
{
    std::error_code ignored; // Another process may be tidying too.
    const fs::file_time_type now = wholeSecond(fs::file_time_type::clock::now());
    fs::last_write_time(entry, now, ignored);

    std::vector<std::pair<fs::file_time_type, Path>> stores;
    for (const fs::directory_entry &each : fs::directory_iterator(m_folder, ignored)) {
        const fs::file_time_type used = each.last_write_time(ignored);
        const bool abandoned = each.path().filename().string().starts_with(TemporaryPath::kPrefix)
            && !ignored && used < now - std::chrono::hours(24);
        const bool isOldDigest =
            each.path().extension() == ".digest" && !ignored && used < now - std::chrono::months(1);
        if ((abandoned || isOldDigest) && !platform::InUseMarker::existsFor(each.path()))
            fs::remove_all(each.path(), ignored);
        else if (isEntryName(each.path()) && each.path() != entry)
            stores.emplace_back(used, each.path());
    }

    std::sort(stores.rbegin(), stores.rend());
    // If it counted in full, one huge store would push out all others, and be the next to go.
    const auto weightOf = [&](const Path &path) {
        const std::uintmax_t size = fs::file_size(path, ignored);
        return ignored ? 0 : std::min(size, kCapBytes / 2);
    };
    std::uintmax_t usedSince = weightOf(entry);
    for (const auto &[used, path] : stores) {
        if (usedSince < kCapBytes)
            usedSince += weightOf(path);
        else if (!platform::InUseMarker::existsFor(path))
            fs::remove(path, ignored);
    }
}

} // namespace cpt
