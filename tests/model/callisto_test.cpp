#include "app/config/callisto.h"
#include "app/config/config.h"
#include "model/analysis/checks/statistics.h"
#include "model/analysis/settings/entity_matcher.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QFile>

namespace callisto_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// This trace has one job of 3,000 cycles and 2,000 instructions, with 500 loads and 100 stores.
constexpr const char *kCounted = R"(#version 2.3.0
#timeScale us
0,Cpu,0,SIG,pmu0,0,write,10
0,Cpu,0,SIG,pmu1,0,write,20
0,Cpu,0,SIG,pmu2,0,write,30
0,Cpu,0,SIG,pmu3,0,write,40
0,Cpu,0,T,Work,0,start
9,Cpu,0,SIG,pmu0,0,write,3010
9,Cpu,0,SIG,pmu1,0,write,2020
9,Cpu,0,SIG,pmu2,0,write,530
9,Cpu,0,SIG,pmu3,0,write,140
9,Cpu,0,T,Work,0,terminate
)";

/// `body` starts on line 2.
QByteArray tool(const QByteArray &body)
{
    return "<c:TracingTool xmlns:c='http://inchron.com/callisto/0.1.0'>\n" + body
        + "</c:TracingTool>";
}

QByteArray formula(const QByteArray &type, const QByteArray &operands)
{
    return "<pmuOperations eventName='" + type + "'><operation xsi:type='c:" + type + "'>"
        + operands + "</operation></pmuOperations>\n";
}

QByteArray counter(const QByteArray &element, const QByteArray &name)
{
    return '<' + element + " xsi:type='c:PmuCounter' name='pmu0' counter='/@a.b/@traceEvents."
        + name + "'/>";
}

/// Returns each formula's value for the one job. A * marks a formula that is only for whole cores.
QString valuesOf(const Settings &settings)
{
    Imported imported(kCounted, {.counters = {{"pmu0"}, {"pmu1"}, {"pmu2"}, {"pmu3"}}});
    const Capture capture = applySettings(imported.store().capture(), settings);
    const Totals totals = imported.store().totals(
        Lane::slicesOf(EntityMatcher(capture).matching("Work").at(0)), TimeRange::all());
    QStringList values;
    for (const CounterId id : capture.allCounters()) {
        if (isDerived(id))
            values << QString("%1%2 %3")
                          .arg(capture.counterName(id).c_str(),
                               capture.derivedCounter(id).perEntity ? "" : "*")
                          .arg(totalOf(capture, id, totals).value_or(Measured{-1}).value);
    }
    return values.join(", ");
}

} // namespace

class CallistoTest : public QObject {
    Q_OBJECT

    Settings read(const QByteArray &xml, Settings own = {})
    {
        return withCallisto(std::move(own), m_scratch.write("tool.callisto", xml));
    }

    Scratch m_scratch;

private slots:
    void thePublishedExampleGivesItsValues()
    {
        const char *path = CPT_SOURCE_DIR "/../shared/corpus/callisto/tracing_tool.callisto";
        if (!QFile::exists(path))
            QSKIP("The public captures are absent");
        const Settings settings = withCallisto({}, path);
        QVERIFY(settings.overheads.empty());
        QCOMPARE(valuesOf(settings),
                 "MemoryRatio_1000 300, StRatio_1000 50, LdRatio_1000 250, LocalCPI_1000 1500, "
                 "GlobalCPI_1000* 1500");
    }

    void everyOperationComputes()
    {
        const QByteArray sides = counter("leftSide", "pmu2") + counter("rightSide", "pmu3");
        QByteArray body = formula("Copy", counter("operand", "pmu1"));
        for (const char *type : {"Accumulate", "Multiply", "Divide", "Minimum", "Maximum"})
            body += formula(type, sides);
        body += formula("Subtract",
                        "<leftSide xsi:type='c:Constant' value='-1.5E1'/>"
                        "<rightSide xsi:type='c:Subtract'>"
                            + sides + "</rightSide>");
        QCOMPARE(valuesOf(read(tool(body))),
                 "Copy 2000, Accumulate 600, Multiply 50000, Divide 5, Minimum 100, Maximum 500, "
                 "Subtract -415");
    }

    void theConfigsRulesComeFirst()
    {
        const Config config = readConfig(m_scratch.write(
            "a.toml", "net = true\n[[overhead]]\ntype = 'isrexit'\ntime = '2us'\nratio = 1\n"));
        const Settings settings = read(
            tool("<glitchThreshold value='3' unit='us'/>"
                 "<ruleSetParams overheadType='IsrExit'><overhead value='1'/></ruleSetParams>"
                 "<ruleSetParams overheadType='IsrEntry'><overhead value='7000'/></ruleSetParams>"
                 "<ruleSetParams overheadType='MpuSwitch' ratio='0.25'/>"),
            config.settings);
        const auto &rules = settings.overheads.rules;
        QVERIFY(settings.net);
        QCOMPARE(settings.overheads.glitchThreshold, std::optional<Duration>(3us));
        QCOMPARE(rules.at(OverheadType::IsrExit).time, Duration(2us));
        QCOMPARE(rules.at(OverheadType::IsrExit).ratio, 1.0);
        QCOMPARE(rules.at(OverheadType::IsrEntry).time, 7ns);
        QCOMPARE(rules.at(OverheadType::IsrEntry).ratio, 0.5);
        QCOMPARE(rules.at(OverheadType::MpuSwitch).ratio, 0.25);
    }

    void aRatioInTheConfigIsFromZeroToOne()
    {
        const Path file =
            m_scratch.write("b.toml", "[[overhead]]\ntype = 'IsrExit'\ntime = '2us'\nratio = 50\n");
        QCOMPARE(errorOf([&] { readConfig(file); }), ErrorCode::ConfigBadValue);
    }

    void mistakesNameTheirLine_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *place, const QByteArray &xml) {
            QTest::newRow(place) << xml << place;
        };
        row("1 html", "<html/>");
        row("1 xmlns=other", "<TracingTool xmlns='other'/>");
        row("3 Start-end tags mismatch", tool("<a>\n</b>"));
        row("3 rule", tool("\n<rule/>"));
        row("2 T", tool("<glitchThreshold value='1' unit='T'/>"));
        row("2 -1", tool("<glitchThreshold value='-1' unit='us'/>"));
        row("2 Sleep", tool("<ruleSetParams overheadType='Sleep'/>"));
        row("2 NaN", tool("<ruleSetParams ratio='NaN'/>"));
        row("2 xsi:type=Power", tool(formula("Power", "")));
        row("2 operation.rightSide=?", tool(formula("Divide", counter("leftSide", "pmu0"))));
        row("2 operand",
            tool(formula("Copy",
                         QByteArray("<operand xsi:type='Copy'>").repeated(5000)
                             + QByteArray("</operand>").repeated(5000))));
    }

    void mistakesNameTheirLine()
    {
        QFETCH(QByteArray, xml);
        QFETCH(QString, place);
        try {
            read(xml);
            QFAIL("It was accepted");
        } catch (const Failure &failure) {
            const std::vector<std::string> &parts = failure.arguments();
            QVERIFY(parts.at(0).ends_with("tool.callisto"));
            QCOMPARE(QString::fromStdString(parts.at(1) + ' ' + parts.at(2)), place);
        }
    }
};

CPT_TEST(CallistoTest)

} // namespace callisto_test

#include "callisto_test.moc"
