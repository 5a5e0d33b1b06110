#include "core/analysis/check.h"
#include "core/grid/shapes.h"
#include "tests/plugins/text_poses.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

QRect rectOf(const MapObject& room)
{
    return room.bounds().toRect();
}

int depthOf(const MapObject& room)
{
    return findBy(room.properties, &Property::name, "depth")->value.toInt();
}

/// Whether `found` shows `pose`, except for walls that were opened into doorways.
bool showsPose(const Rows& found, const Rows& pose)
{
    return found.size() == pose.size() && found[0].size() == pose[0].size() &&
           std::ranges::all_of(cellsWith(pose, "#.~,:=Tn^@>M$"), [&](QPoint cell) {
               const QChar is = charAt(found, cell);
               return is == charAt(pose, cell) ||
                      (charAt(pose, cell) == u'#' && (is == u'+' || is == u'.'));
           });
}

QRegion usedCells(const Frame& frame)
{
    const Raster<Cell> cells = frame.cells.read(frame.cells.bounds());
    Raster<quint8> isUsed(cells.bounds());
    forEachCell(cells.bounds(), [&](QPoint cell) { isUsed[cell] = !cells[cell].isEmpty(); });
    return shapes::fromMask(isUsed);
}

bool hasArrow(const Frame& frame, const FrameMarks::Arrow& wanted)
{
    return std::ranges::any_of(frame.marks.arrows, [&](const FrameMarks::Arrow& arrow) {
        return arrow.cells == wanted.cells && arrow.direction == wanted.direction;
    });
}

/// One round of the loop: something is tried at an open socket, and kept only if it fits.
void verifyAttempt(const Frame& before, const Frame& after, bool isOnlyTry)
{
    const bool isKept = !after.marks.kept.isEmpty();
    QCOMPARE(after.marks.discarded.isEmpty(), isKept);
    const QRegion tried = after.marks.kept + after.marks.discarded;
    const QRegion used = usedCells(before);
    const bool fits =
        !tried.intersects(used) && after.cells.bounds().contains(tried.boundingRect());
    // The pieces of an attempt with a corridor can also overlap each other.
    if (isKept || isOnlyTry)
        QCOMPARE(fits, isKept);
    QCOMPARE(usedCells(after), used + after.marks.kept);

    const auto isMet = [&](const FrameMarks::Arrow& arrow) {
        return tried.contains(arrow.cells.topLeft() + arrow.direction);
    };
    QVERIFY(std::ranges::any_of(before.marks.arrows, isMet));
    QList<FrameMarks::Arrow> closed = before.marks.arrows;
    closed.removeIf([&](const FrameMarks::Arrow& arrow) { return hasArrow(after, arrow); });
    QVERIFY(closed.size() == 1 || (closed.isEmpty() && !isKept && !isOnlyTry));
    QVERIFY(std::ranges::all_of(closed, isMet));
    for (const FrameMarks::Arrow& arrow : after.marks.arrows)
        QVERIFY(hasArrow(before, arrow) || after.marks.kept.contains(arrow.cells.topLeft()));
}

} // namespace

