#include "core/analysis/check.h"
#include "core/formats/project/built_in.h"
#include "tests/plugins/text_poses.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// The prefab as text, with S on each socket's cells.
Rows withSockets(const Prefab& prefab)
{
    Rows rows = rowsOf(prefab);
    for (const Socket& socket : prefab.sockets) {
        forEachCell(socket.cells(), [&](QPoint cell) { rows[cell.y()][cell.x()] = u'S'; });
    }
    return rows;
}

} // namespace

class PrefabTest : public QObject {
    Q_OBJECT

private slots:
    void cellsEntitiesAndSocketsTurnTogether()
    {
        QList<Prefab> prefabs = standardProject().prefabs;
        Prefab wide = *findBy(prefabs, &Prefab::name, "L-shaped room");
        wide.sockets = {{{1, 0}, {0, -1}, 3}, {{11, 7}, {1, 0}, 2}};
        prefabs.append(wide);
        for (const Prefab& prefab : std::as_const(prefabs)) {
            for (int pose = 0; pose < 8; ++pose) {
                const Prefab turned = prefab.turned(pose % 4, pose >= 4);
                QCOMPARE(rowsOf(turned), turnedRows(rowsOf(prefab), pose % 4, pose >= 4));
                QCOMPARE(withSockets(turned), turnedRows(withSockets(prefab), pose % 4, pose >= 4));
                for (const Socket& socket : turned.sockets) {
                    QVERIFY(turned.cells.valueOr(socket.cell + socket.facing, {}).isEmpty());
                    QVERIFY(!turned.cells.valueOr(socket.cell - socket.facing, {}).isEmpty());
                }
            }
        }
    }

    void enoughAreBuiltIn()
    {
        const QList<Prefab> prefabs = standardProject().prefabs;
        QCOMPARE(std::ranges::count(prefabs, Prefab::Role::Main, &Prefab::role), 1);
        QVERIFY(std::ranges::count(prefabs, Prefab::Role::Room, &Prefab::role) >= 10);
        QVERIFY(std::ranges::count(prefabs, Prefab::Role::Corridor, &Prefab::role) >= 3);
    }

    void builtInOnesAreSound_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Prefab& prefab : standardProject().prefabs)
            QTest::newRow(qPrintable(prefab.name)) << index++;
    }

    void builtInOnesAreSound()
    {
        QFETCH(int, index);
        const Project project = standardProject();
        const Prefab& prefab = project.prefabs[index];
        Level level = Level::blank(prefab.name, prefab.cells.size(), "dungeon");
        level.baseTerrain().base.write(prefab.cells);
        level.baseEntities().base = prefab.entities;
        level.rules.goal = Goal::Connected;
        const Report report = checkLevel(project.legend, level);
        QVERIFY(report.isOk());

        const Rows rows = rowsOf(prefab);
        for (const QPoint outside : cellsWith(rows, " "))
            for (const QPoint step : sideSteps)
                QCOMPARE(report.regions.at(outside + step), -1);
        QVERIFY(prefab.cells.bounds().contains(report.regions.all()[0].bounds, true));

        for (const Socket& socket : prefab.sockets) {
            QCOMPARE(charAt(rows, socket.cell), u'#');
            const QPoint inner = socket.cell - socket.facing;
            QCOMPARE(report.regions.at(inner), 0);
            // On a lattice of three cells, sockets often face each other and can make a loop.
            QCOMPARE(QPoint(inner.x() % 3, inner.y() % 3), QPoint(1, 1));
        }
    }
};

MAPWRIGHT_SUITE(PrefabTest)

} // namespace mapwright::test

#include "prefab_test.moc"
