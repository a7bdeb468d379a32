add_library(cpt_core STATIC
    core/call_stacks.cpp core/capture.cpp core/catalog.cpp core/destination.cpp core/files.cpp
    core/formula.cpp core/local_paths.cpp core/problems.cpp core/progress.cpp core/stretches.cpp
    core/text.cpp core/time.cpp core/typed.cpp)
target_include_directories(cpt_core PUBLIC ${PROJECT_SOURCE_DIR})
# Parsing these is most of the time that a file takes to compile. All Qt-free layers share them.
target_precompile_headers(cpt_core PRIVATE
    <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <string> <unordered_map> <variant> <vector>)

find_package(Threads REQUIRED)
add_library(cpt_ingest STATIC
    ingest/clock_watch.cpp ingest/counter_watch.cpp ingest/gauge.cpp ingest/handover.cpp
    ingest/ingest.cpp ingest/mutex_ledger.cpp ingest/rest_ledger.cpp ingest/roster.cpp
    ingest/run_splitter.cpp ingest/sorter.cpp ingest/thread.cpp ingest/tie_breaker.cpp
    ingest/tracker.cpp ingest/tracker_code.cpp ingest/tracker_isrs.cpp ingest/tracker_losses.cpp
    ingest/wrap_judge.cpp)
target_link_libraries(cpt_ingest PUBLIC cpt_core Threads::Threads)

find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
add_library(cpt_store STATIC
    store/call_tables.cpp store/checksum.cpp store/file_digest.cpp
    store/packed_chunk.cpp store/plain_copy.cpp
    store/public_tables.cpp store/pyramid_walk.cpp store/pyramid_writer.cpp store/row_cursor.cpp
    store/row_layout.cpp store/row_queue.cpp store/schema.cpp store/sqlite.cpp store/store.cpp
    store/store_writer.cpp store/summary.cpp store/table_specs.cpp store/text_spool.cpp
    store/totals.cpp store/track_reader.cpp store/user_query.cpp)
target_link_libraries(cpt_store
    PUBLIC cpt_core Threads::Threads
    PRIVATE SQLite::SQLite3 PkgConfig::XxHash)

add_library(cpt_analysis STATIC
    analysis/analyses.cpp analysis/budget_checks.cpp analysis/change_limits.cpp
    analysis/check_table.cpp analysis/checks.cpp analysis/comparison.cpp analysis/contention.cpp
    analysis/distribution.cpp analysis/entity_matcher.cpp analysis/event_listing.cpp
    analysis/explanation.cpp analysis/explanation_tables.cpp analysis/extraction.cpp
    analysis/gaps.cpp analysis/history.cpp analysis/inspection.cpp analysis/instruments.cpp
    analysis/job_audit.cpp analysis/job_profile.cpp analysis/job_walk.cpp analysis/lineup.cpp
    analysis/listing.cpp analysis/load.cpp analysis/marks.cpp analysis/metric.cpp
    analysis/net_times.cpp analysis/overhead_rules.cpp analysis/overhead_table.cpp
    analysis/point_fields.cpp analysis/point_listings.cpp analysis/preemption.cpp
    analysis/preemption_survey.cpp analysis/profile.cpp analysis/profile_tables.cpp
    analysis/readings.cpp analysis/reference_job.cpp analysis/running_total.cpp analysis/samples.cpp
    analysis/schedule.cpp analysis/scheduling_events.cpp analysis/search.cpp analysis/settings.cpp
    analysis/sql_answer.cpp analysis/standard_formulas.cpp analysis/statistics.cpp
    analysis/statistics_tables.cpp analysis/stops.cpp analysis/tables.cpp analysis/violations.cpp
    analysis/wakeups.cpp analysis/worst_violation.cpp)
target_link_libraries(cpt_analysis PUBLIC cpt_store)
