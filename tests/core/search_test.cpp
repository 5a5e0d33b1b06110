#include "core/formats/files.h"
#include "core/generate/recipe_runner.h"
#include "core/search/query.h"
#include "core/search/statistics.h"
#include "core/search/sweep.h"
#include "tests/core/lottery.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

namespace {

constexpr quint64 maxSeed = std::numeric_limits<quint64>::max();

SearchSpace spaceOf(const Lottery& lottery, const QVariantMap& parameters = {})
{
    const Project project = standardProject();
    Level level = levelFor(project, lottery.info());
    level.recipe.steps.first().parameters.insert(parameters);
    return {project, level, lottery.registry()};
}

QList<SeedResult> searchAll(const SearchSpace& space, SeedRange seeds, int threads)
{
    QList<SeedResult> all;
    search(space, seeds, threads, [&](const QList<SeedResult>& results) {
        all += results;
        return true;
    });
    return all;
}

SeedResult resultWith(quint64 seed, std::optional<double> value)
{
    return {{seed}, SeedVerdict::Playable, {value}};
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAgreeWithTheLevelsOnAnyNumberOfThreads()
    {
        const Lottery lottery;
        const SearchSpace space = spaceOf(lottery);
        const QList<SeedResult> results = searchAll(space, {10, 89}, 1);
        QCOMPARE(results.size(), 80);
        QVERIFY(searchAll(space, {10, 89}, 2) == results);
        QVERIFY(searchAll(space, {10, 89}, 7) == results);

        Level level = space.level();
        level.recipe.seed = 10;
        for (const SeedResult& result : results) {
            QCOMPARE(result.candidate.seed, level.recipe.seed);
            const QString failure = errorOf(
                [&] { adoptBase(level, runRecipe(space.project(), level, lottery.registry())); });
            const QByteArray row = rowsOf(level);
            const std::optional<double> length = space.named(result).value("path_length");
            if (!failure.isEmpty()) {
                QCOMPARE(result.verdict, SeedVerdict::NotGenerated);
                QCOMPARE(result.reason, failure);
                QVERIFY(!length);
            } else if (row.contains('#')) {
                QCOMPARE(result.verdict, SeedVerdict::Unplayable);
                QVERIFY(!length && !result.reason.isEmpty());
            } else {
                QCOMPARE(result.verdict, SeedVerdict::Playable);
                QCOMPARE(length.value_or(-1), double(row.indexOf('>')));
            }
            ++level.recipe.seed;
        }
        for (const qint64 count : countVerdicts({results.constData(), 80}).counts)
            QVERIFY(count > 0);
    }

    void theLastSeedEndsARange()
    {
        const Lottery lottery;
        const QList<SeedResult> results =
            searchAll(spaceOf(lottery), SeedRange::from(maxSeed - 1, 50), 3);
        QCOMPARE(results.size(), 2);
        QCOMPARE(results.last().candidate.seed, maxSeed);
    }

    void aSlowTakerHoldsUpTheWorkersAndMissesNothing()
    {
        constexpr int ring = 4096;
        const Lottery lottery;
        quint64 next = 0;
        search(spaceOf(lottery), {0, maxSeed}, 3, [&](const QList<SeedResult>& results) {
            for (const SeedResult& result : results)
                QTest::qVerify(result.candidate.seed == next++, "in order", "", __FILE__, __LINE__);
            while (lottery.runs < ring)
                QThread::msleep(1);
            QTest::qVerify(lottery.runs <= int(next) + ring, "bounded", "", __FILE__, __LINE__);
            return next < ring + 20;
        });
        QVERIFY(next >= ring + 20);
    }

    void cancellingEndsTheRunsUnderWay()
    {
        Lottery lottery;
        lottery.isHeld = true;
        search(spaceOf(lottery), {0, maxSeed}, 2,
               [&](const QList<SeedResult>&) { return lottery.runs < 2; });
        QCOMPARE(int(lottery.runs), 2);
    }

    void aRecipeThatCannotRunEndsTheSearch()
    {
        const Lottery lottery;
        const SearchSpace space = spaceOf(lottery, {{"monsters", 99}});
        VERIFY_CONTAINS(errorOf([&] { searchAll(space, {0, maxSeed}, 2); }), "monsters");
    }

    void rangesAreRead()
    {
        QVERIFY(SeedRange::parse(u"3..9") == SeedRange({3, 9}));
        QVERIFY(SeedRange::parse(u"7") == SeedRange({7, 7}));
        QVERIFY(SeedRange::parse(u"0..18446744073709551615") == SeedRange({0, maxSeed}));
        for (const QString text : {"", "..", "9..3", "1..", "..4", "-1..4", "1..2..3", "1...3",
                                   "1-3", "0..18446744073709551616"})
            QVERIFY2(!SeedRange::parse(text), qPrintable(text));
    }

    void conditionsAreReadAndHold()
    {
        const QList<MetricInfo> metrics{{"rooms"}};
        const auto verdicts = [&](const QString& text) {
            QString marks;
            for (const std::optional<double> value : {std::optional(3.0), {4.0}, {5.0}, {}})
                marks += Condition::parse(text, metrics).holdsFor(resultWith(1, value)) ? 'y' : '-';
            return marks;
        };
        QCOMPARE(verdicts("rooms>=4"), "-yy-");
        QCOMPARE(verdicts(" Rooms <= 4 "), "yy--");
        QCOMPARE(verdicts("rooms>4"), "--y-");
        QCOMPARE(verdicts("rooms<3.5"), "y---");
        QCOMPARE(verdicts("rooms=4"), "-y--");
        QCOMPARE(verdicts("rooms!=4"), "y-y-");
        for (const QString text : {"rooms", "rooms=>4", "rooms>x", "rooms>nan", ">4", "1<rooms<4"})
            VERIFY_CONTAINS(errorOf([&] { Condition::parse(text, metrics); }), "not a condition");
        VERIFY_CONTAINS(errorOf([&] { Condition::parse("room>1", metrics); }), "there are rooms");
    }

    void aShortlistEqualsSortingAll()
    {
        Random random(3);
        for (const bool isAscending : {false, true}) {
            Shortlist shortlist({.sortMetric = 0, .isAscending = isAscending}, 25);
            QList<std::pair<int, quint64>> ranked;
            for (quint64 seed = 0; seed < 300; ++seed) {
                const int value = between(random, 0, 30);
                shortlist.add(
                    resultWith(seed, value == 0 ? std::nullopt : std::optional<double>(value)));
                if (value != 0)
                    ranked.emplace_back(isAscending ? value : -value, seed);
            }
            std::ranges::sort(ranked);
            QCOMPARE(shortlist.sorted().size(), 25);
            for (int rank = 0; rank < 25; ++rank)
                QCOMPARE(shortlist.sorted()[rank].candidate.seed, ranked[rank].second);
        }
    }

    void eachBarHoldsWhatItsFilterKeeps()
    {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            const double divisor = std::pow(10, round % 5);
            const int minimum = between(random, 0, 3000);
            const int maximum = minimum + between(random, 0, round * round);
            std::vector<SeedResult> results{resultWith(0, std::nullopt)};
            for (quint64 seed = 1; seed <= 50; ++seed)
                results.push_back(resultWith(seed, between(random, minimum, maximum) / divisor));
            const Distribution distribution(results, 0);
            QCOMPARE(distribution.without.total(), 1);
            const Steps steps = distribution.steps(20);
            QVERIFY(steps.count <= 21);
            qint64 counted = 0;
            for (int bin = 0; const VerdictCounts& counts : histogram(results, 0, steps)) {
                const SeedQuery query{{{0, Condition::Relation::AtLeast, steps.edge(bin)},
                                       {0, Condition::Relation::Below, steps.edge(bin + 1)}}};
                QCOMPARE(counts.total(), std::ranges::count_if(
                                             results, std::bind_front(&SeedQuery::matches, query)));
                counted += counts.total();
                ++bin;
            }
            QCOMPARE(counted, 50);
        }
    }

