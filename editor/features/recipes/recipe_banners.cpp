#include "editor/features/recipes/recipe_banners.h"

#include "core/edit/hand_work.h"
#include "core/edit/terrain_edits.h"
#include "core/generate/recipe_edits.h"

namespace mapwright {

namespace {

void postSetAsideWork(const WindowParts& parts, const SetAside& work)
{
    Context& context = parts.context;
    // The banner is updated from the level, so neither answer needs to close it.
    const auto goBack = [&context, work] {
        Regenerator::Plan plan = context.regenerator.plan();
        plan.recipe.seed = work.seed;
        context.regenerator.run(Tr::tr("Seed"), plan);
        return false;
    };
    const auto discard = [&context, work] {
        context.workspace.edit(Tr::tr("Discard work on a seed"),
                               [&](Level& level) { discardSetAsideWork(level, work.seed); });
        return false;
    };
    parts.banners.post(
        "setAside", describe(work),
        {{Tr::tr("Back to seed %1").arg(work.seed), goBack}, {Tr::tr("Discard it"), discard}});
}

void watchSetAsideWork(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    struct State {
        std::optional<SetAside> posted;
        /// The work that the user has been told of and has closed the banner for, by level.
        QHash<int, QList<SetAside>> dismissed;
    };
    const auto state = std::make_shared<State>();
    QObject::connect(&parts.banners, &Banners::closedByUser, &parts.banners,
                     [state, &workspace](const QString& topic) {
                         if (topic != u"setAside")
                             return;
                         state->dismissed[workspace.level().id] += setAsideWork(workspace.level());
                         state->posted.reset();
                     });
    QObject::connect(&workspace.document(), &Document::replaced, &parts.banners,
                     [state] { state->dismissed.clear(); });
    workspace.on(Workspace::Content | Workspace::CurrentLevel, &parts.banners, [parts, state] {
        const Level& level = parts.context.workspace.level();
        QList<SetAside> work = setAsideWork(level);
        work.removeIf(
            [&](const SetAside& each) { return state->dismissed.value(level.id).contains(each); });
        if (work.isEmpty()) {
            state->posted.reset();
            parts.banners.dismiss("setAside");
        } else if (std::exchange(state->posted, work.first()) != work.first()) {
            postSetAsideWork(parts, work.first());
        }
    });
}

void offerLockForRooms(const WindowParts& parts)
{
    Context& context = parts.context;
    const auto offered = std::make_shared<QRegion>();
    const auto lock = [&context] {
        context.workspace.edit(Tr::tr("Lock painted rooms"), [&](Level& level) {
            const Legend& legend = context.workspace.legend();
            lockCells(legend, level, unlockedRooms(legend, level));
        });
        return true;
    };
    const auto lockAndRebuild = [&context, lock] {
        lock();
        context.regenerator.rebuild();
        return true;
    };
    QObject::connect(&context.regenerator, &Regenerator::generated, &parts.banners, [=, &context] {
        const QRegion rooms = unlockedRooms(context.workspace.legend(), context.workspace.level());
        // Ask only once for each room, because the user may have declined.
        const bool hasNewRoom = !(rooms - std::exchange(*offered, rooms)).isEmpty();
        if (rooms.isEmpty())
            parts.banners.dismiss("unlockedRooms");
        else if (hasNewRoom)
            parts.banners.post(
                "unlockedRooms", describeUnlockedRooms(rooms),
                {{Tr::tr("Lock it"), lock}, {Tr::tr("Lock it and rebuild"), lockAndRebuild}});
    });
    // Undo may take the rooms away.
    context.workspace.on(Workspace::Content, &parts.banners, [parts, offered, &context] {
        const Level& level = context.workspace.level();
        const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
        if (offered->isEmpty() ||
            (terrain && terrain->paint.usedBounds().contains(offered->boundingRect())))
            return;
        *offered = {};
        parts.banners.dismiss("unlockedRooms");
    });
    context.workspace.on(Workspace::CurrentLevel, &parts.banners, [parts, offered] {
        *offered = {};
        parts.banners.dismiss("unlockedRooms");
    });
}

/// Says where a map's first recipe has drawn, because that was a guess.
void pointOutFill(const WindowParts& parts)
{
    constexpr auto topic = "fill";
    const Workspace& workspace = parts.context.workspace;
    const auto isKnown = std::make_shared<bool>();
    QObject::connect(&workspace, &Workspace::changed, &parts.banners,
                     [=, &workspace](Workspace::Changes changes) {
                         if (changes.testFlag(Workspace::CurrentLevel) || !workspace.level().fill) {
                             *isKnown = workspace.level().fill.has_value();
                             parts.banners.dismiss(topic);
                         }
                     });
    QObject::connect(
        &parts.context.regenerator, &Regenerator::generated, &parts.banners, [=, &workspace] {
            const Level& level = workspace.level();
            const Layer* layer = level.fill ? level.layer(level.fill->style.layer) : nullptr;
            const auto change = [parts] {
                parts.commands["generate.tiles"]->trigger();
                return true;
            };
            if (layer && !std::exchange(*isKnown, true))
                parts.banners.post(
                    topic,
                    Tr::tr("The recipe draws on the layer \"%1\", with the map's own tiles.")
                        .arg(layer->name),
                    {{Tr::tr("Choose other tiles…"), change}});
        });
}

/// Says that a run has changed the level to suit the hand work, which the user may not have meant.
void pointOutFitting(const WindowParts& parts)
{
    constexpr auto topic = "fitted";
    Workspace& workspace = parts.context.workspace;
    QObject::connect(
        &parts.context.regenerator, &Regenerator::fitted, &parts.banners,
        [=, &workspace](const QList<QPoint>& cells) {
            const auto show = [&workspace, cell = cells.first()] {
                emit workspace.jumpRequested(cell);
                return false;
            };
            const QPoint shown = cells.first() + workspace.level().tiled.origin;
            parts.banners.post(
                topic,
                Tr::tr("Your edits blocked a way, so %n cell(s) at %1,%2 were changed. If you "
                       "meant to block it, undo, and mark the problem as intended.",
                       nullptr, int(cells.size()))
                    .arg(shown.x())
                    .arg(shown.y()),
                {{Tr::tr("Show"), show}});
        });
    workspace.on(Workspace::Content | Workspace::CurrentLevel, &parts.banners,
                 [parts] { parts.banners.dismiss(topic); });
}

void askAboutOldVersions(const WindowParts& parts)
{
    Regenerator& regenerator = parts.context.regenerator;
    QObject::connect(&regenerator, &Regenerator::oldVersionsFound, &parts.banners,
                     [parts, &regenerator](const QStringList& steps, const QString& label,
                                           const Regenerator::Plan& plan) {
                         const auto goAhead = [&regenerator, label, plan] {
                             regenerator.run(label, plan);
                             return true;
                         };
                         parts.banners.post(
                             "oldVersions",
                             Tr::tr("This level was made by older versions of its generators (%1). "
                                    "Regenerating it changes the level, but keeps your edits.")
                                 .arg(steps.join(", ")),
                             {{Tr::tr("Regenerate anyway"), goAhead},
                              {Tr::tr("Keep the level"), [] { return true; }}});
                     });
    // The question applies only to the level as it was when the banner was posted.
    parts.context.workspace.on(Workspace::Content | Workspace::CurrentLevel, &parts.banners,
                               [parts] { parts.banners.dismiss("oldVersions"); });
}

} // namespace

void addRecipeBanners(const WindowParts& parts)
{
    watchSetAsideWork(parts);
    offerLockForRooms(parts);
    askAboutOldVersions(parts);
    pointOutFill(parts);
    pointOutFitting(parts);
}

} // namespace mapwright
