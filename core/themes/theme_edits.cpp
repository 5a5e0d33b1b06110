#include "core/themes/theme_edits.h"

#include "core/autotile/masks.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/themes/sheet_layout.h"
#include "core/themes/theme_layers.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns an empty key if no terrain has that role.
QString keyOfTerrainWith(const Legend& legend, Terrain::Role role)
{
    const Terrain* terrain = legend.terrainWith(role);
    return terrain ? terrain->key : QString();
}

bool hasWangLook(const Theme& theme)
{
    return findBy(theme.looks, &Look::kind, Look::Kind::Wang) != nullptr;
}

ThemeLayer layerFor(const Theme& theme, const Terrain& terrain, Look::Kind kind)
{
    if (terrain.isFeature())
        return ThemeLayer::Features;
    if (terrain.role == Terrain::Role::Wall)
        return ThemeLayer::Walls;
    // A border may be transparent, and a Wang set may cover the floor layer.
    return kind == Look::Kind::Single && !hasWangLook(theme) ? ThemeLayer::Floor
                                                             : ThemeLayer::Surface;
}

/// Returns true for the underlay: one ground's fill, drawn on all cells except empty cells and that
/// ground's own cells.
bool isUnderlay(const Look& look)
{
    return look.kind == Look::Kind::Single && look.on.allBut &&
           look.on.keys.value(0) == Legend::emptyKey;
}

bool shouldUnderlieOthers(const Legend& legend, const Theme& theme, const Terrain& terrain,
                          Look::Kind kind)
{
    if (terrain.isFeature() || terrain.role == Terrain::Role::Wall)
        return false;
    const auto underlay = std::ranges::find_if(theme.looks, isUnderlay);
    const QString owner = underlay == theme.looks.end() ? QString() : underlay->on.keys.value(1);
    if (terrain.role == Terrain::Role::Floor || terrain.key == owner)
        return true;
    if (lookIndexOf(theme, keyOfTerrainWith(legend, Terrain::Role::Floor)) >= 0)
        return false;
    const int ownersLook = lookIndexOf(theme, owner);
    if (ownersLook < 0)
        return terrain.walkable || kind == Look::Kind::Single;
    // Grass with a shore is drawn on top of plain water, whichever was assigned first.
    return kind == Look::Kind::Single && theme.looks[ownersLook].kind != Look::Kind::Single;
}

void layUnderOthers(const Legend& legend, Theme& theme, const Look& look)
{
    const std::optional<int> fill = drawnMask(look, masksOf(look.kind).last());
    if (!fill)
        return;
    const QString layer = ensureLayer(theme, ThemeLayer::Floor);
    theme.looks.removeIf(isUnderlay);
    for (Look& other : theme.looks) {
        if (other.layer == layer && !other.on.allBut)
            other.on.keys.removeAll(keyOfTerrainWith(legend, Terrain::Role::Wall));
    }
    removeUnusedLooks(theme);
    theme.looks.append({.layer = layer,
                        .on = {{Legend::emptyKey.toString(), look.on.keys.first()}, true},
                        .tiles = {{0, look.tiles[*fill]}}});
}

Look lookFor(const Theme& theme, const Terrain& terrain, const Look& art)
{
    Look look{.on = {{terrain.key}},
              .kind = art.kind,
              .tiles = art.tiles,
              .drawsNearest = true,
              .symmetry = art.symmetry};
    if (art.kind == Look::Kind::Single)
        return look;
    look.joins = look.on;
    look.outsideJoins =
        !terrain.isFeature() && (!terrain.walkable || art.kind == Look::Kind::Corner);
    // New art joins the same neighbours as the old art, so a road still connects to a bridge.
    const Look earlier = theme.looks.value(lookIndexOf(theme, terrain.key));
    if (earlier.on == look.on && includes(earlier.joins, terrain.key) &&
        (earlier.kind == Look::Kind::Corner) == (art.kind == Look::Kind::Corner)) {
        look.joins = earlier.joins;
        look.outsideJoins = earlier.outsideJoins;
    }
    return look;
}

const Tileset* tilesetOfLook(const Project& project, const Look& look)
{
    if (look.kind == Look::Kind::Wang)
        return project.tileset(look.wang.tileset);
    return look.tiles.isEmpty() ? nullptr
                                : project.tileset(look.tiles.last().value(0).tile.tilesetId());
}

/// Removes the rules that require the terrain, and the conditions that exclude it.
void removeTerrainFromRules(Theme& theme, const QString& terrain)
{
    const auto requiresIt = [&](const RuleCondition& condition) {
        return condition.terrain == terrain && !condition.isNegated;
    };
    for (RuleLayer& layer : theme.ruleLayers) {
        for (RuleGroup& group : layer.groups)
            group.rules.removeIf([&](const PatternRule& rule) {
                return std::ranges::any_of(rule.conditions, requiresIt);
            });
    }
    forEachRule(theme.ruleLayers, [&](RuleLayer&, RuleGroup&, PatternRule& rule) {
        rule.conditions.removeIf(
            [&](const RuleCondition& each) { return each.terrain == terrain; });
        if (rule.outside == terrain)
            rule.outside = Legend::emptyKey.toString();
    });
}

} // namespace

