#include "core/analysis/reachability.h"
#include "core/analysis/world_check.h"
#include "core/movement/route_search.h"
#include "core/play/playthrough.h"
#include "tests/core/plain_game.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Compares the checks with a plain search over all states, on random levels and worlds.
class GameProofTest : public QObject {
    Q_OBJECT

    struct Tally {
        int finished = 0;
        int softLocks = 0;
    };

    static int rounds(int usual)
    {
        return usual * std::max(qEnvironmentVariableIntValue("MAPWRIGHT_TEST_ROUNDS"), 1);
    }

    template <typename List>
    static auto anyOf(Random& random, const List& list)
    {
        return list[random.below(list.size())];
    }

    static void put(TextWorld& world, const TextCell& cell, QChar character)
    {
        world.maps[std::get<0>(cell)][std::get<2>(cell)][std::get<1>(cell)] = character;
    }

    /// Returns a world of mostly floor and walls, with a few of `things` in it.
    static TextWorld randomWorld(Random& random, int levels, QStringView things)
    {
        TextWorld world{.isDiagonal = random.below(5) == 0};
        const QString ground = anyOf(random, QStringList{"..#", "....#", "...#~", ".....##~"});
        for (int left = 0; world.maps.size() < levels;) {
            const QSize size = sizeUpTo(random, levels == 1 ? 5 : 3) + QSize(2, 0);
            QStringList& rows = world.maps.emplace_back(size.height());
            forEachCell(QRect({}, size),
                        [&](QPoint cell) { rows[cell.y()] += anyOf(random, ground); });
            if (levels > 1)
                world.places.append({left, int(random.below(2))});
            left += size.width() + int(random.below(4) == 0);
        }
        QList<TextCell> cells = world.cellsWith(u".#~");
        random.shuffle(cells, cells.size());
        put(world, cells.takeLast(), u'@');
        put(world, cells.takeLast(), u'>');
        for (qsizetype count = std::min<qsizetype>(2 + random.below(8), cells.size()); count > 0;
             --count)
            put(world, cells.takeLast(), anyOf(random, things));

        const QList<TextCell> sources = world.cellsWith(u".~RKS");
        const QList<TextCell> targets = world.cellsWith(u".~rkRsS>");
        for (auto count = levels > 1 && !sources.isEmpty() ? random.below(4) : 0; count > 0;
             --count)
            world.links[anyOf(random, sources)] = anyOf(random, targets);
        const QList<TextCell> gates = world.cellsWith(u"SZ");
        for (const TextCell& lever : gates.isEmpty() ? gates : world.cellsWith(u"s")) {
            if (random.below(2) == 0)
                world.wires.emplace(lever, anyOf(random, gates));
        }
        return world;
    }

    static WorldReport reportOn(const Project& project)
    {
        if (!project.world.isEmpty())
            return checkWorld(project);
        const auto report = std::make_shared<const Report>(checkLevel(project, project.levels[0]));
        WorldReport whole{.levels = {{project.levels[0].id, report}},
                          .reachesExit = report->reachesExit,
                          .pathLength = report->pathLength};
        if (report->reachesExit)
            whole.route = routeOf(*report->navWorld, findRoute(*report->navWorld).value());
        return whole;
    }

    /// Returns how one level's report differs from the plain search.
    static QString differenceIn(const TextWorld& world, const PlainGame& plain, int index,
                                const Report& report)
    {
        for (const Problem& problem : report.problems) {
            const auto end = problem.replay ? plain.after(problem.replay->moves) : std::nullopt;
            if (problem.kind == ProblemKind::SoftLock && (!end || !plain.isStuck(*end)))
                return "a replay does not end in a soft lock";
        }
        const Raster<int> distances = walkingDistances(*report.navWorld, index);
        for (const auto& [level, x, y] : world.cellsWith(u".~@>rgRGkKsSZ✦▒↑→↓←1")) {
            if (level != index)
                continue;
            const int steps = plain.stepsTo({level, x, y});
            const Reachability* reach = report.reachability.get();
            if (distances[{x, y}] != steps)
                return QString("the distance to %1,%2 differs").arg(x).arg(y);
            if ((reach && reach->reached()[reach->nodeAt({x, y})] != 0) != (steps >= 0))
                return QString("the reach of %1,%2 differs").arg(x).arg(y);
        }
        return {};
    }