/// The dungeons that the built-in prefabs make.
class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDefaultDungeonIsWholeAndPlayable()
    {
        Trial trial("rooms");
        for (int seed = 0; seed < 1000; ++seed) {
            const Base base = trial.run(seed);
            const QList<MapObject> rooms = ofType(base.objects, "room");
            QVERIFY2(rooms.size() == 30, qPrintable(QString("seed %1").arg(seed)));
            const Report report = checkLevel(trial.project.legend, trial.levelWith(base));
            QCOMPARE(report.problems, {});
            QVERIFY(rectOf(rooms[0]).contains(report.route.first()));
            for (const Prefab& prefab : std::as_const(trial.project.prefabs)) {
                const auto count = std::ranges::count(rooms, prefab.name, &MapObject::name);
                QVERIFY(count >= prefab.minCount && count <= prefab.maxCount.value_or(30));
            }
        }
    }

    void framesFollowTheLoop_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isBare");
        for (const QSize size : {QSize(84, 66), QSize(15, 15), QSize(120, 21), QSize(33, 50)}) {
            QTest::addRow("bare %dx%d", size.width(), size.height()) << size << true;
            QTest::addRow("default %dx%d", size.width(), size.height()) << size << false;
        }
    }

    void framesFollowTheLoop()
    {
        QFETCH(QSize, size);
        QFETCH(bool, isBare);
        Trial trial("rooms", size);
        if (isBare)
            trial.set({{"attempts", 1}, {"corridors", 0}});
        for (int seed = 0; seed < (isBare ? 20 : 4); ++seed) {
            const Base base = trial.runWithFrames(seed);
            const qsizetype last = base.frames.size() - 1;
            QCOMPARE(base.frames[0].marks.kept, usedCells(base.frames[0]));
            for (int frame = 1; frame < last && !QTest::currentTestFailed(); ++frame)
                verifyAttempt(base.frames[frame - 1], base.frames[frame], isBare);
            QVERIFY(ofType(base.objects, "room").size() == 30 ||
                    base.frames[last - 1].marks.arrows.isEmpty());
            QVERIFY(base.frames[last].marks.arrows.isEmpty());
            QVERIFY(base.frames[last].cells == base.cells);
        }
    }

    void eachRoomShowsItsPrefab()
    {
        Trial trial("rooms");
        for (int seed = 0; seed < 20; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells, base.objects);
            for (const MapObject& room : ofType(base.objects, "room")) {
                QCOMPARE(room.shape, MapObject::Shape::Rectangle);
                const Rows drawn = rowsOf(*findBy(trial.project.prefabs, &Prefab::name, room.name));
                bool isShown = false;
                for (int pose = 0; pose < 8; ++pose)
                    isShown |= showsPose(partOf(rows, rectOf(room)),
                                         turnedRows(drawn, pose % 4, pose >= 4));
                QVERIFY2(isShown, qPrintable(room.name));
            }
        }
    }

    void nothingLeadsNowhere()
    {
        Trial trial("rooms");
        trial.set({{"corridors", 90}});
        for (int seed = 0; seed < 50; ++seed) {
            const Base base = trial.run(seed);
            const Rows rows = rowsOf(base.cells);
            QRegion inRooms;
            for (const MapObject& room : ofType(base.objects, "room"))
                inRooms += rectOf(room);
            for (const QPoint cell : cellsWith(rows, ".+")) {
                QString around;
                for (const QPoint step : sideSteps)
                    around += charAt(rows, cell + step);
                QVERIFY(!around.contains(u' ') && !around.contains(QChar()));
                QVERIFY(inRooms.contains(cell) || around.count(u'#') <= 2);
                if (charAt(rows, cell) == u'+')
                    QVERIFY2(around == "#.#." || around == ".#.#", qPrintable(around));
            }
        }
    }

    void loopsOpenByChance()
    {
        Trial trial("rooms");
        const auto loopsAt = [&](int chance) {
            trial.set({{"corridors", 0}, {"loops", chance}});
            qsizetype loops = 0;
            for (int seed = 0; seed < 100; ++seed)
                loops += cellsWith(rowsOf(trial.run(seed).cells), "+").size() - 29;
            return loops;
        };
        QCOMPARE(loopsAt(0), 0);
        const qsizetype possible = loopsAt(100);
        QVERIFY(possible > 100);
        QVERIFY(qAbs(double(loopsAt(50)) / double(possible) - 0.5) < 0.1);
    }

    void depthIsTheFewestDoorsFromTheStart()
    {
        Trial trial("rooms");
        trial.set({{"corridors", 0}, {"loops", 100}});
        // With only rectangular rooms, the rectangles identify each cell's room.
        trial.project.prefabs.removeIf([](const Prefab& prefab) {
            return prefab.role == Prefab::Role::Room &&
                   std::ranges::any_of(prefab.cells.values(), &Cell::isEmpty);
        });
        for (int seed = 0; seed < 20; ++seed) {
            const Base base = trial.run(seed);
            const QList<MapObject> rooms = ofType(base.objects, "room");
            const auto roomAt = [&](QPoint cell) {
                return std::find_if(rooms.rbegin(), rooms.rend(), [&](const MapObject& room) {
                    return rectOf(room).contains(cell);
                });
            };
            const Rows rows = rowsOf(base.cells);
            QHash<QString, int> minNextDoor;
            for (const QPoint door : cellsWith(rows, "+")) {
                for (const QPoint step : sideSteps) {
                    if (charAt(rows, door + step) == u'#')
                        continue;
                    const QString& room = roomAt(door + step)->origin;
                    minNextDoor[room] =
                        std::min(minNextDoor.value(room, 30), depthOf(*roomAt(door - step)));
                }
            }
            QCOMPARE(depthOf(rooms[0]), 0);
            for (const MapObject& room : rooms.mid(1))
                QCOMPARE(depthOf(room), minNextDoor[room.origin] + 1);
        }
    }

    void fallingShortIsExplainedAndKeepsTheStairs()
    {
        Trial trial("rooms", {50, 40});
        for (int seed = 0; seed < 50; ++seed) {
            const Base base = trial.run(seed);
            QCOMPARE(base.notices.size(), 1);
            QCOMPARE(base.notices[0].message,
                     QString("Only %1 of 30 rooms could be placed: there is no space.")
                         .arg(ofType(base.objects, "room").size()));
            QCOMPARE(charAt(rowsOf(base.cells), base.notices[0].cell.value()), u'#');
            QVERIFY(!checkLevel(trial.project.legend, trial.levelWith(base)).route.isEmpty());
        }
    }

    void countIsMetExactly()
    {
        Trial trial("rooms", {400, 400});
        for (const int count : {1, 2, 3, 4, 17, 300}) {
            trial.set({{"count", count}, {"corridors", 100}});
            for (int seed = 0; seed < 5; ++seed)
                QCOMPARE(ofType(trial.run(seed).objects, "room").size(), count);
        }
    }

    void theMainRoomMustFit()
    {
        for (const QSize size : {QSize(1, 1), QSize(14, 80), QSize(80, 14)})
            QVERIFY(Trial("rooms", size).failure<GenerationError>().contains("takes 15×15 cells"));
        Trial trial("rooms");
        trial.project.prefabs.clear();
        QVERIFY(trial.failure<GenerationError>().contains("no main room"));
    }

    void roomsGoAroundLockedCells()
    {
        Trial trial("rooms");
        trial.lock({35, 25}, Rows(20, QString(20, u'~')));
        for (int seed = 0; seed < 30; ++seed) {
            const Base base = trial.runWithFrames(seed);
            for (const Frame& frame : base.frames)
                QVERIFY(!frame.marks.kept.intersects(QRect(35, 25, 20, 20)));
            const Report report = checkLevel(trial.project.legend, trial.levelWith(base));
            QVERIFY(report.isOk() && !report.route.isEmpty());
        }
    }

    void worksInOtherTerrains()
    {
        Trial trial("rooms");
        Rows expected = rowsOf(trial.run(3).cells);
        expected.replaceInStrings("#", "^").replaceInStrings(".", ",").replaceInStrings("+", ":");
        trial.set({{"wall", "mountains"}, {"floor", "grass"}, {"door", "road"}});
        QCOMPARE(rowsOf(trial.run(3).cells), expected);
    }
};

MAPWRIGHT_SUITE(RoomsTest)

} // namespace mapwright::test

#include "rooms_test.moc"
