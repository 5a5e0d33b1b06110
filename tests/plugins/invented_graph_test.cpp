#include "core/analysis/check.h"
#include "core/base/lookup.h"
#include "core/edit/terrain_edits.h"
#include "tests/plugins/room_survey.h"
#include "tests/support/suite.h"
#include <QMap>
#include <QRegularExpression>
#include <QTest>
#include <set>

namespace mapwright::test {

namespace {

/// Plays the ways that were found in the cells, room by room, in every order.
class RoomGame {
public:
    RoomGame(const Legend& legend, const Base& base)
    {
        static const QRegularExpression form(
            "^(\\S+) ([->]) (\\S+)(?: needs (\\S+))?( uses up small_key)?$");
        for (const QString& line : waysInCells(legend, base)) {
            const QRegularExpressionMatch match = form.match(line);
            m_ways.append({match.captured(1), match.captured(3), match.captured(4),
                           match.hasCaptured(5) ? "opened " + line : ""});
            if (match.captured(2) == "-")
                m_ways.append(
                    {match.captured(3), match.captured(1), match.captured(4), m_ways.last().opens});
        }
        for (const MapObject& room : ofType(base.objects, roomObjectType)) {
            const QString node = propertyText(room, "node");
            for (const MapObject& entity : entitiesIn(legend, base, node)) {
                const ItemRules rules =
                    legend.entityType(entity.type)->itemRules(entity.properties);
                for (const QString& item : rules.gives)
                    m_gifts[node].append(item == "small_key" ? "small_key " + node : item);
                m_levers[node] += rules.toggles;
            }
        }
    }

    /// Returns the states, each a room and what is held, that can be reached from `first`.
    using State = std::pair<QString, std::set<QString>>;
    std::set<State> statesFrom(const State& first) const
    {
        std::set<State> seen;
        for (QList<State> waiting{first}; !waiting.isEmpty();) {
            State state = waiting.takeLast();
            for (const QString& gift : m_gifts.value(state.first))
                state.second.insert(gift);
            if (seen.insert(state).second && state.first != "boss")
                waiting += movesFrom(state);
        }
        return seen;
    }

    bool canFinishFrom(const State& first) const
    {
        return std::ranges::any_of(statesFrom(first),
                                   [](const State& state) { return state.first == "boss"; });
    }

private:
    struct Way {
        QString from;
        QString to;
        QString needs;
        /// For a small door, the mark that it is open.
        QString opens;
    };

    QList<State> movesFrom(const State& state) const
    {
        const auto& held = state.second;
        const auto count = [&](const char* start) {
            return std::ranges::count_if(
                held, [&](const QString& item) { return item.startsWith(start); });
        };
        QList<State> moves;
        for (const QString& lever : m_levers.value(state.first)) {
            if (State& next = moves.emplace_back(state); next.second.erase(lever) == 0)
                next.second.insert(lever);
        }
        for (const Way& way : m_ways) {
            if (way.from != state.first || (!way.needs.isEmpty() && !held.contains(way.needs)))
                continue;
            if (way.opens.isEmpty())
                moves.append({way.to, held});
            else if (held.contains(way.opens) || count("small_key") > count("opened"))
                moves.emplace_back(way.to, held).second.insert(way.opens);
        }
        return moves;
    }

    QList<Way> m_ways;
    QMap<QString, QStringList> m_gifts;
    QMap<QString, QStringList> m_levers;
};

} // namespace

class InventedGraphTest : public QObject {
    Q_OBJECT

private slots:
    void thePlayerOpensEveryLockAndCannotGetStuck_data()
    {
        QTest::addColumn<QVariantMap>("parameters");
        QTest::newRow("mixed") << QVariantMap{
            {"count", 14}, {"keys", 1}, {"small_keys", 2}, {"levers", 2}, {"shortcuts", 3}};
        QTest::newRow("small keys") << QVariantMap{
            {"count", 12}, {"keys", 0}, {"small_keys", 4}, {"levers", 0}, {"shortcuts", 2}};
        QTest::newRow("a lock at every door")
            << QVariantMap{{"count", 5}, {"keys", 2}, {"small_keys", 1}, {"levers", 1}};
    }
    void thePlayerOpensEveryLockAndCannotGetStuck()
    {
        QFETCH(QVariantMap, parameters);
        const std::size_t locks = parameters["keys"].toInt() + parameters["levers"].toInt() +
                                  2 * parameters["small_keys"].toInt();
        Trial trial = graphTrial(parameters);
        for (int seed = 1; seed <= 8; ++seed) {
            const Base base = trial.run(seed);
            QVERIFY(base.notices.isEmpty());
            QCOMPARE(ofType(base.objects, roomObjectType).size(), parameters["count"].toInt());
            const RoomGame game(trial.project.legend, base);
            std::size_t mostHeld = 0;
            for (const RoomGame::State& state : game.statesFrom({"start", {}})) {
                QVERIFY2(game.canFinishFrom(state),
                         qPrintable(waysInCells(trial.project.legend, base).join(u'\n')));
                mostHeld = std::max(mostHeld, state.second.size());
            }
            QCOMPARE(mostHeld, locks);
            QVERIFY(findProblems(trial.project, trial.levelWith(base)).isOk());
        }
    }

