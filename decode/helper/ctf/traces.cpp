// No library objects are freed, since the helper exits when it is done.
#include "decode/helper/ctf/library_stream.h"
#include "decode/helper/readers.h"

#include <queue>

namespace cpt::ctf {
namespace {

/// Holds what the sink component works on.
struct Job {
    Outbox &outbox;
    std::vector<const bt_port_output *> ports;
};

const bt_component_class_source *findFileSource()
{
    static const bt_plugin_set *plugins = nullptr;
    bt_logging_set_global_level(BT_LOGGING_LEVEL_NONE);
    std::error_code ignored;
    if (!std::filesystem::exists(CPT_CTF_PLUGIN, ignored)
        || bt_plugin_find_all_from_file(CPT_CTF_PLUGIN, BT_TRUE, &plugins)
            != BT_PLUGIN_FIND_ALL_FROM_FILE_STATUS_OK) {
        bt_current_thread_clear_error();
        return nullptr;
    }
    return bt_plugin_borrow_source_component_class_by_name_const(
        bt_plugin_set_borrow_plugin_by_index_const(plugins, 0), "fs");
}

const bt_component_class_source *fileSource()
{
    static const bt_component_class_source *const source = findFileSource();
    return source;
}

bool addSource(bt_graph *graph, const Path &folder, Job &job)
{
    bt_value *parameters = bt_value_map_create();
    bt_value *inputs = nullptr;
    bt_value_map_insert_empty_array_entry(parameters, "inputs", &inputs);
    bt_value_array_append_string_element(inputs, folder.c_str());

    const bt_component_source *source = nullptr;
    if (bt_graph_add_source_component(graph, fileSource(), folder.c_str(), parameters,
                                      BT_LOGGING_LEVEL_NONE, &source)
        != BT_GRAPH_ADD_COMPONENT_STATUS_OK)
        return false;
    for (std::uint64_t at = 0; at < bt_component_source_get_output_port_count(source); ++at)
        job.ports.push_back(bt_component_source_borrow_output_port_by_index_const(source, at));
    return true;
}

bt_component_class_initialize_method_status addPorts(bt_self_component_sink *sink,
                                                     bt_self_component_sink_configuration *,
                                                     const bt_value *, void *job) noexcept
{
    bt_self_component_set_data(bt_self_component_sink_as_self_component(sink), job);
    for (std::size_t at = 0; at < static_cast<Job *>(job)->ports.size(); ++at)
        bt_self_component_sink_add_input_port(sink, std::to_string(at).c_str(), nullptr, nullptr);
    return BT_COMPONENT_CLASS_INITIALIZE_METHOD_STATUS_OK;
}

bt_component_class_sink_consume_method_status merge(bt_self_component_sink *sink) noexcept
{
    Job &job = *static_cast<Job *>(
        bt_self_component_get_data(bt_self_component_sink_as_self_component(sink)));
    TypeTable types;
    std::vector<LibraryStream> streams;
    streams.reserve(job.ports.size());
    using Turn = std::pair<std::uint64_t, std::size_t>; // A time and a stream's index.
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;

    for (std::size_t at = 0; at < job.ports.size(); ++at) {
        bt_message_iterator *iterator = nullptr;
        if (bt_message_iterator_create_from_sink_component(
                sink, bt_self_component_sink_borrow_input_port_by_index(sink, at), &iterator)
            != BT_MESSAGE_ITERATOR_CREATE_FROM_SINK_COMPONENT_STATUS_OK)
            return BT_COMPONENT_CLASS_SINK_CONSUME_METHOD_STATUS_ERROR;
        if (const auto due = streams.emplace_back(at, iterator, types, job.outbox).advance())
            turns.emplace(*due, at);
    }
    while (!turns.empty()) {
        const std::size_t at = turns.top().second;
        turns.pop();
        streams[at].send();
        if (const auto due = streams[at].advance())
            turns.emplace(*due, at);
    }
    return BT_COMPONENT_CLASS_SINK_CONSUME_METHOD_STATUS_END;
}

bool run(const std::vector<Path> &folders, Job &job)
{
    bt_graph *graph = bt_graph_create(0);
    for (const Path &folder : folders) {
        if (!addSource(graph, folder, job))
            return false;
    }

    bt_component_class_sink *sinkClass = bt_component_class_sink_create("merge", merge);
    bt_component_class_sink_set_initialize_method(sinkClass, addPorts);
    const bt_component_sink *sink = nullptr;
    if (bt_graph_add_sink_component_with_initialize_method_data(graph, sinkClass, "merge", nullptr,
                                                                &job, BT_LOGGING_LEVEL_NONE, &sink)
        != BT_GRAPH_ADD_COMPONENT_STATUS_OK)
        return false;
    for (std::size_t at = 0; at < job.ports.size(); ++at) {
        const bt_port_input *input = bt_component_sink_borrow_input_port_by_index_const(sink, at);
        if (bt_graph_connect_ports(graph, job.ports[at], input, nullptr)
            != BT_GRAPH_CONNECT_PORTS_STATUS_OK)
            return false;
    }
    return bt_graph_run(graph) == BT_GRAPH_RUN_STATUS_OK;
}

} // namespace

bool loadPlugin()
{
    return fileSource() != nullptr;
}

void sendTraces(const std::vector<Path> &folders, std::uint64_t inputBytes, Outbox &outbox)
{
    constexpr std::uint64_t megabyte = 1 << 20;
    limitProcess(std::chrono::seconds(1 + 4 * inputBytes / megabyte),
                 512 * megabyte + inputBytes / 16);
    Job job{outbox, {}};
    const std::string why = run(folders, job) ? "" : takeError();
    outbox.put(static_cast<std::uint64_t>(Tag::Done)).put(why).send();
}

} // namespace cpt::ctf
