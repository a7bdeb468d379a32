#include "decode/common/input.h"

#include "decode/common/bytes.h"
#include "decode/common/unpack.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <fstream>
#include <iostream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// A .tar.gz in a zip has three layers.
constexpr int kMostLayers = 4;

void copyStream(std::istream &from, const Path &to, const Progress &progress)
{
    File file = File::create(to);
    std::vector<char> buffer(std::size_t{1} << 16);
    while (from.read(buffer.data(), std::ssize(buffer)) || from.gcount() > 0) {
        progress.report(0);
        file.append(asBytes({buffer.data(), static_cast<std::size_t>(from.gcount())}));
    }
}

/// An archive usually wraps one file or folder, and then that is the capture.
Path innermost(Path path)
{
    while (fs::is_directory(path)
           && std::distance(fs::directory_iterator(path), fs::directory_iterator()) == 1)
        path = fs::directory_iterator(path)->path();
    return path;
}

} // namespace

Input::Input(const Path &path, const Path &scratchFolder, const Progress &progress)
    : m_name(path.string()), m_path(path), m_scratch(scratchFolder)
{
    std::error_code ignored;
    if (path == "-") {
        copyStream(std::cin, m_path = scratchPath("stream"), progress);
    } else if (fs::is_fifo(path, ignored)) {
        std::ifstream pipe(path, std::ios::binary);
        copyStream(pipe, m_path = scratchPath("stream"), progress);
    }

    if (!fs::is_directory(m_path, ignored))
        unpack(progress);
    if (fs::is_directory(m_path, ignored))
        return;
    m_file = File::open(m_path);
    if (m_file->size() == 0)
        throw Failure(ErrorCode::EmptyFile, {m_name});
}

std::vector<std::uint8_t> Input::head(std::size_t count) const
{
    std::vector<std::uint8_t> bytes(m_file ? count : 0);
    if (m_file)
        bytes.resize(m_file->read(0, bytes));
    return bytes;
}

Path Input::scratchPath(const char *name) const
{
    std::error_code ignored; // Creating the file reports any error.
    fs::create_directories(m_scratch.path(), ignored);
    return m_scratch.path() / name;
}

void Input::unpack(const Progress &progress)
{
    UnpackBudget budget(m_name, File::open(m_path).size());
    std::error_code ignored;
    for (int layer = 1; !fs::is_directory(m_path, ignored); ++layer) {
        const File file = File::open(m_path);
        const bool compressed = isCompressed(file);
        if (!compressed && !isArchive(file))
            return;
        if (layer > kMostLayers)
            throw Failure(ErrorCode::BadArchive,
                          {m_name, "more than " + std::to_string(kMostLayers) + " layers"});

        const Path contents = scratchPath(std::to_string(layer).c_str());
        const Unpacked result =
            (compressed ? decompress : extract)(m_path, contents, budget, progress);
        if (!result.error.empty() && result.bytes == 0)
            throw Failure(ErrorCode::BadArchive, {m_name, result.error});
        if (!result.error.empty())
            m_problems.push_back({ProblemKind::BadCompression, {m_name, result.error}});
        m_path = innermost(contents);
    }
}

void forEachPiece(const File &file, std::size_t pieceBytes, const Progress &progress,
                  const std::function<bool(Bytes piece, std::uint64_t offset)> &take)
{
    std::vector<std::uint8_t> buffer(pieceBytes);
    for (std::uint64_t offset = 0; offset < file.size(); offset += pieceBytes) {
        progress.report(static_cast<double>(offset) / static_cast<double>(file.size()));
        if (!take(Bytes(buffer).first(file.read(offset, buffer)), offset))
            return;
    }
}

void copyStart(const File &from, std::uint64_t bytes, const Path &to, const Progress &progress)
{
    File copy = File::create(to);
    forEachPiece(from, std::size_t{1} << 20, progress, [&](Bytes piece, std::uint64_t offset) {
        copy.append(piece.first(std::min<std::uint64_t>(piece.size(), bytes - offset)));
        return offset + piece.size() < bytes;
    });
}

bool hasMagic(const File &file, std::uint64_t offset, std::string_view magic)
{
    std::vector<std::uint8_t> bytes(magic.size());
    return file.read(offset, bytes) == magic.size() && asText(bytes) == magic;
}

bool staysInside(const Path &relative)
{
    return !relative.empty() && relative.is_relative()
        && std::find(relative.begin(), relative.end(), "..") == relative.end();
}

} // namespace cpt
