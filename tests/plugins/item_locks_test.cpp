#include "core/generate/preset.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"
#include <QTest>
#include <map>
#include <set>
#include <tuple>

namespace mapwright::test {

namespace {

/// Plays a text map in every possible way, by the rules of small keys, levers and the item.
class Plays {
public:
    explicit Plays(Rows rows) : m_rows(std::move(rows)), m_counted(cellsWith(m_rows, "kK✦"))
    {
        const QPoint start = cellsWith(m_rows, "@").first();
        for (std::vector<State> waiting{{start.x(), start.y(), 0, false}}; !waiting.empty();) {
            const State state = waiting.back();
            waiting.pop_back();
            if (!m_all.insert(state).second)
                continue;
            if (charAt(m_rows, {state.x, state.y}) == u'>') {
                m_wins.push_back(state);
                continue;
            }
            for (const QPoint step : sideSteps) {
                if (const std::optional<State> next = after(state, step)) {
                    m_sources.emplace(*next, state);
                    waiting.push_back(*next);
                }
            }
        }
    }

    bool canWin() const { return !m_wins.empty(); }

    bool canAlwaysWin() const
    {
        std::set<State> winning;
        for (std::vector<State> waiting = m_wins; !waiting.empty();) {
            const State state = waiting.back();
            waiting.pop_back();
            if (!winning.insert(state).second)
                continue;
            for (auto [source, end] = m_sources.equal_range(state); source != end; ++source)
                waiting.push_back(source->second);
        }
        return winning == m_all;
    }

private:
    struct State {
        int x = 0;
        int y = 0;
        /// A bit for each of m_counted that has been stepped on.
        quint32 touched = 0;
        bool isOn = false;

        auto operator<=>(const State&) const = default;
    };

    int countTouched(const State& state, QChar character) const
    {
        int count = 0;
        for (int index = 0; index < m_counted.size(); ++index)
            count += int((state.touched >> index & 1U) != 0 &&
                         charAt(m_rows, m_counted[index]) == character);
        return count;
    }

    std::optional<State> after(State state, QPoint step) const
    {
        const QPoint cell = QPoint(state.x, state.y) + step;
        const QChar there = charAt(m_rows, cell);
        if (!survey::isOpen(m_rows, cell) || there == (state.isOn ? u'Z' : u'S') ||
            (there == u'▒' && countTouched(state, u'✦') == 0))
            return std::nullopt;
        state.x = cell.x();
        state.y = cell.y();
        state.isOn = state.isOn != (there == u's');
        if (m_counted.contains(cell))
            state.touched |= 1U << m_counted.indexOf(cell);
        return countTouched(state, u'K') > countTouched(state, u'k') ? std::nullopt
                                                                     : std::optional(state);
    }

    Rows m_rows;
    QList<QPoint> m_counted;
    std::set<State> m_all;
    std::vector<State> m_wins;
    std::multimap<State, State> m_sources;
};

Trial mazeTrial(const QVariantMap& parameters, QSize size = {21, 15})
{
    Trial trial("maze", size);
    trial.set({{"loops", 5}});
    survey::addStep(trial, "endpoints");
    survey::addStep(trial, "keys", parameters);
    return trial;
}

Rows withCell(Rows rows, QPoint cell, QChar character)
{
    rows[cell.y()][cell.x()] = character;
    return rows;
}

} // namespace

class ItemLocksTest : public QObject {
    Q_OBJECT

private slots:
    void everyOpenerIsNeededAndNoPlayGetsStuck_data()
    {
        QTest::addColumn<QString>("doors");
        QTest::addColumn<QString>("openers");
        QTest::newRow("small_door") << "K"
                                    << "k";
        QTest::newRow("gate") << "SZ"
                              << "s";
        QTest::newRow("barrier") << "▒"
                                 << "✦";
    }

    void everyOpenerIsNeededAndNoPlayGetsStuck()
    {
        QFETCH(QString, doors);
        QFETCH(QString, openers);
        Trial trial = mazeTrial({{"count", 3}, {"lock", QTest::currentDataTag()}});
        qsizetype doorCount = 0;
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const Rows rows = survey::shownRows(trial, seed);
            QVERIFY2(Plays(rows).canAlwaysWin(), qPrintable(rows.join(u'\n')));
            for (const QPoint opener : cellsWith(rows, openers))
                QVERIFY2(!Plays(withCell(rows, opener, u'.')).canWin(),
                         qPrintable(rows.join(u'\n')));
            doorCount += cellsWith(rows, doors).size();
        }
        QVERIFY(doorCount >= 25);
    }

