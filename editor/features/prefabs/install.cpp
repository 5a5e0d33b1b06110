#include "editor/features/prefabs/install.h"

#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/usage.h"
#include "core/storage/built_in_prefabs.h"
#include "editor/features/prefabs/prefab_mode.h"
#include "editor/features/prefabs/prefab_tasks.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/features/prefabs/random_part_tool.h"
#include "editor/features/prefabs/socket_tool.h"
#include "editor/features/prefabs/try_out.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

/// Returns a function that opens the prefab of the room under the pointer or the selection, or else
/// the most recently opened prefab.
std::function<void()> prefabOpener(const WindowParts& parts)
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
                 [memory, &workspace] { *memory = {.lastIndex = workspace.target().id}; });
    return [memory, &workspace] {
        std::optional<QPoint> cell = memory->hovered;
        if (!cell && !workspace.selection().cells().isEmpty())
            cell = workspace.selection().cells().boundingRect().center();
        const std::optional<int> pointedAt =
            cell ? prefabAt(workspace.project(), workspace.level(), *cell) : std::nullopt;
        // Otherwise a platformer would lead to the prefabs of a dungeon.
        const QList<Prefab>& prefabs = workspace.project().prefabs;
        const View view = viewOfPrefabsFor(workspace.level());
        const Prefab* ofView = findBy(prefabs, &Prefab::view, view);
        if (ofView && prefabs.value(memory->lastIndex).view != view)
            memory->lastIndex = int(ofView - prefabs.constData());
        openPrefab(workspace, pointedAt.value_or(memory->lastIndex));
    };
}

void addPrefabModeCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    auto* tryOut = new PrefabTryOut(parts);
    parts.commands.add(menu,
                       {"prefab.edit",
                        Tr::tr("&Edit prefabs"),
                        "prefab",
                        {"Shift+K"},
                        prefabOpener(parts),
                        [&] { return workspace.hasLevel() && !workspace.prefab(); }},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"prefab.try",
                        Tr::tr("&Try it in the level"),
                        "regenerate",
                        {"Shift+F5"},
                        [tryOut] { tryOut->start(); },
                        [tryOut] { return tryOut->isPossible(); }},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"prefab.close",
                        Tr::tr("&Back to the level"),
                        "close",
                        {"Ctrl+W"},
                        [&] { closePrefab(workspace); }},
                       CommandScope::Prefab);
}

void addPrefabSources(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    parts.commands.add(menu,
                       {"prefab.add",
                        Tr::tr("&New prefab"),
                        "add",
                        {},
                        [&] { addBlankPrefab(workspace); },
                        parts.hasLevel()},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"prefab.capture",
                        Tr::tr("New prefab from the &selection"),
                        "select",
                        {"Ctrl+Shift+K"},
                        [parts] { makePrefabOfSelection(parts); },
                        [&] { return !workspace.selection().cells().isEmpty(); }},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"prefab.import",
                        Tr::tr("&Import a prefab…"),
                        "open",
                        {},
                        [parts] { askToImportPrefab(parts); },
                        parts.hasLevel()},
                       CommandScope::Everywhere);
    parts.commands.add(menu,
                       {"prefab.restore",
                        Tr::tr("Restore missing built-in prefabs"),
                        {},
                        {},
                        [&] { restorePrefabs(workspace); },
                        [&] {
                            return workspace.hasLevel() &&
                                   !missingBuiltInPrefabs(workspace.project()).isEmpty();
                        }},
                       CommandScope::Everywhere);
}

void addOpenPrefabCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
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
    parts.commands.add(menu,
                       {"prefab.duplicate",
                        Tr::tr("&Duplicate prefab"),
                        "duplicate",
                        {},
                        [&] { duplicateOpenPrefab(workspace); }},
                       CommandScope::Prefab);
    parts.commands.add(menu, {"prefab.rename", Tr::tr("Rena&me prefab…"), "edit", {}, rename},
                       CommandScope::Prefab);
    parts.commands.add(menu,
                       {"prefab.resize",
                        Tr::tr("&Resize prefab…"),
                        "resize",
                        {},
                        [parts] { askToResizePrefab(parts); }},
                       CommandScope::Prefab);
    parts.commands.add(menu,
                       {"prefab.reset",
                        Tr::tr("Reset to the built-in prefab"),
                        "revert",
                        {},
                        [&workspace, original] {
                            workspace.editPrefab(Tr::tr("Reset prefab"),
                                                 [&](Prefab& prefab) { prefab = original(); });
                        },
                        [&workspace, original] { return original() != *workspace.prefab(); }},
                       CommandScope::Prefab);
    parts.commands.add(menu,
                       {"prefab.delete",
                        Tr::tr("Delete prefab"),
                        "delete",
                        {},
                        [&] { deleteOpenPrefab(workspace); }},
                       CommandScope::Prefab);
}

} // namespace

void installPrefabs(const WindowParts& parts)
{
    Context& context = parts.context;
    QMenu& menu = parts.menu("prefab");
    addPrefabModeCommands(menu, parts);
    menu.addSeparator();
    addPrefabSources(menu, parts);
    menu.addSeparator();
    addOpenPrefabCommands(menu, parts);

    auto owned = std::make_unique<SocketTool>(context.workspace,
                                              [&context] { emit context.tools.changed(); });
    SocketTool& tool = *owned;
    parts.addTool("socket", Qt::Key_K, std::move(owned), CommandScope::Prefab);
    addSocketOptions(parts, tool);
    auto ownedPartTool = std::make_unique<RandomPartTool>(
        context.workspace, [&context] { emit context.tools.changed(); });
    RandomPartTool& partTool = *ownedPartTool;
    parts.addTool("random-part", Qt::Key_M, std::move(ownedPartTool), CommandScope::Prefab);
    addRandomPartOptions(parts, partTool);
    parts.canvas.addOverlay([&partTool](OverlayPainter& overlay) { partTool.paintParts(overlay); });

    constexpr auto nowhere = Docks::Place::Nowhere;
    parts.addPanel("prefabList", Tr::tr("Prefabs"), makePrefabList(parts), nowhere,
                   CommandScope::Prefab);
    parts.addPanel("prefabSettings", Tr::tr("Prefab"), makePrefabSettings(parts), nowhere,
                   CommandScope::Prefab);
    parts.addPanel("prefabFlaws", Tr::tr("Prefab problems"), makePrefabProblemList(parts, tool),
                   nowhere, CommandScope::Prefab);
    new PrefabMode(parts, makePrefabBar(parts), makeTurnStrip(context.workspace));
}

} // namespace mapwright
