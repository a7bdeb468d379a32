#include "model/store/schema.h"

namespace cpt::schema {
namespace {

using sqlite::Database;
using sqlite::Statement;

std::optional<std::string_view> unlessEmpty(std::string_view text)
{
    return text.empty() ? std::nullopt : std::optional(text);
}

template <typename Callee>
void writeTree(Statement insert, const CallTree<Callee> &tree)
{
    for (const StackId id : tree.calls().ids())
        insert.with(id, tree.calls()[id].caller, tree.calls()[id].callee).step();
}

/// `calleeOf` returns nothing for an id that is not there.
template <typename Callee, typename Find>
void readTree(const Database &database, const char *sql, CallTree<Callee> &tree, Find calleeOf)
{
    for (Statement row(database, sql); row.step();) {
        const std::int64_t id = row.integer(0);
        const std::int64_t caller = row.optionalInteger(1).value_or(-1);
        const std::optional<Callee> callee = calleeOf(row.optionalInteger(2));
        if (id != std::ssize(tree.calls()) || caller < -1 || caller >= id || !callee
            || tree.push(static_cast<StackId>(caller), *callee) != static_cast<StackId>(id))
            throw database.damaged("call chains");
    }
}

} // namespace

void writeCalls(const Database &database, const CallStacks &stacks, const CallPaths &paths)
{
    Statement insert(database, "INSERT INTO code_place VALUES(?, ?, ?, ?, ?)");
    for (const PlaceId id : stacks.places().ids()) {
        const CodePlace &place = stacks.places()[id];
        insert
            .with(id, unlessEmpty(place.function), unlessEmpty(place.module),
                  unlessEmpty(place.file),
                  place.line > 0 ? std::optional(place.line) : std::nullopt)
            .step();
    }
    writeTree({database, "INSERT INTO stack VALUES(?, ?, ?)"}, stacks);
    writeTree({database, "INSERT INTO call_path VALUES(?, ?, ?)"}, paths);
}

CallStacks readStacks(const Database &database)
{
    CallStacks stacks;
    for (Statement row(database, "SELECT function, module, file, line FROM code_place ORDER BY id");
         row.step();)
        stacks.addPlace({row.text(0), row.text(1), row.text(2), row.integer(3)});
    readTree(database, "SELECT id, caller_id, place_id FROM stack ORDER BY id", stacks,
             [&](std::optional<std::int64_t> id) {
                 const bool exists = id >= 0 && id < std::ssize(stacks.places());
                 return exists ? std::optional(static_cast<PlaceId>(*id)) : std::nullopt;
             });
    return stacks;
}

CallPaths readPaths(const Database &database, std::size_t entities)
{
    CallPaths paths;
    readTree(database, "SELECT id, caller_id, entity_id FROM call_path ORDER BY id", paths,
             [&](std::optional<std::int64_t> id) {
                 const bool exists = !id || static_cast<std::uint64_t>(*id) < entities;
                 return exists ? std::optional(static_cast<EntityId>(id.value_or(-1)))
                               : std::nullopt;
             });
    return paths;
}

} // namespace cpt::schema
