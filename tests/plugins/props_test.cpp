#include "core/formats/files.h"
#include "core/movement/surface.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

Q_DECLARE_METATYPE(mapwright::Movement)

namespace mapwright::test {

namespace {

const QMap<QString, QSize> obstacleSizes{
    {"barrel", {1, 1}}, {"table", {2, 1}}, {"boulder", {2, 2}}};

/// Returns 1 for the cells that can be walked on.
Raster<quint8> openCells(const Designer& designer, bool countsProps = true)
{
    const Legend& legend = designer.project.legend;
    const Raster<Cell> cells = designer.level.terrain(designer.level.bounds());
    Raster<quint8> open(cells.bounds());
    forEachCell(cells.bounds(),
                [&](QPoint at) { open[at] = quint8(legend.isWalkable(cells[at])); });
    for (const MapObject& entity : designer.entities()) {
        if (countsProps && legend.entityType(entity.type)->blocks)
            forEachCell(entity.bounds().toAlignedRect() & open.bounds(),
                        [&](QPoint at) { open[at] = 0; });
    }
    return open;
}

/// Returns a number above 0 for each position of the character, by a plain flood fill. Connected
/// positions have the same number.
Raster<int> areasOf(const Raster<quint8>& open, const Movement& movement)
{
    Raster<quint8> fits(open.bounds(), 1);
    forEachCell(open.bounds(), [&](QPoint position) {
        forEachCell(QRect(position, QSize(movement.width, movement.width)),
                    [&](QPoint at) { fits[position] &= open.valueOr(at, 0); });
    });
    const auto canStep = [&](QPoint from, QPoint step) {
        const auto fitsAt = [&](int x, int y) { return fits.valueOr(from + QPoint(x, y), 0) != 0; };
        return fitsAt(step.x(), step.y()) &&
               (step.manhattanLength() == 1 ||
                (movement.diagonal &&
                 (movement.cutsCorners || (fitsAt(step.x(), 0) && fitsAt(0, step.y())))));
    };
    Raster<int> areas(open.bounds());
    int count = 0;
    forEachCell(open.bounds(), [&](QPoint first) {
        if (fits[first] == 0 || areas[first] != 0)
            return;
        areas[first] = ++count;
        for (QList<QPoint> waiting{first}; !waiting.isEmpty();) {
            const QPoint from = waiting.takeLast();
            for (const QPoint step : compassSteps) {
                if (canStep(from, step) && std::exchange(areas[from + step], count) == 0)
                    waiting.append(from + step);
            }
        }
    });
    return areas;
}

/// Returns true if the props separate two positions that would be connected without them.
bool propsCutAWay(const Designer& designer)
{
    const Movement& movement = designer.level.rules.movement;
    const Raster<int> without = areasOf(openCells(designer, false), movement);
    const Raster<int> with = areasOf(openCells(designer), movement);
    QSet<std::pair<int, int>> pairs;
    QSet<int> areas;
    forEachCell(with.bounds(), [&](QPoint at) {
        if (with[at] != 0) {
            pairs.insert({without[at], with[at]});
            areas.insert(without[at]);
        }
    });
    return pairs.size() > areas.size();
}

/// Returns a small level with as many blocking props as fit.
Designer cluttered(const QString& source, quint64 seed, const Movement& movement = {},
                   const QStringList& lastSteps = {})
{
    Designer designer("cave", seed, movement);
    Level& level = designer.level = Level::blank("test", {34, 26}, "dungeon");
    level.id = 1;
    level.rules.movement = movement;
    const auto append = [&](const QString& id) -> Step& {
        appendStep(level.recipe, shippedGenerators().require(id).info);
        return level.recipe.steps.last();
    };
    for (const QString& id : source.split(u','))
        append(id);
    for (const char* type : {"boulder", "table", "barrel"})
        append("scatter").parameters.insert({{"entity", type}, {"density", 40}, {"spacing", 2}});
    for (const QString& id : lastSteps)
        append(id);
    designer.takeSeed(seed);
    return designer;
}

void addMovements()
{
    QTest::addColumn<Movement>("movement");
    QTest::newRow("sides") << Movement{};
    QTest::newRow("diagonal") << Movement{.diagonal = true};
    QTest::newRow("cuts corners") << Movement{.diagonal = true, .cutsCorners = true};
    QTest::newRow("width 2") << Movement{.width = 2};
    QTest::newRow("width 2, cuts corners")
        << Movement{.diagonal = true, .cutsCorners = true, .width = 2};
    QTest::newRow("width 3") << Movement{.width = 3};
}

} // namespace

class PropsTest : public QObject {
    Q_OBJECT

private slots:
    void blockingPropsNeverCutAWay_data() { addMovements(); }

