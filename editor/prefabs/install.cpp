#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/usage.h"
#include "core/storage/built_in_prefabs.h"
#include "editor/app/docks.h"
#include "editor/canvas/canvas.h"
#include "editor/prefabs/prefab_mode.h"
#include "editor/prefabs/prefab_tasks.h"
#include "editor/prefabs/prefab_widgets.h"
#include "editor/prefabs/socket_tool.h"
#include "editor/prefabs/try_out.h"
#include "editor/widgets/basics.h"

namespace mapwright {

namespace {

/// Opens the prefab of the room under the pointer or the selection, or else the last one open.
std::function<void()> prefabOpener(const Parts& parts)
{
    struct Memory {
        std::optional<QPoint> hovered;
        int lastIndex = 0;
    };
    const auto memory = std::make_shared<Memory>();
    Workspace& workspace = parts.context.workspace;
    QObject::connect(&parts.canvas, &Canvas::hovered, &parts.canvas,
                     [memory](std::optional<QPoint> cell) { memory->hovered = cell; });
    followPrefab(workspace, &parts.canvas,
                 [memory, &workspace] { *memory = {.lastIndex = workspace.prefabIndex()}; });
    return [memory, &workspace] {
        std::optional<QPoint> cell = memory->hovered;
        if (!cell && !workspace.selectedCells().isEmpty())
            cell = workspace.selectedCells().boundingRect().center();
        const std::optional<int> pointedAt =
            cell ? prefabAt(workspace.project(), workspace.level(), *cell) : std::nullopt;
        openPrefab(workspace, pointedAt.value_or(memory->lastIndex));
    };
}

void addPrefabWays(QMenu& menu, const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    auto* tryOut = new PrefabTryOut(parts);
    parts.commands.add(
        menu,
        {"prefab.edit", Tr::tr("&Edit prefabs"), "prefab", {"Shift+K"}, prefabOpener(parts), [&] {
             return workspace.hasLevel() && !workspace.prefab();
         }});
    parts.commands.add(menu, {"prefab.try",
                              Tr::tr("&Try it in the level"),
                              "regenerate",
                              {"Shift+F5"},
                              [tryOut] { tryOut->start(); },
                              [tryOut] { return tryOut->isPossible(); }});
    parts.commands.add(menu, {"prefab.close",
                              Tr::tr("&Back to the level"),
                              "close",
                              {"Ctrl+W"},
                              [&] { closePrefab(workspace); },
                              [&] { return workspace.prefab() != nullptr; }});
}

void addPrefabSources(QMenu& menu, const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    parts.commands.add(menu, {"prefab.add",
                              Tr::tr("&New prefab"),
                              "add",
                              {},
                              [&] { addBlankPrefab(workspace); },
                              parts.hasLevel()});
    parts.commands.add(menu, {"prefab.capture",
                              Tr::tr("New prefab from the &selection"),
                              "select",
                              {"Ctrl+Shift+K"},
                              [parts] { makePrefabOfSelection(parts); },
                              [&] { return !workspace.selectedCells().isEmpty(); }});
    parts.commands.add(menu, {"prefab.import",
                              Tr::tr("&Import a prefab…"),
                              "open",
                              {},
                              [parts] { askToImportPrefab(parts); },
                              parts.hasLevel()});
    parts.commands.add(menu, {"prefab.restore",
                              Tr::tr("Restore missing built-in prefabs"),
                              {},
                              {},
                              [&] { restorePrefabs(workspace); },
                              [&] {
                                  return workspace.hasLevel() &&
                                         !missingBuiltInPrefabs(workspace.project()).isEmpty();
                              }});
}

void addOpenPrefabCommands(QMenu& menu, const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto isOpen = [&] { return workspace.prefab() != nullptr; };
    const auto rename = [parts, &workspace] {
        const QString name =
            askName(&parts.window, Tr::tr("Rename prefab"), displayName(workspace.prefab()->name));
        if (!name.isEmpty())
            renameOpenPrefab(workspace, name);
    };
    const auto original = [&] {
        const Prefab& open = *workspace.prefab();
        return builtInPrefab(workspace.legend(), open.name).value_or(open);
    };
    parts.commands.add(menu, {"prefab.duplicate",
                              Tr::tr("&Duplicate prefab"),
                              "duplicate",
                              {},
                              [&] { duplicateOpenPrefab(workspace); },
                              isOpen});
    parts.commands.add(menu,
                       {"prefab.rename", Tr::tr("Rena&me prefab…"), "edit", {}, rename, isOpen});
    parts.commands.add(menu, {"prefab.resize",
                              Tr::tr("&Resize prefab…"),
                              "resize",
                              {},
                              [parts] { askToResizePrefab(parts); },
                              isOpen});
    parts.commands.add(menu, {"prefab.reset",
                              Tr::tr("Reset to the built-in prefab"),
                              "revert",
                              {},
                              [&workspace, original] {
                                  workspace.editPrefab(Tr::tr("Reset prefab"), [&](Prefab& prefab) {
                                      prefab = original();
                                  });
                              },
                              [&workspace, isOpen, original] {
                                  return isOpen() && original() != *workspace.prefab();
                              }});
    parts.commands.add(menu, {"prefab.delete",
                              Tr::tr("Delete prefab"),
                              "delete",
                              {},
                              [&] { deleteOpenPrefab(workspace); },
                              isOpen});
}

} // namespace

void installPrefabs(const Parts& parts)
{
    Context& context = parts.context;
    QMenu& menu = parts.addMenu("prefab", Tr::tr("Prefa&b"));
    addPrefabWays(menu, parts);
    menu.addSeparator();
    addPrefabSources(menu, parts);
    menu.addSeparator();
    addOpenPrefabCommands(menu, parts);

    auto owned = std::make_unique<SocketTool>(context.workspace,
                                              [&context] { emit context.tools.changed(); });
    SocketTool& tool = *owned;
    parts.addTool("socket", Qt::Key_K, std::move(owned));
    addSocketOptions(parts, tool);

    constexpr auto nowhere = Docks::Place::Nowhere;
    parts.docks.addPanel(parts, "prefabList", Tr::tr("Prefabs"), makePrefabList(parts), nowhere);
    parts.docks.addPanel(parts, "prefabSettings", Tr::tr("Prefab"), makePrefabSettings(parts),
                         nowhere);
    parts.docks.addPanel(parts, "prefabFlaws", Tr::tr("Prefab problems"), makeFlawList(parts, tool),
                         nowhere);
    new PrefabMode(parts, makePrefabBar(parts), makeTurnStrip(context.workspace));
}

} // namespace mapwright
