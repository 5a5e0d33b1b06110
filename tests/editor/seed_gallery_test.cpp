#include "core/formats/files.h"
#include "core/generate/recipe_runner.h"
#include "core/render/level_painter.h"
#include "editor/features/seeds/gallery_dialog.h"
#include "editor/features/seeds/histogram_chart.h"
#include "editor/features/seeds/scatter_plot.h"
#include "editor/features/seeds/seed_cards.h"
#include "tests/core/lottery.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListView>
#include <QTableView>

namespace mapwright::test {

/// A user with a level that a Lottery has made.
struct SeedHunter {
    SeedHunter()
    {
        Project project = standardProject();
        Level level = levelFor(project, lottery.info());
        while (!errorOf([&] {
                    adoptBase(level, runRecipe(project, level, lottery.registry()));
                }).isEmpty())
            ++level.recipe.seed;
        project.addLevel(level);
        user.context().document.reset(project);
    }

    GalleryDialog& dialog() const { return *user.window().findChild<GalleryDialog*>(); }
    const QList<SeedResult>& results() const { return dialog().shownModel().results(); }

    void waitForSearch() const
    {
        QVERIFY(QTest::qWaitFor([this] { return !dialog().shownModel().isRunning(); }, 60'000));
    }

    /// Does `work` in the gallery, after the gallery has 24 seeds.
    void inGallery(const User::Action& work)
    {
        user.inDialogs([this] { user.press("F8"); }, {[&] {
                           user.enter("Number of seeds", "24");
                           waitForSearch();
                           work();
                           if (dialog().isVisible())
                               user.clickButton("Back to the level");
                       }});
    }

    /// The results on the cards, in their order.
    QList<SeedResult> cards() const
    {
        const QAbstractItemModel& model = *dialog().findChild<QListView*>("seeds")->model();
        QList<SeedResult> shown;
        for (int row = 0; row < model.rowCount(); ++row)
            shown.append(results()[model.index(row, 0).data(SeedModel::placeRole).toInt()]);
        return shown;
    }

    /// Excludes the seed in use.
    SeedResult other(SeedVerdict verdict) const
    {
        return *std::ranges::find_if(results(), [&](const SeedResult& result) {
            return result.verdict == verdict && result.candidate.seed != user.level().recipe.seed;
        });
    }

    void clickAt(QWidget& widget, QPointF at)
    {
        user.holdOn(widget, at.toPoint());
        user.letGo();
        user.waitForGenerator();
    }

    void clickCard(const SeedResult& result, bool isOnStar = false)
    {
        auto& grid = user.control<QListView>("Seeds");
        const QModelIndex index = grid.model()->index(int(cards().indexOf(result)), 0);
        grid.scrollTo(index);
        const QRect card = grid.visualRect(index);
        clickAt(*grid.viewport(), (isOnStar ? SeedCards::starRect(card) : card).center());
    }

    std::optional<double> lengthOf(const SeedResult& result) const
    {
        return dialog().shownModel().space()->named(result).value("path_length");
    }

    Lottery lottery;
    User user{lottery.registry()};
};

class SeedGalleryTest : public QObject {
    Q_OBJECT

private slots:
    void aCjkFontLeavesRoomForSeveralCardsInARow()
    {
        SeedHunter hunter;
        hunter.inGallery([&] {
            auto& grid = hunter.user.control<QListView>("Seeds");
            grid.setFont(QFont("Noto Sans CJK KR", 10));
            hunter.dialog().resize(hunter.dialog().size() - QSize(10, 0));
            QCoreApplication::processEvents();
            QVERIFY(grid.viewport()->width() >= 3 * grid.gridSize().width());
        });
    }

    void aClickGivesTheLevelOnTheCardAndCanBeUndone()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        user.workspace().inks().chooseTerrain(terrainId(u"grass"));
        user.press("T");
        user.click({15, 0});
        const Level before = user.level();
        hunter.inGallery([&] {
            QVERIFY(!user.control<QAbstractButton>("Undo").isEnabled());
            hunter.clickCard(hunter.other(SeedVerdict::NotGenerated));
            QVERIFY(user.sees("a blank was drawn"));
            QVERIFY(user.level() == before);
            hunter.clickCard(hunter.other(SeedVerdict::Unplayable));
            QVERIFY(user.rows().contains('#'));
            user.press("Ctrl+Z");
            QVERIFY(user.level() == before);

            SeedModel& seeds = hunter.dialog().shownModel();
            const SeedResult chosen = hunter.other(SeedVerdict::Playable);
            const qsizetype place = hunter.results().indexOf(chosen);
            QTRY_VERIFY(seeds.picture(place));
            const QImage card = seeds.picture(place)->image;
            hunter.clickCard(chosen);
            QCOMPARE(user.level().recipe.seed, chosen.candidate.seed);
            QVERIFY(user.rows().endsWith(','));
            QCOMPARE(renderThumbnail(user.project(), user.level(), card.size()), card);
            const Legend& legend = user.project().legend;
            QVERIFY(measureLevel(legend, user.level(), checkLevel(legend, user.level())) ==
                    seeds.space()->named(chosen));
        });
        user.press("Ctrl+Z");
        QVERIFY(user.level() == before);
    }

    void offersTheMetricsOfTheView()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        for (const View view : {View::TopDown, View::Side}) {
            user.workspace().edit("View",
                                  [view](Level& level) { level.rules.movement.view = view; });
            hunter.inGallery([&] {
                const QComboBox& box = user.control<QComboBox>("Sort by");
                QCOMPARE(box.findText("Hardest jump") >= 0, view == View::Side);
                QCOMPARE(box.findText("Dead ends") >= 0, view == View::TopDown);
                user.pick("Sort by", view == View::Side ? "Jumps" : "Loops");
                QCOMPARE(hunter.cards().size(), 24);
            });
        }
    }

