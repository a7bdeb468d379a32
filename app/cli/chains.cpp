#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "app/config/value.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/chain_tables.h"
#include "model/analysis/timing/gaps.h"
#include "model/core/error_codes.h"
#include "model/text/causes/chain_words.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::cli {
namespace {

/// Measures the chains that the command line or the config names, or else those that the capture
/// suggests.
class ChainCommand {
    Q_DECLARE_TR_FUNCTIONS(ChainCommand)

public:
    ChainCommand(const Invocation &invocation, ConfiguredStore &store)
        : m_invocation(invocation),
          m_options(invocation.chains),
          m_store(store),
          m_capture(store.capture())
    {
        m_chains = measureChains(store, rules(), invocation.range);
    }

    void printForPeople()
    {
        printIfSimulated(m_capture);
        printLine(tr("Over %1.")
                      .arg(text::range(m_invocation.range, m_capture.span, m_capture.timeScale())));
        printConfig(m_capture);
        if (m_chains.empty())
            return printLine(
                tr("The config has no [[chain]], and the capture shows no data passing "
                   "between tasks. Name a chain with --steps."));
        if (!m_suggestions.empty())
            printLine(tr(
                "The config has no [[chain]], so these are the chains that the capture suggests."));
        for (std::size_t index = 0; index < m_chains.size(); ++index)
            printChain(index);
        printLine();
        for (const ChainMetric metric : kChainMetrics)
            printLine(text::chainMetricDefinition(metric));
        if (hasGaps())
            printLine(gapNotice());
        if (!m_suggestions.empty())
            printHowToKeep(m_suggestions.front().rule);
    }

    void printForPrograms()
    {
        if (hasGaps())
            printNotice(gapNotice());
        ResultTable chains = chainTable(m_chains);
        chains.columns.push_back({"suggested"});
        for (std::size_t index = 0; index < m_chains.size(); ++index) {
            append(chains.rows[index], std::int64_t{m_suggestions.empty() ? 0 : 1});
            if (m_chains[index].obstacle() != Obstacle::None)
                printNotice(text::from(m_chains[index].rule.name) + QStringLiteral(": ")
                            + text::chainCounts(m_chains[index], m_capture.timeScale()));
        }
        if (m_invocation.format == OutputFormat::Csv)
            return printCsv(std::move(chains), m_capture.timeBase);

        ResultTable instances{};
        instances.columns = {{"name"},   {"metric"}, {"start_ns"},
                             {"end_ns"}, {"root"},   {"sentence"}};
        ResultTable hops;
        for (const ChainResult &chain : m_chains) {
            if (const std::optional<ChainExplanation> explanation = explained(chain))
                addInstance(chain.rule.name, *explanation, instances, hops);
        }
        printJson({flagFact("simulated", m_capture.simulated), timeBaseFact(m_capture),
                   configFact(m_capture)},
                  {{"chains", chains},
                   {"distributions", chainBinTable(m_chains)},
                   {"explained", instances},
                   {"hops", hops}});
    }

private:
    std::vector<ChainRule> rules()
    {
        if (!m_options.steps.empty())
            return {{joinSteps(m_options.steps), m_options.steps, m_options.communication}};
        std::vector<ChainRule> all = settingsOf(m_capture).chains;
        if (all.empty() && m_options.name.empty()) {
            m_suggestions = suggestChains(m_store);
            std::ranges::transform(m_suggestions, std::back_inserter(all), &ChainSuggestion::rule);
        }
        if (m_options.name.empty())
            return all;
        std::string names;
        for (const ChainRule &rule : all) {
            if (equalsIgnoringCase(rule.name, m_options.name))
                return {rule};
            names += (names.empty() ? "\"" : ", \"") + rule.name + '"';
        }
        throw Failure(ErrorCode::UnknownChain, {m_options.name, names.empty() ? "-" : names});
    }