    static QString differenceIn(const TextWorld& world, Tally& tally)
    {
        const Project project = world.project();
        const PlainGame plain(world);
        const WorldReport report = reportOn(project);
        if (report.pathLength != plain.pathLength() ||
            report.reachesExit != plain.pathLength().has_value())
            return "the path length differs";
        if (report.has(ProblemKind::SoftLock) != plain.hasSoftLock())
            return plain.hasSoftLock() ? "a soft lock is missed" : "a soft lock is made up";
        if (report.isOk() && !report.reachesExit)
            return "playable without a route";
        for (int index = 0; index < project.levels.size(); ++index) {
            if (QString found =
                    differenceIn(world, plain, index, *report.levels[project.levels[index].id]);
                !found.isEmpty())
                return found;
        }
        tally.finished += int(report.reachesExit);
        tally.softLocks += int(plain.hasSoftLock());
        if (!report.reachesExit)
            return {};
        Playthrough play(project, project.levels[0].id, std::nullopt);
        const bool isWalked = std::ranges::all_of(
            report.route.moves, [&](const RouteMove& move) { return play.step(move.offset); });
        return isWalked && play.stepsToExit() == report.pathLength ? QString()
                                                                   : "the route cannot be walked";
    }

    static QStringList problemsOf(const WorldReport& report)
    {
        QStringList lines{QString::number(int(report.reachesExit))};
        for (const auto& [id, level] : report.levels.asKeyValueRange())
            lines << QString::number(id) << kindsAndPlaces(level->problems);
        return lines;
    }

private slots:
    void randomGamesEqualAPlainSearch_data()
    {
        QTest::addColumn<int>("levels");
        QTest::addColumn<QString>("things");
        QTest::newRow("small keys") << 1 << "kkKKK";
        QTest::newRow("levers") << 1 << "ssSSZZ";
        QTest::newRow("drops") << 1 << "rRkK✦→←↓↑";
        QTest::newRow("everything") << 1 << "rgRGkkKKssSZ✦▒→↓11";
        QTest::newRow("two levels") << 2 << "rRkkKKsSZ✦→";
        QTest::newRow("three levels") << 3 << "rgRGkkKKssSZ✦▒→↓11";
    }

    void randomGamesEqualAPlainSearch()
    {
        QFETCH(int, levels);
        QFETCH(QString, things);
        Tally tally;
        for (int seed = 0; seed < rounds(500); ++seed) {
            Random random(seed);
            const TextWorld world = randomWorld(random, levels, things);
            const QString difference = differenceIn(world, tally);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + ": " + world.describe()));
        }
        QVERIFY2(tally.finished > 50 && tally.softLocks > 0,
                 qPrintable(QString("%1, %2").arg(tally.finished).arg(tally.softLocks)));
    }

    /// More levers than the search works at once.
    void manyWiredLeversEqualAPlainSearch()
    {
        Tally tally;
        for (int seed = 0; seed < rounds(12); ++seed) {
            Random random(seed);
            TextWorld world{{{"@.s.s.s.s", ".#.#.#.#.", "s.s.s...>"}}};
            QList<TextCell> floor = world.cellsWith(u".");
            random.shuffle(floor, floor.size());
            for (const TextCell& lever : world.cellsWith(u"s")) {
                put(world, floor.last(), anyOf(random, QStringView(u"SZZ")));
                world.wires.emplace(lever, floor.takeLast());
            }
            put(world, floor.takeLast(), u'r');
            put(world, floor.takeLast(), u'R');
            const QString difference = differenceIn(world, tally);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + ": " + world.describe()));
        }
        QVERIFY(tally.finished > 0);
    }

    void aCheckAfterChangesEqualsAFreshOne()
    {
        for (int seed = 0; seed < rounds(120); ++seed) {
            Random random(seed);
            TextWorld world = randomWorld(random, 4, u"rRkKsSZ✦→");
            world.wires.clear();
            WorldChecker checker;
            Project project = world.project();
            for (int change = 0; change < 8; ++change) {
                const TextCell cell = anyOf(random, world.cellsWith(u".#~rRkKsSZ✦→@>"));
                put(world, cell, anyOf(random, QStringView(u"...###rRkK→@>")));
                if (random.below(6) == 0)
                    world.places[std::get<0>(cell)].ry() += 1;
                const Project changed = world.project();
                project.levels[std::get<0>(cell)] = changed.levels[std::get<0>(cell)];
                project.world = changed.world;
                WorldReport report = checker.check(project);
                checker.addRoutes(report);
                const WorldReport fresh = checkWorld(project);
                QCOMPARE(problemsOf(report), problemsOf(fresh));
                QVERIFY(report.route == fresh.route);
            }
        }
    }
};

MAPWRIGHT_SUITE(GameProofTest)

} // namespace mapwright::test

#include "game_proof_test.moc"