    void aSweepSpreadsItsValues()
    {
        Sweep sweep{"a", Parameter::integer("n", 3, 2, 5, "N", "N."), 0, 9, 9};
        QCOMPARE(sweep.values(), QVariantList({2, 3, 5}));
        sweep = {"a", Parameter::share("fill", 40, "Fill", "Fill."), 30, 40, 4};
        QCOMPARE(sweep.values(), QVariantList({30.0, 33.3, 36.7, 40.0}));
        QVERIFY(sweep.candidates({7, 8}).at(5) == Candidate({8, "a", "fill", 33.3}));

        const Lottery lottery;
        QCOMPARE(possibleSweeps(spaceOf(lottery).level().recipe, lottery.registry()).at(0).values(),
                 QVariantList({0, 1, 2, 3, 4}));
    }

    void favouritesAreSaved()
    {
        Project project = standardProject();
        Level level = Level::blank("Level", {2, 2}, "cave");
        level.generation.favouriteSeeds = {0, 7, maxSeed};
        project.addLevel(level);
        const QTemporaryDir folder;
        saveProject(project, folder.filePath("a.mapwright"));
        QCOMPARE(openProject(folder.filePath("a.mapwright")).levels.at(0).generation.favouriteSeeds,
                 level.generation.favouriteSeeds);
    }
};

MAPWRIGHT_SUITE(SearchTest)

} // namespace mapwright::test

#include "search_test.moc"
