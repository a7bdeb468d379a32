#include "app/gui/settings/live_config.h"

#include "model/text/messages.h"

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// A copy in another folder must still find the files that it names.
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

void save(const config::Edits &edits, const Config &current, const Path &file)
{
    std::error_code ignored;
    const bool copies = file != current.path && !fs::exists(file, ignored);
    config::Editor editor = copies ? copyOf(current, file) : config::Editor(file);
    if (!copies) // the current text has them already
        applyEdits(editor, edits);
    parseConfig(editor.text(), file); // never save what the command line would refuse
    editor.save();
}

} // namespace

struct LiveConfig::Result {
    OpenRequest request;
    std::optional<Config> config;
    QString whyNotSaved;
    QString failure;
};

LiveConfig::LiveConfig(OpenRequest request, Config config, QObject *parent)
    : QObject(parent), m_request(std::move(request)), m_config(std::move(config))
{
    if (m_request.answers)
        m_request.answers->remember = false;
    watch();
    enqueue({Cause::Disk}); // it may have changed during the import
}

LiveConfig::~LiveConfig()
{
    m_thread.waitForDone();
    for (std::size_t index = 1; index < m_jobs.size(); ++index) {
        if (m_jobs[index].cause == Cause::Edit)
            run(m_jobs[index], m_request, m_config);
    }
}

/// On the worker thread.
LiveConfig::Result LiveConfig::run(const Job &job, OpenRequest request, const Config &current)
{
    Result result;
    request.unsaved.insert(request.unsaved.end(), job.edits.begin(), job.edits.end());
    const Path &file = job.saveAs.empty() ? current.path : job.saveAs;
    if (job.cause == Cause::Edit && file.empty()) {
        result.whyNotSaved = tr("This capture has no folder of its own for a config.");
    } else if (job.cause == Cause::Edit) {
        try {
            save(request.unsaved, current, file);
            request.unsaved.clear();
            if (!job.saveAs.empty() && fs::exists(file))
                request.configFile = file;
        } catch (...) {
            result.whyNotSaved = text::describeCurrentException();
        }
    }
    try {
        result.config = ResolvedRequest(request).config;
    } catch (...) {
        result.failure = text::describeCurrentException();
    }
    result.request = std::move(request);
    return result;
}

void LiveConfig::enqueue(Job job)
{
    m_jobs.push_back(std::move(job));
    if (m_jobs.size() == 1)
        startNext();
}

void LiveConfig::startNext()
{
    m_thread.start([this, job = m_jobs.front(), request = m_request, current = m_config] {
        QMetaObject::invokeMethod(this,
                                  [this, result = run(job, request, current)] { finish(result); });
    });
}

void LiveConfig::finish(Result result)
{
    const Cause cause = m_jobs.front().cause;
    m_jobs.erase(m_jobs.begin());
    m_request = std::move(result.request);
    const Config before = std::exchange(m_config, result.config.value_or(m_config));
    // What has been written since the import dialog was answered holds over its answers.
    if (m_request.answers && cause == Cause::Disk
        && m_config.decode.fingerprint() != before.decode.fingerprint())
        m_request.answers->options = overridden(m_request.answers->options, m_config.decode);
    if (m_config.path != before.path)
        watch();
    if (!m_jobs.empty())
        startNext();

    emit failed(result.failure);
    if (!result.config)
        return;
    if (!result.whyNotSaved.isEmpty())
        emit notSaved(result.whyNotSaved);
    else if (cause == Cause::Edit)
        emit saved();
    if (m_config.text != before.text)
        emit changed(before, cause);
}

void LiveConfig::watch()
{
    if (m_config.path.empty())
        return;
    m_watcher = std::make_unique<DiskWatcher>(std::vector{m_config.path});
    connect(m_watcher.get(), &DiskWatcher::changed, this, [this] { enqueue({Cause::Disk}); });
    m_watcher->start();
}

} // namespace cpt