    void twoStepsOfSmallKeysCannotWasteOne()
    {
        Trial trial = mazeTrial({{"count", 2}, {"lock", "small_door"}});
        survey::addStep(trial, "keys", {{"count", 2}, {"lock", "small_door"}});
        for (quint64 seed = 1; seed <= 12; ++seed) {
            const Rows rows = survey::shownRows(trial, seed);
            QVERIFY2(Plays(rows).canAlwaysWin(), qPrintable(rows.join(u'\n')));
        }
    }

    void theDesignersDoorsGetWhatOpensThem()
    {
        const Rows drawn{"###################", "#....K.#..........#", "#....###.#######K.#",
                         "#@.......S..▒..####", "#....###.####.K.>.#", "###################"};
        for (const char* lock : {"keys", "small_door"}) {
            Trial trial = survey::paintedTrial(drawn, "keys", {{"count", 1}, {"lock", lock}});
            const Rows rows = survey::shownRows(trial, 1);
            QCOMPARE(cellsWith(rows, "k").size(), cellsWith(rows, "K").size());
            QCOMPARE(cellsWith(rows, "s✦").size(), 2);
            QVERIFY2(Plays(rows).canAlwaysWin(), qPrintable(rows.join(u'\n')));
        }
    }

    void moreDoorsThanColoursEachNeedTheirOwnItem()
    {
        Trial trial = mazeTrial({{"count", 7}}, {41, 31});
        QStringList given;
        QStringList needed;
        for (const MapObject& object : trial.run(1).objects) {
            const ItemRules rules =
                trial.project.legend.entityType(object.type)->itemRules(object.properties);
            given += rules.gives;
            needed += rules.needs;
        }
        QCOMPARE(needed, (QStringList{"key_red", "key_green", "key_blue", "key_yellow", "item",
                                      "item_2", "item_3"}));
        QCOMPARE(given, needed);
    }

    void terrainThatNeedsAnItemShutsThePassages()
    {
        Trial trial = mazeTrial({{"count", 2}, {"lock", "barrier"}, {"terrain", "water"}});
        QVERIFY(trial.failure<GenerationError>().contains("must name one item"));
        ItemRules{.needs = {"flippers"}}.writeInto(
            findBy(trial.project.legend.terrains, &Terrain::key, "water")->fields);
        const Rows rows = survey::shownRows(trial, 2).replaceInStrings("~", "▒");
        QCOMPARE(cellsWith(rows, "▒").size(), 2);
        QVERIFY(Plays(rows).canAlwaysWin());
        QCOMPARE(ItemRules::in(ofType(trial.run(2).objects, "item").first().properties).gives,
                 QStringList{"flippers"});
        trial.set({{"place_item", false}});
        QVERIFY(!Plays(survey::shownRows(trial, 2).replaceInStrings("~", "▒")).canWin());
    }

    void anOlderProjectGetsTheTypesThatAStepNeeds()
    {
        Trial trial = mazeTrial({{"count", 1}});
        Legend& legend = trial.project.legend;
        legend.entityTypes.resize(legend.entityTypes.size() - 8);
        const Legend old = legend;
        addStandardContent(trial.project, trial.level.recipe, trial.generators);
        QCOMPARE(legend, old);
        trial.set({{"lock", "gate"}});
        addStandardContent(trial.project, trial.level.recipe, trial.generators);
        QCOMPARE(cellsWith(survey::shownRows(trial, 1), "sS").size(), 2);
    }

    void aLandmarksDoorIsTheOnlyWayIn()
    {
        for (const QString shaper : {"cave", "island", "bsp"}) {
            Trial trial(shaper, {48, 36});
            survey::addStep(trial, "connect");
            survey::addStep(trial, "endpoints");
            survey::addStep(trial, "landmark", {{"name", "Vault"}, {"door", "door_red"}});
            for (quint64 seed = 1; seed <= 4; ++seed) {
                const Rows rows = survey::shownRows(trial, seed);
                const QPoint start = cellsWith(rows, "@").first();
                QCOMPARE(cellsWith(rows, "≣R").size(), 2);
                QCOMPARE(survey::stepsFrom(rows, start).size(), survey::openCells(rows).size());
                QCOMPARE(survey::stepsFrom(rows, start, survey::blocking + "R").size(),
                         survey::openCells(rows).size() - 2);
            }
        }
    }
};

MAPWRIGHT_SUITE(ItemLocksTest)

} // namespace mapwright::test

#include "item_locks_test.moc"
