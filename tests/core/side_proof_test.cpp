#include "core/analysis/reachability.h"
#include "core/analysis/world_check.h"
#include "tests/core/random_side_levels.h"
#include "tests/support/suite.h"

#include <QTest>

#include <deque>
#include <unordered_map>

namespace mapwright::test {

namespace {

int sideRounds(int usual)
{
    return usual * std::max(qEnvironmentVariableIntValue("MAPWRIGHT_TEST_ROUNDS"), 1);
}

QString randomSideEntities(Random& random)
{
    static const QStringList extras{"", "", "$$", "rR", "rg$", "kKK", "sSZ", "11", "↑→↓", "rgG$"};
    return "@>" + extras[between(random, 0, int(extras.size()) - 1)];
}

Level randomSideLevel(Random& random, QSize size, const QString& entities, QString& text)
{
    const QStringList rows = randomSideRows(random, size, entities);
    text += '\n' + rows.join(u'\n') + '\n';
    const SideRules rules = randomSideRules(random);
    return sideLevel(rows, rules, between(random, 0, 9) == 0 ? 2 : 1);
}

/// Returns four levels that share their edges. One of them may be top-down.
Project randomSideWorld(Random& random, QString& text)
{
    Project project;
    project.legend = Legend::standard();
    const QSize size(7, 6);
    for (int id = 1; const char* entities : {"@r", "g", "$", ">R"}) {
        Level level = randomSideLevel(random, size, entities, text);
        level.id = id++;
        if (level.id > 1 && between(random, 0, 3) != 0)
            level.rules.movement = project.levels.first().rules.movement;
        if (level.id == 2 && between(random, 0, 3) == 0)
            level.rules.movement = {};
        project.world.places[level.id].position =
            QPoint((level.id - 1) % 2 * size.width(), (level.id - 1) / 2 * size.height()) * 16;
        project.levels.append(level);
    }
    return project;
}

/// Tries every key in every state of the physics. It knows nothing of flights and graphs.
class EveryPlay {
public:
    explicit EveryPlay(const NavWorld& world)
    {
        numberOf(Platformer(world, world.start.value()));
        std::vector<int> safe;
        for (int state = 0; state < std::ssize(m_states); ++state) {
            for (const Keys& keys : keysIn(world, m_states[state])) {
                Platformer next = m_states[state];
                next.tick(keys);
                if (next.isDead())
                    m_deaths.push_back(state);
                else if (const int number = numberOf(next); number != state)
                    m_sources[number].push_back(state);
            }
            const Spot spot = m_states[state].spot();
            touched.insert(spot);
            if (world.isGoal(spot))
                m_exits.push_back(state);
            const NavGrid& grid = world.grid(spot.part);
            if (world.isGoal(spot) || !grid.isSideView() ||
                (m_states[state].pose().phase.kind == Phase::Stand &&
                 grid.sideTerrain().isFoothold(spot.at)))
                safe.push_back(state);
        }
        for (int state = 0; const bool livesOn : flood(safe, m_sources)) {
            if (livesOn)
                survived.insert(m_states[state].spot());
            ++state;
        }
    }

    bool reachesExit() const { return !m_exits.empty(); }

    /// Returns true if a state before the exit leads to neither an exit nor a death.
    bool hasSoftLock() const
    {
        std::vector<int> ends = m_exits;
        ends.insert(ends.end(), m_deaths.begin(), m_deaths.end());
        const std::vector<bool> canEnd = flood(ends, m_sources);
        std::vector<std::vector<int>> targets(m_states.size());
        for (int state = 0; state < std::ssize(m_states); ++state) {
            for (const int source : m_sources[state])
                targets[source].push_back(state);
        }
        for (const int exit : m_exits)
            targets[exit].clear();
        const std::vector<bool> isBeforeExit = flood({0}, targets);
        for (std::size_t state = 0; state < m_states.size(); ++state) {
            if (isBeforeExit[state] && !canEnd[state])
                return true;
        }
        return false;
    }

    QSet<Spot> touched;
    /// The spots from which some keys lead on to a foothold or an exit.
    QSet<Spot> survived;

private:
    static std::vector<bool> flood(std::vector<int> pending,
                                   const std::vector<std::vector<int>>& next)
    {
        std::vector<bool> isSeen(next.size());
        while (!pending.empty()) {
            const int state = pending.back();
            pending.pop_back();
            if (!isSeen[state])
                pending.insert(pending.end(), next[state].begin(), next[state].end());
            isSeen[state] = true;
        }
        return isSeen;
    }

    static std::span<const Keys> keysIn(const NavWorld& world, const Platformer& play)
    {
        static const std::vector<Keys> all{{},
                                           {{-1, 0}},
                                           {{1, 0}},
                                           {{0, -1}},
                                           {{0, 1}},
                                           {.jumps = true},
                                           {.holdsJump = true},
                                           {.dashes = true},
                                           {.jumps = true, .jumpsHigh = true}};
        const bool onlySteers = play.pose().ticks > 0 && world.grid(play.spot().part).isSideView();
        return std::span(all).first(onlySteers ? 3 : all.size());
    }

