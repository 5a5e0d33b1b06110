#include "core/base/text_list.h"
#include "core/model/side_view.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_level.h"
#include "core/prefabs/room_templates.h"
#include "editor/features/prefabs/prefab_tasks.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/prefab_roles.h"

#include <QAbstractSpinBox>
#include <QScrollArea>

namespace mapwright {

namespace {

void addPrefabCounts(Form& form, const Binding<Prefab>& binding)
{
    using namespace controls;
    form.add(integer(binding.field(Tr::tr("Weight"), &Prefab::weight,
                                   Tr::tr("How often it is picked, relative to the others. With 0 "
                                          "it is placed only to meet its minimum count.")),
                     0, maxPrefabNumber));
    form.add(integer(binding.field(
                         Tr::tr("Minimum"), [](const Prefab& prefab) { return prefab.minCount; },
                         [](Prefab& prefab, const QVariant& count) {
                             prefab.minCount = count.toInt();
                             if (prefab.maxCount)
                                 prefab.maxCount = std::max(*prefab.maxCount, count.toInt());
                         },
                         Tr::tr("The minimum number of times that it is placed in one dungeon")),
                     0, maxPrefabNumber));
    const Control maxCountControl = integer(
        binding.field(
            Tr::tr("Maximum"), [](const Prefab& prefab) { return prefab.maxCount.value_or(-1); },
            [](Prefab& prefab, const QVariant& value) {
                const int count = value.toInt();
                prefab.maxCount = count < 0 ? std::nullopt : std::optional(count);
                if (count >= 0)
                    prefab.minCount = std::min(prefab.minCount, count);
            },
            Tr::tr("The maximum number of times that it is placed in one dungeon")),
        -1, maxPrefabNumber);
    qobject_cast<QAbstractSpinBox*>(maxCountControl.widget)
        ->setSpecialValueText(Tr::tr("No limit"));
    form.add(maxCountControl);
}

/// The common placement rules, in the order of the form's list.
enum class PlacementChoice { Anywhere, NextToStart, Farthest, Depths };

PlacementChoice placementChoiceOf(const PlacementRule& rule)
{
    if (rule == PlacementRule())
        return PlacementChoice::Anywhere;
    if (rule.isFarthest)
        return PlacementChoice::Farthest;
    return rule.maxDepth == 1 && rule.minDepth == 0 ? PlacementChoice::NextToStart
                                                    : PlacementChoice::Depths;
}

void addPrefabPlacement(Form& form, const Binding<Prefab>& binding)
{
    using namespace controls;
    form.add(choice(
        binding.field(
            Tr::tr("Place"),
            [](const Prefab& prefab) { return int(placementChoiceOf(prefab.rule)); },
            [](Prefab& prefab, const QVariant& chosen) {
                const QList<PlacementRule> rules{
                    {}, {.maxDepth = 1}, {.isFarthest = true}, {.minDepth = 2, .maxDepth = 4}};
                if (chosen.toInt() != int(placementChoiceOf(prefab.rule)))
                    prefab.rule = rules.value(chosen.toInt());
            },
            Tr::tr("Where in a dungeon it may lie. A farthest room is deeper than all others, and "
                   "holds the exit. For any other rule, set a minimum to have it on every seed.")),
        numbered({Tr::tr("Anywhere"), Tr::tr("Next to the start"),
                  Tr::tr("Farthest from the start"), Tr::tr("At certain depths")})));
    if (placementChoiceOf(binding.read().rule) < PlacementChoice::Farthest)
        return;
    const QString help =
        Tr::tr("A room's depth is the number of rooms that the player enters to get there.");
    form.add(integer(binding.field(
                         Tr::tr("From depth"),
                         [](const Prefab& prefab) { return std::max(1, prefab.rule.minDepth); },
                         [](Prefab& prefab, const QVariant& depth) {
                             PlacementRule& rule = prefab.rule;
                             rule.minDepth = depth.toInt();
                             if (rule.maxDepth)
                                 rule.maxDepth = std::max(*rule.maxDepth, rule.minDepth);
                         },
                         help),
                     1, maxPrefabNumber));
    const Control maxDepth =
        integer(binding.field(
                    Tr::tr("To depth"),
                    [](const Prefab& prefab) { return prefab.rule.maxDepth.value_or(0); },
                    [](Prefab& prefab, const QVariant& value) {
                        PlacementRule& rule = prefab.rule;
                        const int depth = value.toInt();
                        rule.maxDepth = depth > 0 ? std::optional(depth) : std::nullopt;
                        rule.minDepth =
                            std::min(rule.minDepth, rule.maxDepth.value_or(rule.minDepth));
                    },
                    help),
                0, maxPrefabNumber);
    qobject_cast<QAbstractSpinBox*>(maxDepth.widget)->setSpecialValueText(Tr::tr("No limit"));
    form.add(maxDepth);
}

void addPrefabPoses(Form& form, const Binding<Prefab>& binding)
{
    for (int quarters = 0; quarters < (binding.read().isSideView() ? 0 : 4); ++quarters) {
        form.add(controls::flag(binding.field(
            quarters == 0 ? Tr::tr("As drawn") : Tr::tr("Turned %1°").arg(90 * quarters),
            [quarters](const Prefab& prefab) { return prefab.turns.contains(quarters); },
            [quarters](Prefab& prefab, const QVariant& isAllowed) {
                allowTurn(prefab, quarters, isAllowed.toBool());
            },
            Tr::tr("Whether it may be placed with this rotation"))));
    }
    form.add(controls::flag(binding.field(Tr::tr("Mirrored"), &Prefab::mirrors,
                                          Tr::tr("Whether it may be mirrored left to right"))));
}

void addPrefabRows(Form& form, const WindowParts& parts, const Binding<Prefab>& binding)
{
    using namespace controls;
    Workspace& workspace = parts.context.workspace;
    form.add(text({Tr::tr("Name"), Tr::tr("Rooms are exported under this name."),
                   [binding] { return displayName(binding.read().name); },
                   [&workspace, &form](const QVariant& name, int) {
                       renameOpenPrefab(workspace, name.toString());
                       form.refresh();
                   }}));
    const bool isSideView = binding.read().isSideView();
    form.add(
        choice({Tr::tr("View"),
                Tr::tr("Dungeons are built of top-down prefabs, and mines of those in side view."),
                [binding] { return int(binding.read().view); },
                [&workspace](const QVariant& view, int) {
                    workspace.editProject(Tr::tr("Change the view"), [&](Project& project) {
                        setPrefabView(project.prefabs[workspace.target().id], View(view.toInt()));
                        if (View(view.toInt()) == View::Side)
                            addSideTerrains(project.legend);
                    });
                }},
               numbered({Tr::tr("Top-down"), Tr::tr("Side view")})));
    form.add(choice(
        binding.field(Tr::tr("Role"), &Prefab::role,
                      isSideView
                          ? Tr::tr("The way is the chain of rooms from the start to the exit. Side "
                                   "rooms branch off it.")
                          : Tr::tr("A dungeon grows from one main room. Corridors go between "
                                   "rooms, and do not count as rooms.")),
        numbered(prefabRoleNames(binding.read().view))));
    form.add(text(binding.field(
        Tr::tr("Tags"), [](const Prefab& prefab) { return prefab.tags.join(", "); },
        [](Prefab& prefab, const QVariant& tags) { prefab.tags = splitList(tags.toString()); },
        Tr::tr("Words with commas between them. A scatter step can keep to the rooms with a tag, "
               "or avoid them."))));
    QAction* resize = parts.commands["prefab.resize"];
    const auto sizeText = [binding] {
        const QSize cells = binding.read().cells.size();
        return QString("%1 × %2").arg(cells.width()).arg(cells.height());
    };
    form.add(
        button({Tr::tr("Size"), resize->iconText(), sizeText}, [resize] { resize->trigger(); }));
    addPrefabCounts(form, binding);
    if (binding.read().role == Prefab::Role::Room && !isSideView)
        addPrefabPlacement(form, binding);
    form.addHeading(Tr::tr("May be placed"));
    addPrefabPoses(form, binding);
}

} // namespace

QWidget* makePrefabSettings(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    auto* form = new Form;
    const Binding<Prefab> binding{
        [&workspace] { return workspace.prefab() ? *workspace.prefab() : Prefab(); },
        [&workspace, form](const QString& label, const auto& change, int mergeId) {
            if (!workspace.editPrefab(label, change, mergeId))
                form->refresh();
        }};
    const auto sync = [parts, form, binding] {
        const Prefab prefab = binding.read();
        form->sync({prefab.isSideView(), prefab.role == Prefab::Role::Room,
                    placementChoiceOf(prefab.rule) < PlacementChoice::Farthest},
                   [&] { addPrefabRows(*form, parts, binding); });
    };
    sync();
    followPrefab(workspace, form, sync);
    return scrolling(form);
}

} // namespace mapwright
