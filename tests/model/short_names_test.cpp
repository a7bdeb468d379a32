#include "model/core/cpp_name.h"
#include "model/core/result_table.h"
#include "model/core/short_names.h"
#include "tests/support/runner.h"

#include <random>
#include <set>

namespace short_names_test {

using namespace cpt;

namespace {

const std::string kText = "std::__cxx11::basic_string<char, std::char_traits<char>, "
                          "std::allocator<char> >";

/// Each "$" stands for the long type of a string.
std::string spelled(std::string name)
{
    for (std::size_t at = 0; (at = name.find('$', at)) != std::string::npos;)
        name.replace(at, 1, kText);
    return name;
}

QStringList shortened(std::vector<std::string> names)
{
    std::ranges::transform(names, names.begin(), spelled);
    QStringList result;
    for (const std::string &name : shortNames(names))
        result << QString::fromStdString(name);
    return result;
}

} // namespace

class ShortNamesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatNamesTheFunction_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *expected) {
            QTest::newRow(expected) << name << expected;
        };
        row("Filter::step(int) const", "Filter::step(int) const");
        row("Parser::read($ const&) const &", "Parser::read");
        row("void std::vector<$ >::_M_insert<int>(int&&)", "std::vector<…>::_M_insert<…>");
        row("std::enable_if<(sizeof (int))>(2), $ >::type const& pick<int>(int)", "pick<…>");
        row("std::enable_if<(3)<(4), $ >::type less<int>(int)", "less<…>");
        row("decltype (({parm#1}->size)()) sizeOf<$ >($*)", "sizeOf<…>");
        row("(anonymous namespace)::Table::name[abi:cxx11]($) [clone .isra.0]", "Table::name");
        row("run($)::{lambda(int, $)#2}::operator()(int, $) const", "run::{lambda#2}");
        row("auto go($)::{lambda(auto:1&)#1}::operator()<$ >($&) const", "go::{lambda#1}<…>");
        row("Less::operator()($ const&) const", "Less::operator()");
        row("Key::operator<($ const&) const", "Key::operator<");
        row("Key<$ >::operator->() const", "Key<…>::operator->");
        row("Key<$ >::operator<=>(int) const", "Key<…>::operator<=>");
        row("std::ostream& operator<< <$ >(std::ostream&, $)", "operator<< <…>");
        row("bool operator==<$ >($, $)", "operator==<…>");
        row("Pool<$ >::operator new[](unsigned long)", "Pool<…>::operator new[]");
        row("Box<$ >::operator unsigned int() const", "Box<…>::operator unsigned int");
        row("Calls<&Key::operator<, $ >::~Calls()", "Calls<…>::~Calls");
        row("non-virtual thunk to Node::visit($)", "non-virtual thunk to Node::visit");
        row("$::_M_append(char const*, unsigned long)", "std::basic_string<…>::_M_append");
        row("company::product::control::estimation::detail::KalmanFilter::predict(double)",
            "…::control::estimation::detail::KalmanFilter::predict");
        row("_ZN5radar12_GLOBAL__N_16FilterIdLi16EE4stepIZ4mainEUldE2_EEDTclfp0_cldtfp_L_ZNKSt6"
            "vectorIdSaIdEEixEmELi0EEEERKS7_T_",
            "radar::Filter<…>::step<…>");
        row("_ZN5boost6spirit4ruleIThisIsCutOffLongBeforeItsLastLetter", "boost::spirit::rule<…>");
        row("void (*&&std::forward<void (*)($)>(void (*&)($)))($)", "std::forward<…>");
        row("Pred<go()::{lambda(auto:1)#1}::operator()<$ >() const::Local>::test()",
            "Pred<…>::test");
        row("int twin<$ >($) #2", "twin<…> #2");
        row("Cut<$, std::pair<int, ", "Cut<…>");
    }

    void keepsWhatNamesTheFunction()
    {
        QFETCH(QString, name);
        QFETCH(QString, expected);
        QCOMPARE(shortened({name.toStdString()}), QStringList{expected});
    }

    void leavesOtherTextAlone()
    {
        for (const std::string name :
             {"Lock contention on a monitor lock (owner tid: 1234)",
              "onMessage(type=3) from the worker with the longest name",
              "a_plain_c_function_with_a_very_long_name_indeed_and_then_some_more",
              "<alloc::vec::Vec as core::ops::Drop>::drop_elements",
              "github.com/someone/project.(*Server).handleConnection"})
            QCOMPARE(shortName(name), name);
    }

    void namesakesShowWhatTellsThemApart()
    {
        QCOMPARE(shortened({"Map<$ >::find(int)", "Map<$ >::find(long)", "Map<$ >::find(int)"}),
                 (QStringList{"Map<…>::find(int)", "Map<…>::find(long)", "Map<…>::find(int)"}));
        QCOMPARE(shortened({"void sort<$, Track>($)", "void sort<$, Plot>($)"}),
                 (QStringList{"sort<…Track…>", "sort<…Plot…>"}));
        QCOMPARE(shortened({"int get<$, int>($)", "long get<$, long>($)"}),
                 (QStringList{"get<…int…>", "get<…long…>"}));
        QCOMPARE(shortened({"at($)", "at($) const", "at($) [clone .cold]"}),
                 (QStringList{"at", "at const", "at [clone .cold]"}));
        QCOMPARE(shortened({"put(int, $)", "put($, int)"}), (QStringList{"put #1", "put #2"}));
    }

    void anyNamesStayWholeAndDistinct()
    {
        const std::array pieces{"a",  "b",   "::",       "<",        ">",          "(", ")",
                                " ",  "$",   "operator", "{lambda(", "#1}",        "[", " const",
                                "->", " #1", "[abi:",    " [clone ", "decltype (", "…"};
        std::mt19937 random(1);
        std::vector<std::string> names(3000);
        for (std::string &name : names) {
            for (auto count = random() % 9; count-- > 0;)
                name += spelled(pieces[random() % pieces.size()]);
            std::string joined;
            for (const NamePart &part : partsOfCppName(name))
                joined += part.text;
            QCOMPARE(joined, name);
        }
        const std::vector<std::string> labels = shortNames(names);
        QCOMPARE(std::set(labels.begin(), labels.end()).size(),
                 std::set(names.begin(), names.end()).size());
    }

    void tablesKeepTheFullName()
    {
        const std::string name = spelled("Parser::read($)");
        ResultTable table;
        table.columns = {{"name"}, {"text"}, {.key = "name", .verbatim = true}};
        table.rows = {{{name}, {name}, {name}}};
        shortenNames(table);
        QCOMPARE(table.rows[0][0].shortText, "Parser::read");
        QCOMPARE(std::get<std::string>(table.rows[0][0].value), name);
        QCOMPARE(table.rows[0][1].shortText + table.rows[0][2].shortText, "");
    }
};

CPT_TEST(ShortNamesTest)

} // namespace short_names_test

#include "short_names_test.moc"