    void blockingPropsNeverCutAWay()
    {
        QFETCH(Movement, movement);
        const QStringList sources{"cave", "noise", "bsp", "cave,connect,endpoints"};
        qsizetype count = 0;
        for (int seed = 1; seed <= 24; ++seed) {
            const Designer designer = cluttered(sources[seed % sources.size()], seed, movement);
            QVERIFY2(!propsCutAWay(designer), QByteArray::number(seed));
            QCOMPARE(walkableCells(designer.project, designer.level), openCells(designer));
            for (const auto& [type, size] : obstacleSizes.asKeyValueRange()) {
                for (const MapObject& prop : designer.entities(type)) {
                    QCOMPARE(prop.size, size);
                    ++count;
                }
            }
        }
        QVERIFY(count > 300);
    }

    void aPlayableLevelStaysPlayable_data() { addMovements(); }

    void aPlayableLevelStaysPlayable()
    {
        QFETCH(Movement, movement);
        for (int seed = 1; seed <= 6; ++seed) {
            const Designer designer =
                cluttered(seed % 2 == 0 ? "cave,connect,endpoints,scatter,repair"
                                        : "bsp,endpoints,keys,repair",
                          seed, movement);
            QCOMPARE(designer.failure(), "");
        }
    }

    void laterStepsBuildAroundProps()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const Designer designer =
                cluttered("cave", seed, {}, {"connect", "endpoints", "keys", "scatter"});
            QCOMPARE(designer.failure(), "");
        }
    }

    void locksPaintAndRerollsKeepTheWaysOpen_data() { addMovements(); }

    void locksPaintAndRerollsKeepTheWaysOpen()
    {
        QFETCH(Movement, movement);
        Random random(movement.width);
        for (int seed = 1; seed <= 4; ++seed) {
            Designer designer = cluttered("cave,connect,endpoints", seed, movement, {"repair"});
            const QRect locked(cellWithin(random, {2, 2, 22, 16}), QSize(7, 6));
            designer.lock(locked);
            const auto lockedPart = [&] {
                const Raster<quint8> open = openCells(designer);
                QByteArray part;
                forEachCell(locked, [&](QPoint at) { part += open[at] != 0 ? '.' : '#'; });
                return part;
            };
            const QByteArray before = lockedPart();
            designer.takeSeed(seed + 100);
            QCOMPARE(lockedPart(), before);
            const bool wasPlayable = designer.report().isOk();
            designer.rerollSelection({cellWithin(random, {2, 2, 18, 12}), QSize(12, 10)}, seed);
            QCOMPARE(lockedPart(), before);
            QVERIFY2(!wasPlayable || designer.report().isOk(), qPrintable(designer.failure()));
            QCOMPARE(walkableCells(designer.project, designer.level), openCells(designer));
        }
    }

    void noPropStandsInAWallOrOnAnother()
    {
        Random random(1);
        for (int seed = 1; seed <= 10; ++seed) {
            Designer designer = cluttered("cave,connect,endpoints", seed, {}, {"repair"});
            const QRect cells(cellWithin(random, {2, 2, 18, 12}), QSize(12, 10));
            if (seed % 2 == 0) {
                designer.rerollSelection(cells, seed);
            } else {
                designer.lock(cells);
                designer.takeSeed(seed + 100);
            }
            Raster<quint8> free = openCells(designer, false);
            for (const MapObject& entity : designer.entities())
                forEachCell(entity.cells(), [&](QPoint at) {
                    QVERIFY2(std::exchange(free[at], 0) != 0, QByteArray::number(seed));
                });
        }
    }

    void paintHidesAPropUntilItIsReverted()
    {
        Designer designer = cluttered("cave", 1);
        const MapObject boulder = designer.entities("boulder").first();
        const QRect corner(boulder.position.toPoint(), QSize(1, 1));
        for (const char* terrain : {"wall", "grass", "floor"}) {
            designer.paint(corner, terrain);
            QVERIFY(!designer.entities("boulder").contains(boulder));
            QCOMPARE(walkableCells(designer.project, designer.level), openCells(designer));
        }
        designer.level.baseTerrain().paint.set(corner.topLeft(), Cell::untouched());
        QVERIFY(designer.entities("boulder").contains(boulder));
    }

    void aLockKeepsAWholePropAndBringsNoHiddenOneBack()
    {
        Designer designer = cluttered("cave", 1);
        const MapObject kept = designer.entities("boulder").first();
        const MapObject hidden = designer.entities("boulder").last();
        designer.paint({hidden.position.toPoint(), QSize(1, 1)}, "wall");
        designer.lock({hidden.position.toPoint(), QSize(1, 1)});
        QVERIFY(!designer.entities("boulder").contains(hidden));
        designer.lock({kept.position.toPoint(), QSize(1, 1)});
        designer.takeSeed(2);
        QVERIFY(designer.entities("boulder").contains(kept));
    }

    void aPaintedCorridorStaysOpen()
    {
        Designer designer = cluttered("cave", 1);
        designer.paint({1, 12, 32, 1}, "floor");
        for (const quint64 seed : {1, 2, 3}) {
            designer.takeSeed(seed);
            QCOMPARE(std::ranges::count(openCells(designer).row(12).subspan(1, 32), 1), 32);
        }
    }

    void repairClearsAWayThatPaintHasLeftToAProp()
    {
        Designer designer = cluttered("cave", 1);
        designer.level = levelOf("#######/#@...>#/#######");
        MapObject barrel = MapObject::entity("barrel", {3, 1});
        barrel.origin = "barrel@3,1";
        designer.level.baseEntities().base = QList{barrel};
        designer.paint({0, 0, 7, 1}, "wall");
        designer.paint({0, 2, 7, 1}, "wall");
        QVERIFY(!designer.report().isOk());
        designer.fixAll();
        QCOMPARE(designer.failure(), "");
        QVERIFY(designer.entities("barrel").isEmpty());
    }

    void repairDigsAroundAPropThatWasPlacedByHand()
    {
        Designer designer = cluttered("cave", 1);
        designer.level = levelOf("#######/#######/#@...>#/#######/#######");
        designer.place("barrel", {3, 2});
        QVERIFY(!designer.report().isOk());
        designer.fixAll();
        QCOMPARE(designer.failure(), "");
        QCOMPARE(designer.entities("barrel").size(), 1);
    }

    void anExportHasTheSameCollisionAndVerdict()
    {
        const QTemporaryDir folder;
        for (int seed = 1; seed <= 4; ++seed) {
            Designer designer = cluttered("cave,connect,endpoints", seed, {.width = 1 + seed / 3});
            const bool isWalledIn = seed % 2 == 0;
            const QPoint exit = designer.entities("exit").first().cell();
            forEachCell(isWalledIn ? QRect(exit - QPoint(1, 1), QSize(3, 3)) : QRect(),
                        [&](QPoint at) {
                            if (at != exit)
                                designer.place("crate", at);
                        });
            QCOMPARE(designer.report().reachesExit, !isWalledIn);
            const QString path = folder.filePath(QString("%1.tmx").arg(seed));
            exportLevel(designer.project, designer.level,
                        {.path = path,
                         .collision = seed < 3 ? ExportSettings::Collision::Layer
                                               : ExportSettings::Collision::Rectangles});
            const Project opened = openProject(path);
            QCOMPARE(walkableCells(opened, opened.levels[0]), openCells(designer));
            const Report report = findProblems(opened, opened.levels[0]);
            QCOMPARE(report.reachesExit, !isWalledIn);
            QCOMPARE(report.isOk(), designer.report().isOk());
        }
    }
};

MAPWRIGHT_SUITE(PropsTest)

} // namespace mapwright::test

#include "props_test.moc"
