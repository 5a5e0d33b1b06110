// Usage: rule-bench Times pattern rules in process, and prints the milliseconds as JSON. Fails if
// two ways of getting a result disagree.

#include "core/edit/terrain_edits.h"
#include "core/formats/project/built_in.h"
#include "core/generate/recipe_runner.h"
#include "core/render/level_painter.h"
#include "core/render/redraw.h"
#include "tests/bench/sample_rules.h"
#include "tests/bench/timing.h"
#include "tests/core/plain_rules.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <iostream>

using namespace mapwright;
using namespace mapwright::test;

namespace {

constexpr int seed = 1234567;

/// Returns a generated cave with lakes.
Level caveOf(const Project& project, int side)
{
    static const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    Level level = Level::blank("cave", {side, side}, "sample");
    appendStep(level.recipe, generators.require("cave").info);
    adoptBase(level, runRecipe(project, level, generators));
    const Cell floor{project.legend.terrain(u"floor")->id};
    const Cell water{project.legend.terrain(u"water")->id};
    Grid<Cell>& cells = level.baseTerrain().base;
    forEachCell(level.bounds(), [&](QPoint cell) {
        if (cells.at(cell) == floor && isInPatch({.scale = 0.06, .threshold = 0.25}, seed, cell))
            cells.set(cell, water);
    });
    return level;
}

/// Stands in for whatever uses the tiles. It depends on their order.
struct Checksum {
    quint64 sum = 0;
    qint64 tiles = 0;

    void add(const RuleTile& placed)
    {
        sum = sum * 31 + placed.tile.bits() +
              quint64(placed.cell.x() + 3 * placed.cell.y() + 5 * placed.offset.x() +
                      7 * placed.offset.y());
        ++tiles;
    }
    bool operator==(const Checksum&) const = default;
};

void measureFullPass(const Project& project, const Level& level, QJsonObject& results)
{
    const Theme& theme = *project.theme(level.theme);
    const RuleLayer& rules = theme.ruleLayers.first();
    const auto ours = [&] {
        Checksum found;
        RuleTiler(project.legend, theme, rules, level, seed)
            .forEachTile({*level.content<TerrainLayer>(level.baseLayers.terrain)}, level.bounds(),
                         [&](const RuleTile& placed) { found.add(placed); });
        return found;
    };
    const Checksum expected = ours();
    const auto plain = [&](PlainRules::Order order) {
        Checksum found;
        PlainRules(project.legend, theme, level, seed, order)
            .run(rules, [&](const RuleTile& placed) { found.add(placed); });
        if (found != expected)
            throw Error("the plain loop places other tiles");
    };
    results["rules"] = rules.groups.first().rules.size();
    results["tiles"] = expected.tiles;
    results["pass"] = medianTime(9, [&](int) { ours(); });
    results["plain pass"] = medianTime(3, [&](int) { plain(PlainRules::Order::PatternLast); });
    results["plain pass, pattern first"] =
        medianTime(3, [&](int) { plain(PlainRules::Order::PatternFirst); });
}

/// A view of 96×96 cells in the middle of a level, which redraws only what a brush changes.
class View {
public:
    View(const Project& project, const Level& level)
        : m_project(project), m_level(level), m_art(project, level),
          m_corner(level.bounds().center() - QPoint(48, 48)),
          m_pixels(m_corner * 16, QSize(96, 96) * 16), m_picture(render(m_pixels))
    {
    }

    /// Paints 3×3 cells at that step of a winding stroke.
    void moveBrush(int step)
    {
        const Level before = m_level;
        const Legend& legend = m_project.legend;
        paintTerrain(legend, m_level.baseTerrain(),
                     QRect(m_corner + QPoint(12 + step % 70, 12 + step / 70 * 9), QSize(3, 3)),
                     legend.terrain(step / 10 % 2 == 0 ? u"wall" : u"water")->id);
        QPainter painter(&m_picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (const QRect& rect :
             pixelsToRedraw(m_project, m_art, before, m_level).value(m_level.baseLayers.terrain))
            painter.drawImage(rect.topLeft() - m_pixels.topLeft(), render(rect));
    }

    bool equalsFullRedraw() { return m_picture == render(m_pixels); }

private:
    QImage render(const QRect& pixels)
    {
        return LevelPainter(m_project, m_level, m_art)
            .renderPixels({m_level.placedLayer(m_level.baseLayers.terrain)}, pixels,
                          {m_level.tileSize})
            .image;
    }

    const Project& m_project;
    Level m_level;
    TileArt m_art;
    QPoint m_corner;
    QRect m_pixels;
    QImage m_picture;
};

QJsonObject measure()
{
    Project project = standardProject();
    project.themes.append(SampleRules(project.theme("cave")->collision.tilesetId()).theme());
    const Level cave = caveOf(project, 2048);
    QJsonObject results;
    measureFullPass(project, cave, results);

    View small(project, caveOf(project, 256));
    View large(project, cave);
    QList<double> smallTimes;
    QList<double> largeTimes;
    for (int step = 0; step < 560; ++step) {
        smallTimes.append(timeOf([&] { small.moveBrush(step); }));
        largeTimes.append(timeOf([&] { large.moveBrush(step); }));
    }
    if (!small.equalsFullRedraw() || !large.equalsFullRedraw())
        throw Error("a stroke differs from a full redraw");
    results["small stroke"] = medianOf(smallTimes);
    results["large stroke"] = medianOf(largeTimes);
    return results;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        std::cout << QJsonDocument(measure()).toJson().toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
