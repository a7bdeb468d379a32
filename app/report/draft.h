#pragma once

#include "app/report/report.h"
#include "model/analysis/explain/misses.h"
#include "model/analysis/tables/analyses.h"
#include "model/analysis/timing/preemption_survey.h"

#include <QCoreApplication>
#include <QMap>

namespace cpt::report {

/// Holds a report that is being written: the figures that its sections share, and the blocks of the
/// current section.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    explicit Draft(const ReportRequest &request);

    const ReportRequest &request() const { return m_request; }
    AnalysisContext &context() { return m_context; }
    ConfiguredStore &store() const { return m_context.store(); }
    const Capture &capture() const { return m_context.capture(); }
    const Statistics &statistics() { return m_context.summary(); }
    TimeRange range() const { return m_context.range(); }
    QString textOf(TimeRange range) const;

    /// Returns all entities in order of interest: those that missed a deadline by most, those that
    /// broke a budget, those nearest to a deadline, and then the busiest.
    const std::vector<EntityId> &ranking();
    bool isLate(EntityId entity) { return statistics().entities[entity].misses > 0; }

    /// Returns the preemptions of enough top-ranked entities to overfill a shortened table.
    const Preemptions &foremostPreemptions();
    static constexpr std::size_t kMostRows = 40;

    const Misses &misses();

    /// Explains the entity's longest complete job in the range. Returns null if there is none.
    const Explanation *worstJobOf(EntityId entity);

    void add(doc::Block block) { m_blocks.push_back(std::move(block)); }
    /// These add nothing for an empty text or table.
    void addText(const QString &text, doc::Style style = doc::Style::Body);
    void addNote(const QString &text) { addText(text, doc::Style::Note); }
    void addTable(ResultTable table);

    std::vector<doc::Block> takeBlocks() { return std::exchange(m_blocks, {}); }

    /// Returns the explanation of each column in the tables so far, by its title.
    const QMap<QString, QString> &terms() const { return m_terms; }

private:
    const ReportRequest &m_request;
    AnalysisContext m_context;
    std::vector<EntityId> m_ranking;
    std::optional<Preemptions> m_preemptions;
    std::optional<Misses> m_misses;
    std::map<EntityId, std::optional<Explanation>> m_worstJobs;
    std::vector<doc::Block> m_blocks;
    QMap<QString, QString> m_terms;
};

} // namespace cpt::report
