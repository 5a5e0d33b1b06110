#pragma once

#include "core/themes/sheet_block.h"
#include "tests/core/sheet_fixtures.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// A project with a placeSheet() of 6×6 tiles, and one level. The level's theme is the last, and
/// has only an empty group of rules.
struct RuleProject : Project {
    explicit RuleProject(const QByteArray& rows) : Project(standardProject())
    {
        placeSheet({6, 6}, 16).save(sheetPath());
        sheet = addImageTileset(*this, sheetPath(), {16, 16});
        themes.append({.id = "random",
                       .name = "Random",
                       .layers = {"rules"},
                       .ruleLayers = {{.layer = "rules", .groups = {{.id = 1}}}}});
        levels = {levelOf(rows)};
        levels[0].id = 1;
        levels[0].theme = "random";
    }

    const Project& plain() const { return *this; }
    QString sheetPath() const { return folder.filePath("sheet.png"); }
    TileRef tile(QPoint place) const { return {sheet, place.y() * 6 + place.x()}; }

    /// Returns the id of a new last rule, which places the tile at that place of the sheet.
    int add(PatternRule rule, QPoint place)
    {
        QList<PatternRule>& rules = themes.last().ruleLayers[0].groups[0].rules;
        rule.id = int(rules.size()) + 2;
        rule.stamps = {{{{tile(place)}}}};
        return rules.emplace_back(rule).id;
    }

    QTemporaryDir folder;
    int sheet = 0;
};

/// Returns the visible layers of the first level, within its cells.
inline QImage pictureOf(const Project& project)
{
    const Level& level = project.levels.first();
    TileArt art(project, level);
    QList<PlacedLayer> layers = level.placedLayers();
    layers.removeIf([](const PlacedLayer& placed) { return !placed.visible; });
    return LevelPainter(project, level, art).render(layers, level.bounds(), {level.tileSize});
}

} // namespace mapwright::test