    int numberOf(const Platformer& play)
    {
        const Pose& pose = play.pose();
        quint64 key =
            play.inventory().isEmpty() ? 0 : play.inventory().toUInt32(QSysInfo::LittleEndian);
        for (const int value :
             {play.spot().part * 8 + pose.spent, pose.x, pose.row, pose.phase.index(), pose.ticks})
            key = key << 8 | quint64(value);
        const auto [found, isNew] = m_numbers.try_emplace(key, int(m_states.size()));
        if (isNew) {
            m_states.push_back(play);
            m_sources.emplace_back();
        }
        return found->second;
    }

    std::deque<Platformer> m_states;
    std::unordered_map<quint64, int> m_numbers;
    std::vector<std::vector<int>> m_sources;
    std::vector<int> m_exits;
    std::vector<int> m_deaths;
};

/// Returns the first foothold or entity on which the report and the play disagree, or nothing.
QString firstDisagreement(const Report& report, int part, const EveryPlay& play)
{
    const NavGrid& grid = *report.navGrid;
    const Reachability* reach = report.reachability.get();
    QString found;
    const auto compare = [&](QPoint at, bool isReached, bool isPlayed) {
        if (found.isEmpty() && isReached != isPlayed)
            found = QString("%1,%2 of part %3: the check says %4")
                        .arg(at.x())
                        .arg(at.y())
                        .arg(part)
                        .arg(isReached);
    };
    forEachCell(grid.traits().bounds(), [&](QPoint at) {
        if (grid.has(at, NavGrid::Foothold))
            compare(at, reach && reach->reached()[reach->nodeAt(at)] != 0,
                    play.touched.contains({part, at}));
    });
    for (const NavGrid::Entity& entity : grid.entities()) {
        bool isTouched = false;
        bool isSurvived = false;
        forEachCell(grid.positionsOver(entity.cells), [&](QPoint at) {
            isTouched = isTouched || play.touched.contains({part, at});
            isSurvived = isSurvived || play.survived.contains({part, at});
        });
        if (entity.role == EntityType::Role::Teleporter)
            continue;
        const bool isEnd =
            entity.role == EntityType::Role::Start || entity.role == EntityType::Role::Exit;
        compare(entity.cell, reach && reach->touches(reach->reached(), entity),
                isEnd ? isTouched : isSurvived);
        compare(entity.cell, reach && reach->touchesOnlyFatally(reach->reached(), entity),
                !isEnd && isTouched && !isSurvived);
    }
    return found;
}

} // namespace

class SideProofTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteCanBePlayed()
    {
        int routes = 0;
        for (int seed = 1; seed <= sideRounds(3000); ++seed) {
            Random random(seed);
            QString text = QString::number(seed);
            const QString entities = randomSideEntities(random);
            const QSize size = seed % 4 == 0 ? QSize(12, 40) : QSize(24, 10);
            const Report report =
                checkLevel(Legend::standard(), randomSideLevel(random, size, entities, text));
            routes += int(report.reachesExit);
            QVERIFY2(!report.reachesExit || keysReachExit(*report.navWorld, report.moves),
                     qPrintable(text));
        }
        QVERIFY2(routes > sideRounds(1000), qPrintable(QString::number(routes)));
    }

    void randomPlayStaysWithinReach()
    {
        for (int seed = 1; seed <= sideRounds(1000); ++seed) {
            Random random(seed);
            QString text = QString::number(seed);
            const QString entities = randomSideEntities(random);
            const Report report =
                findProblems(Legend::standard(), randomSideLevel(random, {24, 18}, entities, text));
            if (!report.reachability)
                continue;
            const NavWorld& world = *report.navWorld;
            Platformer play(world, world.start.value());
            for (int press = 0; press < 100; ++press) {
                const quint64 bits = random.below(16);
                const Keys keys{{between(random, -1, 1), between(random, -2, 2) / 2},
                                (bits & 1) != 0,
                                (bits & 2) != 0,
                                (bits & 4) != 0,
                                (bits & 8) != 0};
                for (int tick = between(random, 1, 20); tick > 0; --tick) {
                    play.tick(keys);
                    const QPoint at = play.spot().at;
                    if (play.isDead())
                        play = Platformer(world, world.start.value());
                    else if (play.pose().phase.kind == Phase::Stand &&
                             report.navGrid->sideTerrain().isFoothold(at) &&
                             report.reachability->reached()[report.reachability->nodeAt(at)] == 0)
                        QFAIL(qPrintable(text));
                }
            }
        }
    }

