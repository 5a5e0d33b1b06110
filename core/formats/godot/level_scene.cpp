#include "core/formats/godot/level_scene.h"

#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/export_warnings.h"
#include "core/formats/godot/cell_nodes.h"
#include "core/formats/godot/layer_nodes.h"
#include "core/formats/godot/tile_set.h"
#include "core/formats/omitted_layers.h"
#include "core/formats/side_rule_texts.h"
#include "core/formats/value_names.h"
#include "core/movement/placement.h"

namespace mapwright::godot {

namespace {

/// Returns the tilesets with which the theme draws terrain, whether or not this seed needs them.
QList<int> terrainTilesetsOf(const Theme& theme)
{
    QList<int> ids;
    for (const Look& look : theme.looks) {
        ids << look.wang.tileset;
        for (const QList<TileVariant>& variants : look.tiles) {
            for (const TileVariant& variant : variants)
                ids << variant.tile.tilesetId();
        }
    }
    return ids;
}

void setTileSet(Node& node, const QString& tileSet)
{
    if (node.type == u"TileMapLayer")
        node.set("tile_set", tileSet);
    for (Node& child : node.children)
        setTileSet(child, tileSet);
}

Entries movementOf(const Movement& movement, const FieldContext& context)
{
    Entries entries{{"character_width", whole(movement.width)}};
    if (movement.isSideView())
        return entries + fieldsOf(sideRulesOf(movement), context);
    return entries + Entries{{"view", string(viewNames[int(movement.view)])},
                             {"diagonal", flag(movement.diagonal)}};
}

void describeLevel(Node& root, const SceneParts& parts, ObjectNodes& objects)
{
    const Level& level = parts.level;
    const FieldContext context = objects.contextFor({});
    const Properties fields = withOverrides(parts.project.legend.levelFields, level.properties);
    root.setMeta("level", string(level.name))
        .setMeta("seed", string(QString::number(level.recipe.seed)))
        .setMeta("size", vector2i(level.size))
        .setMeta("tile_size", vector2i(level.tileSize))
        .setMeta("bounds",
                 rect2(QRectF(parts.grid.projection.pixelBounds()).translated(parts.gridOffset)))
        .setMeta("picture_bounds",
                 rect2(LevelLayout(parts.project, level, parts.art).pictureBounds()))
        .setMeta("movement", dictionary(movementOf(level.rules.movement, context)))
        .setMeta("fields", dictionary(objects.fields(fields, context)))
        .setMeta("is_start_level", flag(parts.game.isStartLevel()))
        .setMeta("is_exit_level", flag(parts.game.isExitLevel()));
    if (const std::optional<QPoint> start = parts.game.grid().start())
        root.setMeta("start", vector2(centreOf(level, parts.game.grid().bodyAt(*start))));
    if (level.background.isValid())
        root.setMeta("background", colour(level.background));
    if (parts.project.world.contains(level.id)) {
        const Place place = parts.project.world.places[level.id];
        root.setMeta("world_position", vector2i(place.position))
            .setMeta("depth", whole(place.depth));
    }
}

} // namespace

Node levelScene(const ExportTask& task, TileArt& art, SceneFiles& files, SceneText& scene)
{
    const Project& project = task.project;
    const Level& level = task.level;
    const TileGrid grid(level);
    const LevelGame game(project, level, task.warnings);
    const SceneParts parts{
        project, level, grid, game, art, files, scene, task.warnings, gridOffsetOf(level)};

    BakedLevel baked = bakeLevel(project, level, art);
    dropOmittedLayers(baked, task.settings.omittedLayers, task.warnings);
    Level drawn = level;
    drawn.layers = std::move(baked.layers);
    const Definitions definitions(project);
    const NodeNames names(definitions, level, drawn.layers,
                          {"Collision", "Terrain", "Zones", "Links"});
    ObjectNodes objects(parts, names, baked.ids);
    Atlases atlases(grid, level.tileSize, art, files);
    if (const Theme* theme = project.theme(level.theme); theme && level.hasTerrainLayer()) {
        for (const int id : terrainTilesetsOf(*theme)) {
            if (art.tileset(id))
                atlases.add(id);
        }
        // A game cannot load an image that Godot's editor has not seen, so a reroll should add
        // none.
        for (const EntityType& type : project.legend.entityTypes) {
            const TileRef sprite = type.icon.isNull() ? theme->entities.value(type.key) : type.icon;
            if (const Tileset* sheet = art.tileset(sprite.tilesetId()); sheet && sheet->isBuiltIn())
                files.sheetOf(*sheet);
        }
    }

    Node root{.name = "Level",
              .type = "Node2D",
              .children = LayerNodes(parts, drawn, names, objects, atlases).of(drawn.layers)};
    constexpr int nearestFilter = 1;
    root.set(
            "editor_description",
            string(Tr::tr("Mapwright replaces this scene at each export. Add your own nodes to %1.")
                       .arg(QFileInfo(task.settings.path).fileName())))
        .set("texture_filter", whole(nearestFilter));
    describeLevel(root, parts, objects);

    QList<Cell> cells;
    if (level.hasTerrainLayer())
        root.children.push_back(terrainNode(parts, cells));
    if (hasOwnCollision(level)) {
        task.warnings += collisionWarnings(project, level);
        const Raster<SideKind> kinds = kindsWithBorder(parts);
        root.children.push_back(collisionNode(parts, kinds));
        root.children.push_back(zonesNode(parts, kinds));
    } else {
        task.warnings << Tr::tr("nothing says which layers or tiles block, so only tiles with a "
                                "collision shape are solid");
    }
    root.children.push_back(linksNode(parts));

    const FieldContext context = objects.contextFor({});
    setTileSet(root, addTileSet({project, level, grid, atlases, art, cells, context}, scene, files,
                                task.warnings));
    return root;
}

} // namespace mapwright::godot
