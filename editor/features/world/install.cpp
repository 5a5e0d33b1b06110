#include "editor/features/world/install.h"

#include "editor/features/world/apart_banner.h"
#include "editor/features/world/link_marks.h"
#include "editor/features/world/link_tool.h"
#include "editor/features/world/neighbours.h"
#include "editor/features/world/world_page.h"
#include "editor/ui/canvas/canvas.h"
#include <QMenu>
#include <memory>

namespace mapwright {

namespace {

void addLevelPlaceCommands(QMenu& menu, const WindowParts& parts)
{
    Commands& commands = parts.commands;
    Workspace& workspace = parts.context.workspace;
    const WorldEditor editor(workspace);
    const auto isInWorld = [&workspace] {
        return workspace.project().world.contains(workspace.level().id);
    };
    const auto canBeChanged = [&workspace, editor] {
        return workspace.hasLevel() && editor.isShown(workspace.level().id);
    };
    const auto toggleMember = [&workspace, editor, isInWorld] {
        isInWorld() ? editor.takeOut(workspace.level().id) : editor.putIn(workspace.level().id);
    };
    commands.add(menu, {"world.member",
                        Tr::tr("Level is &in the world"),
                        {},
                        {},
                        toggleMember,
                        parts.hasLevel(),
                        isInWorld});
    const auto addRole = [&](Command command, int World::*role) {
        command.run = [&workspace, editor, role] { editor.toggleRole(role, workspace.level().id); };
        command.isEnabled = canBeChanged;
        command.isChecked = [&workspace, role] {
            return workspace.hasLevel() && workspace.project().world.*role == workspace.level().id;
        };
        commands.add(menu, command);
    };
    addRole({"world.start", Tr::tr("Game &starts in this level"), "world-start"},
            &World::startLevel);
    addRole({"world.exit", Tr::tr("Game &ends in this level"), "world-exit"}, &World::exitLevel);
    const auto addStep = [&](Command command, int step) {
        command.run = [&workspace, editor, step] {
            editor.changeDepth(workspace.level().id, step);
        };
        command.isEnabled = canBeChanged;
        commands.add(menu, command);
    };
    addStep({"world.up", Tr::tr("Move level one depth &up"), "up"}, 1);
    addStep({"world.down", Tr::tr("Move level one depth &down"), "down"}, -1);
}

void addViewLinkCommands(QMenu& menu, const WindowParts& parts, WorldPage& page)
{
    WorldView& view = page.view();
    const WorldEditor editor(parts.context.workspace);
    const auto hasLink = [&] { return page.isOpen() && view.selectedLink(); };
    const auto changeLink = [&view, editor](const QString& label, const WorldLink& changed) {
        const WorldLink link = *view.selectedLink();
        view.selectLink(editor.change(label, link, changed).value_or(link));
    };
    const auto toggleDrawing = [&] {
        view.setDrawsLinks(!page.isOpen() || !view.drawsLinks());
        page.open();
    };
    const auto toggleWays = [&view, changeLink] {
        const WorldLink& link = *view.selectedLink();
        changeLink(Tr::tr("Change link"), {link.from, link.to, !link.isTwoWay});
    };
    const auto turnRound = [&view, changeLink] {
        const WorldLink& link = *view.selectedLink();
        changeLink(Tr::tr("Turn link round"), {link.to, link.from, link.isTwoWay});
    };
    parts.commands.add(menu, {"world.drawLinks",
                              Tr::tr("Draw &links"),
                              "link",
                              {},
                              toggleDrawing,
                              parts.hasLevel(),
                              [&] { return page.isOpen() && view.drawsLinks(); }});
    parts.commands.add(menu,
                       {"world.bothWays",
                        Tr::tr("Link leads &both ways"),
                        "link-both",
                        {},
                        toggleWays,
                        hasLink,
                        [&view, hasLink] { return hasLink() && view.selectedLink()->isTwoWay; }});
    parts.commands.add(menu,
                       {"world.turnRound",
                        Tr::tr("&Turn link round"),
                        "link-turn",
                        {},
                        turnRound,
                        [&view, hasLink] { return hasLink() && !view.selectedLink()->isTwoWay; }});
}

/// Turns the commands for the canvas to the world view while that is open.
void redirectToWorld(const WindowParts& parts, WorldPage& page)
{
    WorldView& view = page.view();
    Workspace& workspace = parts.context.workspace;
    const WorldEditor editor(workspace);
    const auto redirect = [&](const QString& id, const std::function<void()>& run,
                              const std::function<bool()>& isEnabled = {}) {
        parts.commands.redirect(id, {[&page] { return page.isOpen(); }, run, isEnabled});
    };
    redirect("view.zoomIn", [&] { view.zoomBy(1); });
    redirect("view.zoomOut", [&] { view.zoomBy(-1); });
    redirect("view.actualSize", [&] { view.setZoom(1); });
    redirect("view.fit", [&] { view.fit(); });
    redirect("level.add", [&] { page.addLevelAt(view.camera().toWorld(view.rect().center())); });
    redirect("edit.duplicate",
             [&commands = parts.commands] { commands["level.duplicate"]->trigger(); });
    redirect(
        "edit.delete",
        [&, editor] {
            view.selectedLink() ? editor.remove(WorldLink(*view.selectedLink()))
                                : editor.takeOut(workspace.level().id);
        },
        [&, editor] { return view.selectedLink() || editor.isShown(workspace.level().id); });
    redirect("edit.cancel", [&, &regenerator = parts.context.regenerator] {
        const QWidget* field = page.window()->focusWidget();
        const bool wasTyping = field && field->testAttribute(Qt::WA_InputMethodEnabled);
        view.setFocus();
        if (!wasTyping && !view.cancel())
            regenerator.isBusy() ? regenerator.cancel() : page.leave();
    });
    for (const QString id :
         {"edit.cut", "edit.copy", "edit.selectAll", "edit.invert", "view.art", "view.colours",
          "view.masks", "view.grid", "view.paint", "view.checks"})
        redirect(id, {});
}

} // namespace

void installWorld(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    auto& pictures =
        *new LevelPictures(parts.context.document, parts.context.thumbnails, &parts.canvas);
    WorldPage& page = *new WorldPage(parts, pictures);
    new Neighbours(parts, pictures);
    pointOutLevelsApart(parts);

    QMenu& menu = parts.menu("world");
    parts.commands.add(menu, {"world.show",
                              Tr::tr("&World view"),
                              "world",
                              {"Shift+W"},
                              [&] { page.isOpen() ? page.leave() : page.open(); },
                              parts.hasLevel(),
                              [&] { return page.isOpen(); }});
    const auto toggleNeighbours = [&] {
        ViewOptions view = workspace.view();
        view.showsNeighbours = !view.showsNeighbours;
        workspace.setView(view);
    };
    parts.commands.add(menu, {"world.neighbours",
                              Tr::tr("Show the &neighbours"),
                              {},
                              {},
                              toggleNeighbours,
                              parts.hasLevel(),
                              [&] { return workspace.view().showsNeighbours; }});
    menu.addSeparator();
    addLevelPlaceCommands(menu, parts);
    menu.addSeparator();
    addViewLinkCommands(menu, parts, page);
    redirectToWorld(parts, page);
    page.addBar();
    page.view().addAction(parts.commands["view.hidePanels"]);
}

void installLinks(const WindowParts& parts)
{
    Context& context = parts.context;
    Workspace& workspace = context.workspace;
    LinkMarks& marks = *new LinkMarks(parts);
    const Canvas& canvas = parts.canvas;
    QMenu& menu = parts.menu("object");
    menu.addSeparator();
    const auto startLink = [&] {
        const LinkSpot from{workspace.level().id, workspace.selection().objects().first()};
        context.tools.runOneShot(std::make_unique<LinkTool>(workspace, from));
    };
    const auto unlink = [&] {
        workspace.editProject(Tr::tr("Delete link"), [&](Project& project) {
            for (const WorldLink& link : marks.selectedLinks())
                project.world.links.removeOne(link);
        });
    };
    parts.commands.add(menu,
                       {"object.link", Tr::tr("Lin&k to…"), "link", {"Shift+J"}, startLink, [&] {
                            return workspace.selection().objects().size() == 1;
                        }});
    parts.commands.add(menu,
                       {"object.follow",
                        Tr::tr("&Follow link"),
                        {},
                        {"J"},
                        [&] { marks.follow(); },
                        [&] { return !canvas.parentWidget()->isHidden() && !marks.isEmpty(); }});
    parts.commands.add(menu, {"object.unlink", Tr::tr("&Unlink"), {}, {}, unlink, [&] {
                                  return !marks.selectedLinks().isEmpty();
                              }});
}

} // namespace mapwright