    void theVerdictIsThatOfAllKeyPresses()
    {
        int softLocks = 0;
        for (int seed = 1; seed <= sideRounds(150); ++seed) {
            Random random(seed);
            QString text = QString::number(seed);
            const QString entities = randomSideEntities(random);
            const QSize size = seed % 8 == 0 ? QSize(10, 20) : QSize(12, 8);
            const Level level = randomSideLevel(random, size, entities, text);
            const Report report = findProblems(Legend::standard(), level);
            if (!report.reachability)
                continue;
            const EveryPlay play(*report.navWorld);
            const QString difference = firstDisagreement(report, 0, play);
            QVERIFY2(difference.isEmpty(), qPrintable(text + difference));
            QVERIFY2(report.reachesExit == play.reachesExit(), qPrintable(text));
            const bool hasSoftLock = play.reachesExit() && play.hasSoftLock();
            softLocks += int(hasSoftLock);
            // The check does not count on a death that depends on items.
            const bool countsAllDeaths = report.navGrid->arcs().movesWithItems() == 0 &&
                                         report.navGrid->terrainNeeds().isEmpty();
            QVERIFY2(report.has(ProblemKind::SoftLock) == hasSoftLock ||
                         (!hasSoftLock && !countsAllDeaths),
                     qPrintable(text));
        }
        QVERIFY(softLocks > 0);
    }

    void treasuresOverPitsCountIfSomeKeysSurviveThem()
    {
        int fatal = 0;
        for (int seed = 1; seed <= sideRounds(100); ++seed) {
            Random random(seed);
            const QSize size(10, seed % 8 == 0 ? 20 : 8);
            QStringList rows = randomSideRows(random, size, seed % 2 == 0 ? "@>" : "@>rg");
            rows.last().replace(between(random, 0, 5), 5, seed % 3 == 0 ? "xxxxx" : ".....");
            forEachCell(QRect({}, size), [&](QPoint at) {
                if (rows[at.y()][at.x()] == u'.' && between(random, 0, 2) == 0)
                    rows[at.y()][at.x()] = u'$';
            });
            const Report report =
                checkLevel(Legend::standard(), sideLevel(rows, randomSideRules(random)));
            if (!report.reachability)
                continue;
            const EveryPlay play(*report.navWorld);
            const QString difference = firstDisagreement(report, 0, play);
            QVERIFY2(difference.isEmpty(),
                     qPrintable(QString("%1\n%2\n%3").arg(seed).arg(rows.join(u'\n'), difference)));
            fatal += int(std::ranges::any_of(report.navGrid->entities(), [&](const auto& entity) {
                return report.reachability->touchesOnlyFatally(report.reachability->reached(),
                                                               entity);
            }));
            QVERIFY2(!report.reachesExit || keysReachExit(*report.navWorld, report.moves),
                     qPrintable(QString::number(seed)));
        }
        QVERIFY2(fatal > sideRounds(20), qPrintable(QString::number(fatal)));
    }

    void aWorldCheckedAfterEachEditSaysWhatAFreshCheckSays()
    {
        for (int seed = 1; seed <= sideRounds(20); ++seed) {
            Random random(seed);
            QString text;
            Project project = randomSideWorld(random, text);
            WorldChecker checker;
            for (int stroke = 0; stroke < 10; ++stroke) {
                Level& level = project.levels[between(random, 0, 3)];
                const QPoint cell(between(random, 0, 6), between(random, 0, 5));
                level.baseTerrain().paint.set(
                    cell, {project.legend.terrain(stroke % 2 == 0 ? u"wall" : u"floor")->id});
                const WorldReport kept = checker.check(project);
                const WorldReport fresh = WorldChecker().check(project);
                for (const Level& each : std::as_const(project.levels)) {
                    const auto kindsIn = [&](const WorldReport& report) {
                        QList<std::pair<ProblemKind, std::optional<QPoint>>> kinds;
                        for (const Problem& problem : report.levels[each.id]->problems)
                            kinds.emplace_back(problem.kind, problem.cell);
                        return kinds;
                    };
                    QVERIFY2(kindsIn(kept) == kindsIn(fresh), qPrintable(QString::number(seed)));
                }
            }
        }
    }

    void worldsAreProvenAcrossTheirEdges()
    {
        int routes = 0;
        for (int seed = 1; seed <= sideRounds(60); ++seed) {
            Random random(seed);
            QString text = QString::number(seed);
            const WorldReport report = checkWorld(randomSideWorld(random, text));
            const NavWorld& world = *report.levels.first()->navWorld;
            if (!world.start)
                continue;
            const EveryPlay play(world);
            for (int part = 0; part < 4; ++part) {
                const QString difference = firstDisagreement(*report.levels[part + 1], part, play);
                QVERIFY2(difference.isEmpty(), qPrintable(text + difference));
            }
            QVERIFY2(report.reachesExit == play.reachesExit(), qPrintable(text));
            QVERIFY2(!report.reachesExit || keysReachExit(world, report.route.moves),
                     qPrintable(text));
            QVERIFY2(!report.reachesExit || report.has(ProblemKind::SoftLock) ||
                         !play.hasSoftLock(),
                     qPrintable(text));
            routes += int(report.reachesExit);
        }
        QVERIFY(routes > 0);
    }
};

MAPWRIGHT_SUITE(SideProofTest)

} // namespace mapwright::test

#include "side_proof_test.moc"
