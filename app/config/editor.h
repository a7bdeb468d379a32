#pragma once

#include "app/config/text_file.h"
#include "app/config/value.h"

#include <optional>

namespace cpt::config {

/// Identifies the `index`-th [[array]] of a file.
struct Entry {
    std::string array;
    std::size_t index = 0;
};

/// Changes a config by patching its text, so that comments, order, encoding and line endings stay.
/// Each patch is parsed again. If it would do anything but what was asked, or drop a comment, it
/// throws Failure and changes nothing. Keys are bare words.
class Editor {
public:
    /// The file need not exist yet.
    explicit Editor(Path file);

    /// Starts from `text`, and does not read the file.
    Editor(Path file, std::string text);

    void set(std::string_view key, const Value &value) { set(std::nullopt, key, value); }
    void remove(std::string_view key) { remove(std::nullopt, key); }

    /// These act on `entry`, which must exist, or on the top level if no entry is given.
    void set(const std::optional<Entry> &entry, std::string_view key, const Value &value);
    void remove(const std::optional<Entry> &entry, std::string_view key);

    /// Adds an empty entry after all the others.
    Entry addEntry(std::string_view array);
    void removeEntry(const Entry &entry);

    const std::string &text() const { return m_contents.text(); }
    const Value &top() const { return m_top; }

    /// Writes the file completely or leaves it as it was. Does nothing if the text is unchanged.
    void save() const;

private:
    Value &tableIn(Value &top, const std::optional<Entry> &entry) const;
    std::size_t placeForKey(const Value &table, bool isTop) const;
    std::string withLines(std::size_t at, std::string_view lines) const;
    void adopt(std::string patched, const Value &expected, std::size_t line, std::string_view key);
    [[noreturn]] void refuse(std::size_t line, std::string_view key) const;

    Path m_file;
    TextFile m_contents;
    std::string m_original;
    Value m_top;
};

} // namespace cpt::config
