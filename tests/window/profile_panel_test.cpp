#include "tests/support/nested_trace.h"
#include "tests/support/runner.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/table_view.h"
#include "widgets/profile/flame_view.h"
#include "widgets/profile/profile_panel.h"

#include <QComboBox>

namespace profile_panel_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

class ProfilePanelTest : public QObject, WindowFixture {
    Q_OBJECT

    ProfilePanel &panel() const { return *window->findChild<ProfilePanel *>(); }
    FlameView &flames() const { return *panel().findChild<FlameView *>(); }

    template <typename Widget>
    Widget &named(const QString &name) const
    {
        const QList<Widget *> all = panel().findChildren<Widget *>();
        return **std::find_if(all.begin(), all.end(),
                              [&](Widget *each) { return each->accessibleName() == name; });
    }

    /// Returns the text of the table's first three columns.
    QString rows(const QString &table) const
    {
        settle();
        const QAbstractItemModel &model = *named<TableView>(table).model();
        QStringList cells;
        for (int cell = 0; cell < 3 * model.rowCount(); ++cell)
            cells << model.index(cell / 3, cell % 3).data().toString().simplified();
        return cells.join(", ");
    }

private slots:
    void initTestCase()
    {
        startAfresh();
        writeFileIn(folder, "nested.btf", nestedTrace());
        QVERIFY(open(folder.filePath("nested.btf")));
        workbench().drawer().showTab(Drawer::Profile);
    }

    void showsTheHottestFunctionAndItsCallers()
    {
        QVERIFY(rows("Hot functions").startsWith("Filter, 120.0 µs, 63.2"));
        QCOMPARE(
            rows("Callers and callees"),
            "Called by, Plan, 60.00 µs, Called by, Logger, 40.00 µs, Called by, Control, 20.00 µs");
    }

    void walksAndZoomsByKeys()
    {
        flames().setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        QCOMPARE(rows("Callers and callees"),
                 "Called by, Control, 90.00 µs, Calls, Filter, 60.00 µs");

        const QPointF inPlan(1, flames().flames().height() * 2.5 / 4);
        const double width = flames().viewport()->width();
        QCOMPARE(flames().flames().boxAt(inPlan)->rect.width(), width * 90 / 190);
        press(Qt::Key_Return);
        QCOMPARE(flames().flames().boxAt(inPlan)->rect.width(), width);
    }

    void followsTheSelectedJobAndTheWeight()
    {
        QVERIFY(clickLane("Control", 205us));
        named<QComboBox>("Whose profile").setCurrentIndex(2);
        named<QComboBox>("Weight").setCurrentText("misses in runnables");
        QVERIFY(rows("Hot functions").startsWith("Filter, 40, 80"));
    }

    void showsShortNamesWithTheFullOnesInToolTips()
    {
        const QByteArray name = "double radar::Filter<std::complex<double>, 16>::step<int>(int)";
        writeFileIn(folder, "perf.txt",
                    "app 7 [000] 1.000000: 1000 cpu-clock:\n\t1100 " + name + " (/opt/app)\n\n");
        QVERIFY(open(folder.filePath("perf.txt")));
        workbench().drawer().showTab(Drawer::Profile);
        QVERIFY(rows("Hot functions").startsWith("radar::Filter<…>::step<…>, "));
        const QModelIndex first = named<TableView>("Hot functions").model()->index(0, 0);
        QVERIFY(first.data(Qt::ToolTipRole).toString().contains(QString(name).toHtmlEscaped()));
    }
};

CPT_TEST(ProfilePanelTest)

} // namespace profile_panel_test

#include "profile_panel_test.moc"
