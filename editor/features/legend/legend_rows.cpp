#include "editor/features/legend/legend_rows.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/edit/field_edits.h"
#include "core/edit/item_edits.h"
#include "core/formats/godot_project.h"
#include "core/generate/legend_changes.h"
#include "core/themes/level_art.h"
#include "editor/ui/dialogs/item_rows.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/dialogs/tile_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QFileDialog>

namespace mapwright {

namespace {

template <typename Entry>
Binding<Entry> entryBinding(Workspace& workspace, QList<Entry> Legend::*list, int index)
{
    return {[&workspace, list, index] { return (workspace.legend().*list).value(index); },
            [&workspace, list, index](const QString& label, const auto& change, int mergeId) {
                workspace.editProject(
                    label, [&](Project& project) { change((project.legend.*list)[index]); },
                    mergeId);
            }};
}

void addGroundRow(Form& form, const Workspace& workspace, const Binding<Terrain>& binding)
{
    const Legend& legend = workspace.legend();
    QList<Choice> grounds = terrainChoices(workspace.project(), workspace.level());
    grounds.removeIf(
        [&](const Choice& choice) { return legend.terrain(choice.value.toString())->isFeature(); });
    form.add(controls::choice(
        binding.field(
            Tr::tr("Stands on"),
            [legend](const Terrain& terrain) { return legend.terrain(terrain.ground)->key; },
            [legend](Terrain& terrain, const QVariant& key) {
                terrain.ground = legend.terrain(key.toString())->id;
            },
            Tr::tr("The ground that is put under it if the cell's own ground is not allowed")),
        grounds));
}

/// Generators ask what is walkable in either view. So that follows the kind, unless it has a row of
/// its own.
void addSideKindRow(Form& form, const Binding<Terrain>& binding, bool hasWalkableRow)
{
    form.add(controls::choice(
        binding.field(
            Tr::tr("In side view"), [](const Terrain& terrain) { return int(terrain.sideKind()); },
            [hasWalkableRow](Terrain& terrain, const QVariant& value) {
                using enum SideKind;
                const auto kind = SideKind(value.toInt());
                terrain.side = kind;
                if (!hasWalkableRow)
                    terrain.walkable = kind == Air || kind == Platform || kind == Ladder;
            },
            Tr::tr("A platform is stood on, and jumped through from below. What is deadly kills on "
                   "touch.")),
        sideKindChoices()));
}

/// Returns the icon. Without one, and without art of the user's, returns a place past the end of
/// the theme's sheet, so that the picker opens on that sheet with nothing picked.
TileRef startOfIconSearch(const Workspace& workspace, TileRef icon)
{
    const Project& project = workspace.project();
    const Theme* theme = project.theme(workspace.level().theme);
    const bool hasOwnArt = std::ranges::any_of(project.tilesets, std::not_fn(&Tileset::isBuiltIn));
    return !icon.isNull() || hasOwnArt || !theme
               ? icon
               : TileRef(theme->collision.tilesetId(), TileRef::lastIndex);
}

void askForIcon(Form& form, Workspace& workspace, const Terrain& terrain)
{
    if (const std::optional<TileRef> tile =
            askForTile(form, Tr::tr("Choose an icon"), workspace.project(),
                       startOfIconSearch(workspace, terrain.icon)))
        workspace.editProject(Tr::tr("Icon"), [&](Project& project) {
            findBy(project.legend.terrains, &Terrain::key, terrain.key)->icon = *tile;
        });
}

/// A sprite is scaled to its entity, so it may be a block of tiles.
void askForIcon(Form& form, Workspace& workspace, const EntityType& type)
{
    if (const QList<TileRef> tiles =
            askForTiles(form, Tr::tr("Choose an icon"), workspace.project(),
                        startOfIconSearch(workspace, type.icon));
        !tiles.isEmpty())
        workspace.editProject(Tr::tr("Icon"), [&](Project& project) {
            findBy(project.legend.entityTypes, &EntityType::key, type.key)->icon =
                spriteFromTiles(project, tiles);
        });
}

/// Adds the rows that terrains and entity types have in common.
template <typename Entry>
void addEntryRows(Form& form, Context& context, const Binding<Entry>& binding,
                  const QString& iconHelp)
{
    Workspace& workspace = context.workspace;
    const auto setName = [](Entry& entry, const QVariant& value) {
        if (const QString name = value.toString().simplified(); !name.isEmpty())
            entry.name = name;
    };
    form.add(controls::text(binding.field(
        Tr::tr("Name"), [](const Entry& entry) { return displayName(entry.name); }, setName, {})));
    const auto setCharacter = [&context, binding](const QVariant& text, int) {
        context.workspace.editProject(Tr::tr("Character"), [&](Project& project) {
            changeCharacter(project, context.generators, binding.read().character, text.toString());
        });
    };
    form.add(controls::text({Tr::tr("Character"), Tr::tr("Represents it in text maps"),
                             [binding] { return characterText(binding.read().character); },
                             setCharacter}));
    form.add(controls::colour(binding.field(Tr::tr("Colour"), &Entry::colour), false));

    const QString label = Tr::tr("Icon");
    const auto setIcon = [binding, label](TileRef tile) {
        binding.write(
            label, [tile](Entry& entry) { entry.icon = tile; }, Document::noMerge);
    };
    QToolButton* clear = iconButton("close", Tr::tr("No icon"));
    QObject::connect(clear, &QToolButton::clicked, &form, [setIcon] { setIcon({}); });
    form.add(controls::button(
                 {label, iconHelp,
                  [binding] {
                      return binding.read().icon.isNull() ? Tr::tr("Choose…") : Tr::tr("Change…");
                  }},
                 [&form, &workspace, binding] { askForIcon(form, workspace, binding.read()); }),
             clear);
}

void addPropRows(Form& form, const Binding<EntityType>& binding)
{
    form.add(controls::flag(binding.field(
        Tr::tr("Prop"), [](const EntityType& type) { return type.isProp; },
        [](EntityType& type, const QVariant& isProp) {
            type.isProp = isProp.toBool();
            type.role = type.isProp ? EntityType::Role::None : type.role;
        },
        Tr::tr("Scenery, which need not be reachable and may hang on a wall"))));
    if (!binding.read().isProp)
        return;
    form.add(controls::flag(binding.field(Tr::tr("Blocks"), &EntityType::blocks,
                                          Tr::tr("Its cells cannot be walked on."))));
    constexpr int maxSide = 64;
    form.add(controls::size(
        binding.field(
            Tr::tr("Cells"), [](const EntityType& type) { return type.size.toSize(); },
            [](EntityType& type, const QVariant& size) { type.size = size.toSize(); },
            Tr::tr(
                "The width and height that a new one covers. A taller sprite rises above them.")),
        maxSide));
}

void addSceneRow(Form& form, const Workspace& workspace, const Binding<EntityType>& binding)
{
    const Field field = binding.field(
        Tr::tr("Godot scene"), [](const EntityType& type) { return type.scene; },
        [](EntityType& type, const QVariant& path) {
            type.scene = godotScenePath(path.toString());
        },
        Tr::tr("In a Godot scene export, each of these becomes an instance of this scene"));
    QToolButton* browse = iconButton("open", Tr::tr("Browse…"));
    QObject::connect(browse, &QToolButton::clicked, &form, [&form, &workspace, field] {
        const QString exported = workspace.level().exportSettings.path;
        const QString folder =
            exported.isEmpty() ? workspace.document().folder() : QFileInfo(exported).path();
        if (const QString path =
                QFileDialog::getOpenFileName(&form, field.label, folder, "*.tscn *.scn");
            !path.isEmpty())
            field.set(path, Document::noMerge);
    });
    form.add(controls::text(field), browse);
}

void addEntityRoleRow(Form& form, Workspace& workspace, int index)
{
    const QString label = Tr::tr("Role");
    form.add(controls::choice(
        {label, Tr::tr("How the checks treat it"),
         [&workspace, index] { return int(workspace.legend().entityTypes.value(index).role); },
         [&workspace, index, label](const QVariant& role, int mergeId) {
             workspace.editProject(
                 Tr::tr("Set %1").arg(label),
                 [&](Project& project) {
                     setEntityRole(project.legend, index, EntityType::Role(role.toInt()));
                 },
                 mergeId);
         }},
        numbered({Tr::tr("None"), Tr::tr("Start"), Tr::tr("Exit"), Tr::tr("Key"),
                  Tr::tr("Locked door"), Tr::tr("One-way passage"), Tr::tr("Teleporter"),
                  Tr::tr("Lever"), Tr::tr("Stairs")})));
}

} // namespace

void showTerrain(Form& form, Context& context, int index)
{
    Workspace& workspace = context.workspace;
    const Binding<Terrain> binding = entryBinding(workspace, &Legend::terrains, index);
    const auto hasView = [&](View view) {
        return std::ranges::any_of(workspace.project().levels, [&](const Level& level) {
            return level.rules.movement.view == view;
        });
    };
    const Legend legend = workspace.legend();
    PropertyOwner fields{
        propertiesIn(binding, &Terrain::fields), {}, workspace.document().folder(), legend};
    form.sync(
        QVariantList{"terrain", index, binding.read().key, legend.terrains.size(),
                     hasView(View::TopDown), hasView(View::Side)} +
            fields.structure(),
        [&] {
            addEntryRows(form, context, binding,
                         Tr::tr("Drawn where the theme has no art for this terrain"));
            if (hasView(View::TopDown))
                form.add(controls::flag(binding.field(Tr::tr("Walkable"), &Terrain::walkable)));
            if (hasView(View::Side))
                addSideKindRow(form, binding, hasView(View::TopDown));
            form.add(controls::choice(
                binding.field(Tr::tr("Role"), &Terrain::role,
                              Tr::tr("Tells prefabs, themes and text maps what this terrain is. If "
                                     "several have the same role, the first is used.")),
                numbered({Tr::tr("None"), Tr::tr("Wall"), Tr::tr("Floor"), Tr::tr("Door"),
                          Tr::tr("Water"), Tr::tr("Land")})));
            if (binding.read().isFeature())
                addGroundRow(form, workspace, binding);
            addTerrainNeedsRow(form, workspace, fields);
            addPropertyRows(form, Tr::tr("Properties"), fields);
        });
}

void showEntityType(Form& form, Context& context, int index)
{
    Workspace& workspace = context.workspace;
    const Binding<EntityType> binding = entryBinding(workspace, &Legend::entityTypes, index);
    PropertyOwner fields{propertiesIn(binding, &EntityType::fields),
                         {},
                         workspace.document().folder(),
                         workspace.legend()};
    fields.redefine = [&workspace, binding](const PropertyPath& path, const Property& field) {
        workspace.editProject(Tr::tr("Change property"), [&](Project& project) {
            redefineField(project, binding.read().key, path, field);
        });
    };
    const EntityType::Role role = binding.read().role;

    const bool isOneWay = role == EntityType::Role::OneWay;
    form.sync(
        QVariantList{"entity", index, int(role), binding.read().isProp, binding.read().key} +
            fields.structure(),
        [&] {
            if (index < 0) {
                form.addNote(Tr::tr("Press Add to make an entity type."));
                return;
            }
            addEntryRows(form, context, binding, Tr::tr("Drawn in place of the theme's sprite"));
            const QString label = Tr::tr("Exported type");
            form.add(controls::text(
                {label, Tr::tr("What your game sees as the type of these objects"),
                 [binding] { return binding.read().key; },
                 [&context, binding, label](const QVariant& key, int) {
                     context.workspace.editProject(label, [&](Project& project) {
                         rekeyEntityType(project, context.generators, binding.read().key,
                                         key.toString().simplified());
                     });
                 }}));
            addSceneRow(form, workspace, binding);
            if (!binding.read().isProp)
                addEntityRoleRow(form, workspace, index);
            if (role == EntityType::Role::None)
                addPropRows(form, binding);
            if (isOneWay) {
                form.add(controls::choice(
                    binding.field(Tr::tr("Direction"), &EntityType::direction,
                                  Tr::tr("No step onto it or off it may go the opposite way")),
                    numbered({Tr::tr("North"), Tr::tr("East"), Tr::tr("South"), Tr::tr("West")})));
            }
            addItemRows(form, workspace, fields, binding.read());

            addPropertyRows(form, Tr::tr("Default properties"), fields);
        });
}

void showLevelFields(Form& form, Context& context)
{
    Workspace& workspace = context.workspace;
    const Binding<Properties> binding{
        [&workspace] { return workspace.legend().levelFields; },
        [&workspace](const QString& label, const auto& change, int mergeId) {
            workspace.editProject(
                label, [&](Project& project) { change(project.legend.levelFields); }, mergeId);
        }};
    PropertyOwner fields{binding, {}, workspace.document().folder(), workspace.legend()};
    fields.redefine = [&workspace](const PropertyPath& path, const Property& field) {
        workspace.editProject(Tr::tr("Change property"),
                              [&](Project& project) { redefineLevelField(project, path, field); });
    };
    form.sync(QVariantList{"levels"} + fields.structure(), [&] {
        form.addNote(
            Tr::tr("Every level has these properties. Set one level's values in the Inspector."));
        addPropertyRows(form, Tr::tr("Default properties"), fields);
    });
}

} // namespace mapwright