    std::optional<ChainExplanation> explained(const ChainResult &chain)
    {
        const ChainMetric metric = m_options.metric.value_or(foremostMetric(chain));
        const std::vector<ChainInstance> &longest = chain[metric].longest;
        if (longest.empty())
            return std::nullopt;
        const auto place = static_cast<std::size_t>(m_options.instance.value_or(1) - 1);
        if (place >= longest.size())
            throw Failure(ErrorCode::NoSuchInstance,
                          {chain.rule.name, std::to_string(longest.size())});
        return explainInstance(m_store, chain, metric, longest[place], m_invocation.range);
    }

    void printChain(std::size_t index)
    {
        const ChainResult &chain = m_chains[index];
        const std::string steps = joinSteps(chain.rule.steps);
        printLine(u'\n'
                  + text::from(chain.rule.name == steps ? steps : chain.rule.name + ": " + steps));
        for (const QString &line :
             {m_suggestions.empty() ? QString()
                                    : text::suggestionCaveat(m_suggestions[index], m_capture),
              text::chainWay(chain, m_capture), text::chainCounts(chain, m_capture.timeScale())}) {
            if (!line.isEmpty())
                printLine(line);
        }
        if (chain.instances() == 0)
            return;
        printLine();
        printTable(chainFigureTable(chain), m_capture.timeScale());
        const std::optional<ChainExplanation> explanation = explained(chain);
        if (!explanation || m_suggestions.size() > 1)
            return;
        const text::InstanceText words = text::tell(*explanation, m_capture);
        printLine(u'\n' + plainly(words.headline));
        if (const QString cause = plainly(words.cause); !cause.isEmpty())
            printLine(cause);
        printLine();
        printTable(hopTableForPeople(*explanation, m_capture), m_capture.timeScale());
    }

    static void printHowToKeep(const ChainRule &rule)
    {
        config::Value::List steps;
        for (const std::string &step : rule.steps)
            steps.push_back({step});
        printLine(u'\n'
                  + tr("--steps explains one of them hop by hop. To keep one, and to give it a "
                       "max_latency, add it to counterpoint.toml:"));
        printLine(text::from("\n[[chain]]\nname = " + config::Value{rule.name}.spelling()
                             + "\nsteps = " + config::Value{steps}.spelling()));
    }

    void addInstance(const std::string &name, const ChainExplanation &explanation,
                     ResultTable &instances, ResultTable &hops) const
    {
        text::InstanceText words = text::tell(explanation, m_capture);
        words.headline.append(words.cause);
        const EntityId root = explanation.job ? explanation.job->root() : EntityId::None;
        append(instances.rows.emplace_back(), name, kChainMetricNames[indexOf(explanation.metric)],
               explanation.span.start, explanation.span.end,
               root == EntityId::None ? TableValue{} : tableValue(entityLabels(m_capture)[root]),
               plainly(words.headline).toStdString());

        ResultTable own = hopTable(explanation, m_capture);
        own.columns.insert(own.columns.begin(), {"name"});
        hops.columns = own.columns;
        for (std::vector<TableValue> &row : own.rows) {
            row.insert(row.begin(), tableValue(name));
            hops.addRow(std::move(row));
        }
    }

    bool hasGaps() const
    {
        return findGaps(m_store, m_invocation.range)
            .hiding(m_capture, Metric(Parameter::Get))
            .has_value();
    }

    static QString gapNotice()
    {
        return tr("The capture has gaps. No instance is followed across one, so a longer one may "
                  "be hidden.");
    }

    const Invocation &m_invocation;
    const Invocation::Chains &m_options;
    ConfiguredStore &m_store;
    const Capture &m_capture;
    std::vector<ChainSuggestion> m_suggestions;
    std::vector<ChainResult> m_chains;
};

} // namespace

void runChains(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    for (const std::string &step : invocation.chains.steps)
        entityNamed(open.capture(), step); // A mistyped name is an error, as with --task.
    ChainCommand command(invocation, open.store());
    if (invocation.format == OutputFormat::Table)
        command.printForPeople();
    else
        command.printForPrograms();
}

} // namespace cpt::cli
