#include "editor/features/layers/install.h"

#include "core/edit/layer_edits.h"
#include "core/edit/legend_edits.h"
#include "editor/document/level_actions.h"
#include "editor/features/layers/layers_panel.h"
#include "editor/ui/dialogs/image_file.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

void deleteLayer(Workspace& workspace)
{
    const int deletedId = workspace.layerId();
    const QList<PlacedLayer> layers = workspace.level().placedLayers();
    const auto place = std::ranges::find(layers, workspace.layer(), &PlacedLayer::layer);
    const int below = place == layers.begin() ? 0 : std::prev(place)->layer->id;
    workspace.edit(Tr::tr("Delete layer"), [&](Level& level) { removeLayer(level, deletedId); });
    workspace.setLayer(below);
}

} // namespace

void installLayers(const WindowParts& parts)
{
    QMenu& menu = parts.menu("layer");
    Commands& commands = parts.commands;
    Workspace& workspace = parts.context.workspace;
    const auto hasLayer = [&] { return workspace.layer() != nullptr; };

    const auto addKind = [&](const QString& id, const QString& text, const QString& icon,
                             Layer::Kind kind) {
        const auto add = [&workspace, kind](Level& level) {
            return addLayer(level, kind, workspace.layerId());
        };
        commands.add(menu,
                     {id,
                      text,
                      icon,
                      {},
                      [&workspace, add] { addAndChoose(workspace, Tr::tr("Add layer"), add); },
                      parts.hasLevel()});
    };
    addKind("layer.addTerrain", Tr::tr("New terrain layer"), "layer-terrain", Layer::Kind::Terrain);
    addKind("layer.addTile", Tr::tr("New tile layer"), "layer-tile", Layer::Kind::Tile);
    addKind("layer.addObject", Tr::tr("New object layer"), "entity", Layer::Kind::Object);
    commands.add(menu,
                 {"layer.addImage",
                  Tr::tr("New image layer…"),
                  "art",
                  {},
                  [parts, &workspace] {
                      if (const QString path = askForImage(&parts.window, parts.files.folder());
                          !path.isEmpty())
                          attempt(parts.window, Tr::tr("The file could not be opened."),
                                  [&] { addImageLayer(workspace, path); });
                  },
                  parts.hasLevel()});
    addKind("layer.addGroup", Tr::tr("New group"), "layer-group", Layer::Kind::Group);
    menu.addSeparator();
    commands.add(menu, {"layer.duplicate",
                        Tr::tr("&Duplicate layer"),
                        "duplicate",
                        {"Ctrl+Shift+D"},
                        [&] {
                            addAndChoose(workspace, Tr::tr("Duplicate layer"), [&](Level& level) {
                                return duplicateLayer(workspace.legend(), level,
                                                      workspace.layerId());
                            });
                        },
                        hasLayer});
    commands.add(menu, {"layer.delete",
                        Tr::tr("Delete layer"),
                        "delete",
                        {},
                        [&] { deleteLayer(workspace); },
                        hasLayer});
    menu.addSeparator();
    const auto addMove = [&](Command command, bool isUp) {
        command.run = [&workspace, isUp] {
            if (const std::optional<LayerPlace> place =
                    nextPlace(workspace.level(), workspace.layerId(), isUp))
                workspace.edit(Tr::tr("Move layer"), [&](Level& level) {
                    moveLayer(level, workspace.layerId(), *place);
                });
        };
        command.isEnabled = [&workspace, isUp] {
            return nextPlace(workspace.level(), workspace.layerId(), isUp).has_value();
        };
        commands.add(menu, command);
    };
    addMove({"layer.raise", Tr::tr("&Raise layer"), "up", {"Ctrl+Shift+Up"}}, true);
    addMove({"layer.lower", Tr::tr("&Lower layer"), "down", {"Ctrl+Shift+Down"}}, false);
    const auto addSwitch = [&](Command command, bool Layer::*member) {
        command.run = [&workspace, member, label = command.text] {
            workspace.edit(label, [&](Level& level) {
                level.layer(workspace.layerId())->*member = !(workspace.layer()->*member);
            });
        };
        command.isEnabled = hasLayer;
        commands.add(menu, command);
    };
    addSwitch({"layer.visible", Tr::tr("Show or hide layer"), "visible", {"Ctrl+H"}},
              &Layer::visible);
    addSwitch({"layer.locked", Tr::tr("Lock or unlock layer"), "locked", {"Ctrl+L"}},
              &Layer::locked);

    parts.addPanel("layers", Tr::tr("Layers"), new LayersPanel(workspace, commands),
                   Docks::Place::BottomLeft);
}

} // namespace mapwright
