#include "app/gui/settings/live_config.h"

#include "model/text/messages.h"

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// All captures share this queue, so that a reopened capture waits until its last edits are saved.
const Runner::Queue kConfigQueue = std::string("config");

/// Returns a copy of `config` with absolute paths, so that it works from another folder.
config::Editor copyOf(const Config &config, const Path &file)
{
    config::Editor editor(file, config.text);
    config::Value::List symbols;
    for (const Path &each : config.decode.symbolFiles)
        symbols.push_back({fs::absolute(each).string()});
    if (!symbols.empty())
        editor.set("elf", {symbols});
    if (!config.callisto.empty())
        editor.set("callisto", {fs::absolute(config.callisto).string()});
    return editor;
}

void saveEdits(const config::Edits &edits, const Config &current, const Path &file)
{
    std::error_code ignored;
    const bool copies = file != current.path && !fs::exists(file, ignored);
    config::Editor editor = copies ? copyOf(current, file) : config::Editor(file);
    if (!copies) // A copy of the current text already has the edits.
        applyEdits(editor, edits);
    parseConfig(editor.text(), file); // This throws if the command line would refuse the file.
    editor.save();
}

} // namespace

LiveConfig::LiveConfig(Runner &runner, OpenRequest request, Config config)
    : m_runner(runner), m_state{std::move(request), std::move(config)}
{
    if (m_state.request.answers)
        m_state.request.answers->remember = false;
    m_latest = std::make_shared<State>(m_state);
    watch();
    read(Cause::Disk); // The config may have changed during the import.
}

void LiveConfig::save(config::Edits edits, Path newFile)
{
    const auto note = [this](const QString &why) { m_whyNotSaved = why; };
    m_runner.job(
        this, kConfigQueue,
        [note, state = m_latest, edits = std::move(edits),
         newFile = std::move(newFile)](const Runner::Task &) -> Runner::Delivery {
            config::Edits &unsaved = state->request.unsaved;
            unsaved.insert(unsaved.end(), edits.begin(), edits.end());
            const Path &file = newFile.empty() ? state->config.path : newFile;
            if (file.empty())
                return [note] { note(tr("This capture has no folder of its own for a config.")); };
            saveEdits(unsaved, state->config, file);
            unsaved.clear();
            if (!newFile.empty() && fs::exists(file))
                state->request.configFile = file;
            return {};
        },
        note);
    read(Cause::Edit);
}

void LiveConfig::read(Cause cause)
{
    m_runner.job(
        this, kConfigQueue,
        [this, state = m_latest, cause](const Runner::Task &) {
            QString failure;
            try {
                Config fresh = ResolvedRequest(state->request).config;
                // Options written to the file since the import dialog was answered override the
                // dialog's answers.
                if (auto &answers = state->request.answers; answers && cause == Cause::Disk
                    && fresh.decode.fingerprint() != state->config.decode.fingerprint())
                    answers->options = overridden(answers->options, fresh.decode);
                state->config = std::move(fresh);
            } catch (...) { // The unsaved edits must still be delivered.
                failure = text::describeCurrentException();
            }
            return [this, now = *state, cause, failure] { finish(now, cause, failure); };
        },
        [this](const QString &message) { emit failed(message); });
}

void LiveConfig::finish(const State &state, Cause cause, const QString &failure)
{
    const Config before = std::exchange(m_state, state).config;
    const QString whyNotSaved = std::exchange(m_whyNotSaved, {});
    if (config().path != before.path)
        watch();

    emit failed(failure);
    if (!failure.isEmpty())
        return;
    if (!whyNotSaved.isEmpty())
        emit notSaved(whyNotSaved);
    else if (cause == Cause::Edit)
        emit saved();
    if (config().text != before.text)
        emit changed(before, cause);
}

void LiveConfig::watch()
{
    if (config().path.empty())
        return;
    m_watcher = std::make_unique<DiskWatcher>(m_runner, std::vector{config().path});
    connect(m_watcher.get(), &DiskWatcher::changed, this, [this] { read(Cause::Disk); });
    m_watcher->start();
}

} // namespace cpt
