#pragma once

namespace cpt::test {

// Begins a query with the table `chained`, which holds each sample, the names of its thread and
// channel, and its functions from the outermost in, as "main>work".
constexpr const char *kWithChains =
    "WITH RECURSIVE chain(id, functions) AS ("
    "SELECT s.id, function FROM stack s JOIN code_place p ON p.id = place_id "
    "WHERE caller_id IS NULL UNION ALL "
    "SELECT s.id, functions || '>' || function FROM stack s JOIN chain ON chain.id = caller_id "
    "JOIN code_place p ON p.id = place_id), "
    "chained AS (SELECT sample.*, functions, e.name AS thread, c.name AS channel FROM sample "
    "JOIN chain ON chain.id = stack_id JOIN channel c ON c.id = channel_id "
    "LEFT JOIN entity e ON e.id = entity_id) ";

} // namespace cpt::test