QString addTheme(Project& project, const QString& name, const QString& original)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const Theme* source = project.theme(original);
    Theme theme = source ? *source : Theme();
    if (!source) {
        ensureLayer(theme, ThemeLayer::Surface);
        ensureLayer(theme, ThemeLayer::Features);
    }
    theme.isBuiltIn = false;
    theme.name = firstFreeName(name, " ", [&](const QString& taken) {
        return findBy(std::as_const(project.themes), &Theme::name, taken) != nullptr;
    });
    // The prefix avoids a clash with any built-in theme of a later version.
    theme.id = firstFreeName(
        (QStringList{"own"} + name.toLower().split(separators, Qt::SkipEmptyParts)).join(u'-'), "-",
        [&](const QString& taken) { return project.theme(taken) != nullptr; });
    project.themes.append(theme);
    return theme.id;
}

QString ensureEditableTheme(Project& project, int levelId)
{
    QString& id = project.level(levelId)->theme;
    const Theme* theme = project.theme(id);
    if (!theme || theme->isBuiltIn)
        id = addTheme(
            project,
            theme ? Tr::tr("%1 (edited)").arg(displayName(theme->name)) : Tr::tr("My theme"), id);
    return id;
}

Theme& themeToEdit(Project& project, const QString& themeId)
{
    Theme* theme = findBy(project.themes, &Theme::id, themeId);
    if (!theme)
        throw Error(Tr::tr("There is no theme \"%1\".").arg(themeId));
    if (theme->isBuiltIn)
        throw Error(Tr::tr("A built-in theme cannot be changed. Make a copy of it first."));
    return *theme;
}

void removeTheme(Project& project, const QString& themeId)
{
    const QString id = themeToEdit(project, themeId).id;
    project.themes.removeIf([&](const Theme& theme) { return theme.id == id; });
    for (Level& level : project.levels) {
        if (level.theme == id)
            level.theme = project.themes.value(0).id;
    }
}

void assignArt(Project& project, const QString& themeId, const QString& terrain,
               const SheetBlock& block)
{
    Project changed = project;
    assignLook(changed, themeId, terrain,
               {.kind = sheetLayout(block.layout).kind, .tiles = cutBlock(changed, block)});
    project.tilesets = changed.tilesets;
    project.themes = changed.themes;
}

void assignLook(Project& project, const QString& themeId, const QString& terrain, const Look& art)
{
    const Terrain* drawn = project.legend.terrain(terrain);
    if (!drawn)
        throw Error(Tr::tr("There is no terrain \"%1\".").arg(terrain));
    if (art.kind == Look::Kind::Wang)
        throw Error(Tr::tr("A Wang set is assigned by its colours."));
    Theme theme = themeToEdit(project, themeId);
    Look look = lookFor(theme, *drawn, art);
    removeArtOf(project, theme, terrain);
    if (shouldUnderlieOthers(project.legend, theme, *drawn, look.kind))
        layUnderOthers(project.legend, theme, look);

    look.layer = ensureLayer(theme, layerFor(theme, *drawn, look.kind));
    if (look.kind == Look::Kind::Corner)
        look.layer = insertLayer(theme, theme.layers.indexOf(look.layer) + 1, terrain + " corners");
    // Within a layer, the first matching look is used.
    theme.looks.prepend(look);
    themeToEdit(project, themeId) = theme;
}

int lookIndexOf(const Theme& theme, const QString& terrain)
{
    int found = -1;
    qsizetype topmost = -1;
    for (int index = 0; index < theme.looks.size(); ++index) {
        const Look& look = theme.looks[index];
        const qsizetype layer = theme.layers.indexOf(look.layer);
        if (!look.on.allBut && look.on.keys.contains(terrain) && layer > topmost) {
            found = index;
            topmost = layer;
        }
    }
    return found;
}

void removeTerrainFromThemes(Project& project, const QString& terrain)
{
    for (Theme& theme : project.themes) {
        if (theme.isBuiltIn)
            continue;
        for (Look& look : theme.looks) {
            look.on.keys.removeAll(terrain);
            look.joins.keys.removeAll(terrain);
            look.wang.colours.remove(terrain);
        }
        for (TerrainGroup& group : theme.terrainGroups)
            group.terrains.removeAll(terrain);
        removeTerrainFromRules(theme, terrain);
        removeUnusedLooks(theme);
    }
}

QSize tileSizeOf(const Project& project, const Theme& theme)
{
    QSize builtIn;
    QSize ofRules;
    forEachRule(
        theme.ruleLayers, [&](const RuleLayer& layer, const RuleGroup&, const PatternRule& rule) {
            if (rule.stamps.value(0).tiles.value(0).tile.tilesetId() >= Project::firstUserTilesetId)
                ofRules = layer.cellSize;
        });
    for (const Look& look : theme.looks) {
        const Tileset* tileset = tilesetOfLook(project, look);
        if (tileset && !tileset->isBuiltIn())
            return tileset->gridSize.isEmpty() ? tileset->tileSize : tileset->gridSize;
        if (tileset)
            builtIn = tileset->tileSize;
    }
    return builtIn.isValid() ? builtIn : ofRules;
}

void takeThemeTileSize(const Project& project, Level& level)
{
    const Theme* theme = project.theme(level.theme);
    if (const QSize size = theme ? tileSizeOf(project, *theme) : QSize(); !size.isEmpty())
        level.tileSize = size.boundedTo({limits::tileSide, limits::tileSide});
}

} // namespace mapwright
