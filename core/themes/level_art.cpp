#include "core/themes/level_art.h"

#include "core/autotile/masks.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/legend_edits.h"
#include "core/model/terrain_support.h"
#include "core/themes/theme_edits.h"
#include "core/themes/theme_layers.h"

#include <QSet>

namespace mapwright {

namespace {

bool isMadeForIsometric(const Project& project, const QString& themeId)
{
    const Theme* theme = project.theme(themeId);
    return theme && std::ranges::any_of(theme->looks, [&](const Look& look) {
               const Tileset* tileset = project.tileset(look.wang.tileset);
               return look.kind == Look::Kind::Wang && tileset && tileset->hasIsometricGrid;
           });
}

/// Returns the id of the level's theme if it is editable, and otherwise of a new copy. Does not
/// assign the copy to the level.
QString themeOrCopy(Project& project, int levelId, const QString& nameOfCopy)
{
    const QString id = project.level(levelId)->theme;
    const Theme* theme = project.theme(id);
    return theme && !theme->isBuiltIn ? id : addTheme(project, nameOfCopy, id);
}

/// Makes a terrain's fill in this theme its icon, which the themes without art for it draw. Leaves
/// an icon that the user has chosen, and a terrain that the built-in themes draw.
void shareArtWithOtherThemes(Project& project, const Theme& before, const QString& key,
                             QSize cellSize)
{
    const auto fillIn = [&](const Theme& theme) {
        const Look look = theme.looks.value(lookIndexOf(theme, key));
        const std::optional<int> mask =
            look.tiles.isEmpty() ? std::nullopt : drawnMask(look, masksOf(look.kind).last());
        return mask ? look.tiles[*mask].first().tile : TileRef();
    };
    const auto isBuiltInArt = [&](const Theme& theme) {
        return theme.isBuiltIn && lookIndexOf(theme, key) >= 0;
    };
    Terrain* terrain = findBy(project.legend.terrains, &Terrain::key, key);
    const TileRef fill = fillIn(*std::as_const(project).theme(before.id));
    const Tileset* sheet = std::as_const(project).tileset(fill.tilesetId());
    if (terrain && sheet && sheet->tileSize == cellSize &&
        (terrain->icon.isNull() || terrain->icon == fillIn(before)) &&
        std::ranges::none_of(std::as_const(project.themes), isBuiltInArt))
        terrain->icon = fill;
}

QRect pixelsAround(const Tileset& tileset, const QList<TileRef>& tiles)
{
    if (tileset.isCollection && tiles.size() > 1)
        throw Error(
            Tr::tr("A sprite can have several tiles only if their sheet is an image file."));
    QRect pixels;
    for (const TileRef tile : tiles)
        pixels |= tileset.tileRect(tile.index());
    return pixels;
}

/// Returns the name of the theme's group of rules with that id, or an empty string.
QString nameOfGroup(const Project& project, const QString& themeId, int id)
{
    const Theme* theme = project.theme(themeId);
    for (const RuleLayer& layer : theme ? theme->ruleLayers : QList<RuleLayer>()) {
        if (const RuleGroup* group = findBy(layer.groups, &RuleGroup::id, id))
            return group->name;
    }
    return {};
}

} // namespace

void useTheme(const Project& project, Level& level, const QString& themeId)
{
    level.optionalRules.removeIf([&](int id) {
        return nameOfGroup(project, level.theme, id) != nameOfGroup(project, themeId, id);
    });
    const bool wasIsometric = isMadeForIsometric(project, std::exchange(level.theme, themeId));
    const Theme* theme = project.theme(themeId);
    if (!theme || !level.tiled.tilesets.isEmpty() || !supportsTerrain(level))
        return;
    if (isMadeForIsometric(project, themeId))
        level.grid.orientation = Orientation::Isometric;
    else if (wasIsometric)
        level.grid.orientation = Orientation::Orthogonal;
    // Built-in art can be projected onto diamonds of any size.
    if (!theme->isBuiltIn || level.grid.orientation == Orientation::Orthogonal)
        takeThemeTileSize(project, level);
}

void renameTheme(Project& project, const QString& themeId, const QString& name)
{
    const Theme* other = findBy(std::as_const(project.themes), &Theme::name, name);
    if (name.isEmpty() || (other && other->id != themeId))
        throw Error(Tr::tr("A theme needs a name that no other theme has."));
    themeToEdit(project, themeId).name = name;
}

void removeThemeAndSwitchLevels(Project& project, const QString& themeId)
{
    const QString id = themeToEdit(project, themeId).id;
    for (Level& level : project.levels) {
        if (level.theme == id)
            useTheme(project, level, project.themes.constFirst().id);
    }
    removeTheme(project, id);
}

int applySheet(Project& project, int levelId, const SheetPlan& plan)
{
    const int id = addImageTileset(project, plan.path, plan.grid.tileSize, plan.grid.margin,
                                   plan.grid.spacing, plan.transparentColour);
    const QSize cellSize = project.level(levelId)->tileSize;
    if (plan.setsTileSize)
        project.level(levelId)->tileSize = plan.grid.tileSize;
    if (plan.terrains.isEmpty() && plan.sprites.isEmpty())
        return id;

    const Tileset sheet = *project.tileset(id);
    // A theme that only gains art is still that theme, so it keeps its name.
    const bool replacesArt = std::ranges::any_of(plan.terrains.keys(), [&](const QString& key) {
        return lookOf(project, *project.level(levelId), key) != nullptr;
    });
    const QString themeId = replacesArt ? themeOrCopy(project, levelId, sheet.name)
                                        : ensureEditableTheme(project, levelId);
    project.level(levelId)->theme = themeId;
    const Theme before = *std::as_const(project).theme(themeId);
    for (const auto& [terrain, planned] : plan.terrains.asKeyValueRange()) {
        SheetBlock block = planned;
        block.tileset = id;
        assignArt(project, themeId, terrain, block);
        shareArtWithOtherThemes(project, before, terrain, cellSize);
    }
    for (const auto& [type, place] : plan.sprites.asKeyValueRange()) {
        const SheetBlock block{.tileset = id, .topLeft = place, .layout = "single"};
        const TileRef sprite = cutBlock(project, block)[0][0].tile;
        themeToEdit(project, themeId).entities[type] = sprite;
        // An icon shows in every theme, but would hide the sprites that other themes have.
        const bool hasOtherSprites =
            std::ranges::any_of(std::as_const(project.themes), [&, key = type](const Theme& other) {
                return other.id != themeId && other.entities.contains(key);
            });
        if (EntityType* drawn = findBy(project.legend.entityTypes, &EntityType::key, type))
            drawn->icon = hasOtherSprites ? TileRef() : sprite;
    }
    for (Level& level : project.levels) {
        if (plan.setsTileSize && level.theme == themeId && level.tiled.tilesets.isEmpty())
            level.tileSize = plan.grid.tileSize;
    }
    return id;
}

int applyWangColours(Project& project, int levelId, const Tileset& tileset,
                     const ColourMapping& mapping, bool keepsOtherArt)
{
    requireTerrainSupport(*project.level(levelId));
    const int id = project.findOrAddTileset(tileset);
    QString themeId;
    if (keepsOtherArt) {
        themeId = themeOrCopy(project, levelId, tileset.name);
        Theme& theme = themeToEdit(project, themeId);
        for (Look& look : theme.looks) {
            if (look.kind == Look::Kind::Wang && look.wang.tileset == id)
                look.on = {};
        }
        removeUnusedLooks(theme);
        assignWangColours(project, themeId, id, mapping);
    } else {
        themeId = addWangTheme(project, id, mapping, project.level(levelId)->theme);
    }
    for (Level& level : project.levels) {
        if (level.id == levelId || level.theme == themeId)
            useTheme(project, level, themeId);
    }
    return id;
}

ColourMapping coloursInUse(const Theme& theme, const Tileset& tileset)
{
    const QStringList names = wangColourNames(tileset);
    ColourMapping mapping;
    for (const Look& look : theme.looks) {
        if (look.kind != Look::Kind::Wang || look.wang.tileset != tileset.id)
            continue;
        qsizetype first = 0;
        for (const WangSet& earlier : tileset.wangSets.mid(0, look.wang.set))
            first += earlier.colours.size();
        for (const QString& key : look.on.keys)
            mapping[key] = names.value(first + look.wang.colours.value(key) - 1);
    }
    return mapping;
}

void applyMasks(Project& project, int levelId, const QString& terrain, const Look& art)
{
    if (art.tiles.isEmpty())
        throw Error(Tr::tr("At least one mask needs a tile."));
    const QString themeId = ensureEditableTheme(project, levelId);
    const Theme before = *std::as_const(project).theme(themeId);
    const Look* earlier = lookOf(project, *project.level(levelId), terrain);
    if (!earlier || earlier->kind != art.kind)
        assignLook(project, themeId, terrain, art);

    Theme& theme = themeToEdit(project, themeId);
    Look& look = theme.looks[lookIndexOf(theme, terrain)];
    look.tiles = art.tiles;
    look.drawsNearest = art.drawsNearest;
    look.symmetry = art.symmetry;
    const TerrainSet underOthers{{Legend::emptyKey.toString(), terrain}, true};
    if (const std::optional<int> fill = drawnMask(art, masksOf(art.kind).last())) {
        if (Look* underlay = findBy(theme.looks, &Look::on, underOthers))
            underlay->tiles = {{0, art.tiles[*fill]}};
    }
    shareArtWithOtherThemes(project, before, terrain, project.level(levelId)->tileSize);
}

QList<int> layersCoveringTerrain(const Level& level)
{
    const QSize samples = level.size.boundedTo({64, 64});
    QSet<QPoint> covered;
    QList<int> ids;
    bool isAbove = false;
    for (const PlacedLayer& placed : level.placedLayers()) {
        isAbove |= placed.layer->id == level.baseLayers.terrain;
        const auto* content = placed.layer->as<TileLayer>();
        if (!isAbove || !content || !placed.visible)
            continue;
        ids.append(placed.layer->id);
        forEachCell(QRect({}, samples), [&](QPoint sample) {
            const QPoint cell(sample.x() * level.size.width() / samples.width(),
                              sample.y() * level.size.height() / samples.height());
            if (content->tiles.at(cell) != TileRef())
                covered.insert(sample);
        });
    }
    return covered.size() * 2 > qsizetype{samples.width()} * samples.height() ? ids : QList<int>();
}

const Look* lookOf(const Project& project, const Level& level, const QString& terrain)
{
    const Theme* theme = project.theme(level.theme);
    const int index = theme ? lookIndexOf(*theme, terrain) : -1;
    return index < 0 ? nullptr : &theme->looks[index];
}

TileRef spriteFromTiles(Project& project, const QList<TileRef>& tiles)
{
    if (tiles.size() == 1)
        return tiles.first();
    const Tileset& tileset = *std::as_const(project).tileset(tiles.first().tilesetId());
    return spriteFromPixels(project, tileset.id, pixelsAround(tileset, tiles));
}

QString addProp(Project& project, const QString& name, const QList<TileRef>& tiles, QSize cellSize)
{
    const Tileset tileset = *std::as_const(project).tileset(tiles.first().tilesetId());
    const QRect pixels = pixelsAround(tileset, tiles);
    const TileRef sprite = spriteFromTiles(project, tiles);
    const QSize unit = tileset.isBuiltIn() ? QSize(16, 16) : cellSize;
    const int width = std::max(1, qRound(double(pixels.width()) / unit.width()));
    const int height = std::clamp(qRound(double(pixels.height()) / unit.height()), 1, width);

    QString key = addEntityType(project.legend, name);
    EntityType& type = project.legend.entityTypes.last();
    type.icon = sprite;
    type.isProp = type.blocks = true;
    type.size = QSize(width, height);
    return key;
}

} // namespace mapwright