    void theBossIsDeepestAndThereAreLoopsAndShortcuts()
    {
        Trial trial("graph");
        QSet<QStringList> graphs;
        for (int seed = 1; seed <= 10; ++seed) {
            const Base base = trial.run(seed);
            const int depth = propertyText(roomNamed(base, "boss"), "depth").toInt();
            for (const MapObject& room : ofType(base.objects, roomObjectType))
                QVERIFY(propertyText(room, "node") == "boss" ||
                        propertyText(room, "depth").toInt() < depth);
            const QList<MapObject> last = entitiesIn(trial.project.legend, base, "boss");
            QVERIFY(findBy(last, &MapObject::type, "exit") &&
                    findBy(last, &MapObject::name, "boss"));
            const QStringList ways = waysInCells(trial.project.legend, base);
            QCOMPARE(ways.filter(" > ").size(), 1);
            QVERIFY(ways.filter(" - ").size() >= 16);
            graphs.insert(ways);
        }
        QCOMPARE(graphs.size(), 10);
    }

    void aDungeonOfAWorldHasStairsAPrizeAndNoEnds()
    {
        for (const QString dot :
             {"", "graph { start [role=start]; boss [role=exit]; a -- start -- b -- boss }"}) {
            Trial trial = graphTrial({{"graph", dot},
                                      {"start", false},
                                      {"exit", false},
                                      {"first_stairs", "way in"},
                                      {"last_stairs", "way on"},
                                      {"needs", "lamp"},
                                      {"prize", "hook"}});
            const Base base = trial.run(1);
            const Legend& legend = trial.project.legend;
            QVERIFY(ofType(base.objects, "start").isEmpty() &&
                    ofType(base.objects, "exit").isEmpty());
            QVERIFY(ofType(entitiesIn(legend, base, "start"), "stairs").value(0).name == "way in");
            QVERIFY(ofType(entitiesIn(legend, base, "boss"), "stairs").value(0).name == "way on");
            QCOMPARE(
                propertyText(ofType(entitiesIn(legend, base, "boss"), "item").value(0), "gives"),
                "hook");
            const QStringList waysOut = waysInCells(legend, base).filter("- start");
            QVERIFY(!waysOut.isEmpty());
            QCOMPARE(waysOut.filter("lamp"), waysOut);
        }
    }

    void aSmallLevelGetsFewerRoomsAndSaysSo()
    {
        Trial trial("graph", {36, 30});
        const Base base = trial.run(1);
        const qsizetype rooms = ofType(base.objects, roomObjectType).size();
        QVERIFY(
            base.notices.value(0).message.startsWith(QString("Placed %1 of 16 rooms").arg(rooms)));
        QVERIFY(findProblems(trial.project, trial.levelWith(base)).isOk());
    }

    void lockedRoomsOfAnotherSeedAreTakenIn()
    {
        for (const char* room : {"start", "boss", "7"}) {
            Trial trial("graph");
            const Base first = trial.run(1);
            adoptBase(trial.level, first);
            lockCells(trial.project.legend, trial.level,
                      roomNamed(first, room).cells().adjusted(-2, -2, 2, 2));
            for (int seed = 2; seed <= 4; ++seed) {
                const Base base = trial.run(seed);
                QCOMPARE(roomNamed(base, room).cells(), roomNamed(first, room).cells());
                QCOMPARE(ofType(base.objects, "start").size(), 1);
                QCOMPARE(ofType(base.objects, "exit").size(), 1);
                const Report report = findProblems(trial.project, trial.levelWith(base));

                QVERIFY2(report.isOk(), qPrintable(report.problems.value(0).message));
            }
        }
    }
};

MAPWRIGHT_SUITE(InventedGraphTest)

} // namespace mapwright::test

#include "invented_graph_test.moc"