    void filtersAndSorts()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        hunter.inGallery([&] {
            QCOMPARE(hunter.cards().size(), 24);
            user.clickButton("Playable only");
            QList<SeedResult> expected = hunter.results();
            expected.removeIf([&](const SeedResult& result) { return !hunter.lengthOf(result); });
            QVERIFY(expected.size() < 24 && hunter.cards() == expected);

            user.pick("Sort by", "Path length");
            user.pick("Order", "Lowest first");
            user.clickButton("Add a filter");
            user.enter("filter1/Number", "10");
            user.pick("filter1/Comparison", "<");
            const qsizetype playable = expected.size();
            expected.removeIf(
                [&](const SeedResult& result) { return hunter.lengthOf(result) >= 10; });
            std::ranges::stable_sort(expected, {}, std::bind_front(&SeedHunter::lengthOf, &hunter));
            QVERIFY(!expected.isEmpty() && hunter.cards() == expected);
            user.clickButton("filter1/Remove the filter");
            QCOMPARE(hunter.cards().size(), playable);
        });
    }

    void favouritesOutlastTheRangeAndTheFile()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        const Recipe recipe = user.level().recipe;
        SeedResult starred;
        hunter.inGallery([&] {
            starred = hunter.other(SeedVerdict::Playable);
            hunter.clickCard(starred, true);
            user.clickButton("Next seeds");
            hunter.waitForSearch();
            QCOMPARE(hunter.results().first().candidate.seed, quint64{25});
            user.clickButton("Favourites only");
            QVERIFY(hunter.cards() == QList{starred});
        });
        QVERIFY(user.level().recipe == recipe);
        user.saveAs(user.file("a.mapwright"));
        QCOMPARE(openProject(user.file("a.mapwright")).levels.at(0).generation.favouriteSeeds,
                 QList{starred.candidate.seed});
    }

    void theKeyboardStarsAndChooses()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        quint64 third = 0;
        hunter.inGallery([&] {
            user.clickButton("Playable only");
            third = hunter.cards().at(2).candidate.seed;
            user.control<QListView>("Seeds").setFocus();
            user.press("Home Right Right S Return");
            QVERIFY(!hunter.dialog().isVisible());
        });
        user.waitForGenerator();
        QCOMPARE(user.level().recipe.seed, third);
        QCOMPARE(user.level().generation.favouriteSeeds, QList{third});
    }

    void aSearchStopsAndGoesOn()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        hunter.inGallery([&] {
            hunter.lottery.isHeld = true;
            user.enter("First seed", "100");
            user.clickButton("Stop");
            QVERIFY(!hunter.dialog().shownModel().isRunning() && hunter.cards().isEmpty());
            hunter.lottery.isHeld = false;
            user.clickButton("Continue");
            hunter.waitForSearch();
            QCOMPARE(hunter.results().at(23).candidate.seed, quint64{123});
        });
    }

    void anEditOutdatesTheResults()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        hunter.inGallery([&] { QVERIFY(!user.sees("0 of 24 playable")); });
        user.workspace().inks().chooseTerrain(terrainId(u"wall"));
        user.press("T");
        user.click({3, 0});
        hunter.inGallery([&] {
            QCOMPARE(countVerdicts(hunter.dialog().gallery().sample()).of(SeedVerdict::Playable),
                     0);
        });
    }

    void theChartsCountFailuresAndTakeClicks()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        hunter.inGallery([&] {
            user.clickTab("Pages", "Charts");
            const auto failed = std::ranges::count(hunter.results(), SeedVerdict::NotGenerated,
                                                   &SeedResult::verdict);
            VERIFY_CONTAINS(user.control("Outcomes").accessibleDescription(),
                            QString("Not generated: %1 (").arg(failed));

            const SeedResult aim = hunter.other(SeedVerdict::Playable);
            auto& scatter = user.control<ScatterPlot>("Scatter plot");
            hunter.clickAt(scatter, scatter.points().at(hunter.results().indexOf(aim)));
            QCOMPARE(user.undoSteps(), 1);
            QCOMPARE(double(user.rows().indexOf('>')), hunter.lengthOf(aim).value_or(-1));

            auto& lengths = user.control<HistogramChart>("Vertical histogram");
            const HistogramChart::Bar bar = lengths.bars().first();
            hunter.clickAt(lengths, bar.column.center());
            QCOMPARE(hunter.cards().size(), bar.counts.total());
            QVERIFY(hunter.lengthOf(hunter.cards().at(0)) == bar.from);
        });
    }

    void aSweepGivesItsValueAndItsSeed()
    {
        SeedHunter hunter;
        User& user = hunter.user;
        const Level before = user.level();
        hunter.inGallery([&] {
            user.clickTab("Pages", "Sweep");
            auto& table = user.control<QTableView>("Sweep");
            const QAbstractItemModelTester tester(table.model());
            user.enter("From", "2");
            hunter.waitForSearch();
            QCOMPARE(table.model()->columnCount(), 3);
            VERIFY_CONTAINS(table.model()->headerData(1, Qt::Horizontal).toString(), "3\n");
            hunter.clickAt(*table.viewport(),
                           table.visualRect(table.model()->index(0, 1)).center());
            QCOMPARE(user.rows().count('M'), 3);
            QCOMPARE(hunter.results().size(), 36);

            user.clickTab("Pages", "Seeds");
            hunter.waitForSearch();
            const SeedResult any = hunter.other(SeedVerdict::Playable);
            QVERIFY(hunter.dialog().shownModel().space()->named(any).value("monster") == 3);
            user.clickButton("Undo");
            QVERIFY(user.level() == before);
        });
    }
};

MAPWRIGHT_SUITE(SeedGalleryTest)

} // namespace mapwright::test

#include "seed_gallery_test.moc"
