#include "editor/features/playtest/conventions.h"

#include "core/analysis/suggested_conventions.h"
#include "core/formats/registry.h"
#include "core/grid/shapes.h"
#include "core/model/terrain_support.h"
#include "core/movement/placement.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"
#include "editor/features/playtest/movement_dialog.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/blocking_dialog.h"
#include "editor/ui/widgets/legend_icons.h"

namespace mapwright {

namespace {

/// Sets the current level's rules, and the conventions of the maps that share its own.
bool setSharedRules(Workspace& workspace, const QString& label, const LevelRules& rules)
{
    const Level level = workspace.level();
    const QList<int> others = levelsSharingConventions(workspace.project(), level);
    if (others.isEmpty())
        return workspace.edit(label, [&](Level& edited) { edited.rules = rules; });
    return workspace.editProject(label, [&](Project& project) {
        project.level(level.id)->rules = rules;
        for (const int id : others)
            project.level(id)->rules.conventions = rules.conventions;
    });
}

/// Returns false if the user cancels. The dialog starts from the level's rules with `proposed`
/// added.
bool askForConventions(const WindowParts& parts, const Conventions& proposed)
{
    Workspace& workspace = parts.context.workspace;
    Level level = workspace.level();
    level.rules.conventions = combined(level.rules.conventions, proposed);
    BlockingDialog dialog(parts.window, workspace.project(), level,
                          isMapDocument(workspace.document().path()) && !level.tiled.carriesRules);
    return dialog.exec() == QDialog::Accepted &&
           setSharedRules(workspace, dialog.windowTitle(), dialog.rules());
}

QString describeProposal(const Legend& legend, const Conventions& proposed)
{
    QStringList parts;
    for (const QString& layer : proposed.blockingLayers)
        parts << Tr::tr("The layer \"%1\" blocks.").arg(layer);
    for (const QString& property : proposed.blockingProperties)
        parts << Tr::tr("What has the property \"%1\" blocks.").arg(property);
    if (proposed.shapesBlock)
        parts << Tr::tr("Tiles with a collision shape block.");
    for (const auto& [kind, named] : proposed.kinds.asKeyValueRange()) {
        for (const QString& name : named.layers + named.classes + named.properties)
            parts << Tr::tr("\"%1\" means: %2.").arg(name, sideKindChoices().at(int(kind)).text);
    }
    for (const auto& [name, key] : proposed.entities.asKeyValueRange())
        parts << Tr::tr("\"%1\" means: %2.").arg(name, displayName(legend.entityType(key)->name));
    if (!proposed.warps.level.isEmpty())
        parts << Tr::tr("An object with the property \"%1\" leads to the map that it names.")
                     .arg(proposed.warps.level);
    if (proposed.goal == Goal::Connected)
        parts << Tr::tr("No start is needed.");
    return Tr::tr("This map suggests the rules shown on the canvas. %1").arg(parts.join(u' '));
}

/// Offers the rules that the open level suggests in a banner, and shows their effect on the canvas.
class ConventionProposal : public QObject {
public:
    explicit ConventionProposal(const WindowParts& parts)
        : QObject(&parts.banners), m_parts(parts), m_workspace(parts.context.workspace),
          m_job([this](const auto& outcome) { present(outcome.result); })
    {
        m_workspace.on(Workspace::CurrentLevel, this, [this] {
            m_isWanted = true;
            m_view = m_workspace.level().rules.movement.view;
            withdraw();
            request();
        });
        m_workspace.on(Workspace::Content, this, [this] {
            const View view = m_workspace.level().rules.movement.view;
            m_isWanted |= std::exchange(m_view, view) != view;
            request();
        });
        connect(&parts.banners, &Banners::closedByUser, this, [this](const QString& closed) {
            if (closed == topic) {
                m_isWanted = false;
                withdraw();
            }
        });
        parts.canvas.addOverlay([this](OverlayPainter& overlay) { paint(overlay); });
    }

private:
    struct Proposal {
        Conventions conventions;
        QRegion blocked;
        /// The cells of each proposed entity, and its type's name.
        QList<std::pair<QRegion, QString>> entities;
        /// The cells of each proposed kind of side view.
        QMap<SideKind, QRegion> kinds;
        bool isSideView = false;
    };

    static constexpr QLatin1StringView topic{"proposal"};

    static QRegion cellsOf(SideKind kind, const Raster<SideKind>& cells)
    {
        Raster<quint8> mask(cells.bounds());
        std::ranges::transform(cells.values(), mask.values().begin(),
                               [&](SideKind each) { return each == kind; });
        return shapes::fromMask(mask);
    }

    static Proposal proposalFor(const Project& project, Level level, bool asksForView)
    {
        const auto isSeenFromSide = [&](const Level& each) {
            return looksLikeSideView(project, each);
        };
        if (asksForView && level.rules.movement == Movement() &&
            std::ranges::any_of(project.levels, isSeenFromSide))
            return {.isSideView = true};
        Proposal proposal{suggestConventions(project, level)};
        level.rules.conventions = combined(level.rules.conventions, proposal.conventions);
        if (level.rules.movement.isSideView() && proposal.conventions != Conventions()) {
            const Raster<SideKind> cells = sideCellsWithoutItems(project, level);
            for (const SideKind kind : proposal.conventions.kinds.keys())
                proposal.kinds[kind] = cellsOf(kind, cells);
            if (proposal.conventions.saysWhatBlocks())
                proposal.blocked = cellsOf(SideKind::Solid, cells);
        } else if (proposal.conventions.saysWhatBlocks()) {
            proposal.blocked =
                QRegion(level.bounds()) - shapes::fromMask(walkableCells(project, level));
        }
        const Placement placement(project, level);
        for (const PlacedLayer& placed : level.placedLayers()) {
            const auto* layer = placed.layer->as<ObjectLayer>();
            for (const MapObject& object : layer ? layer->paint : QList<MapObject>()) {
                const EntityType* type = project.legend.entityType(placement.entityKeyOf(object));
                if (type && !proposal.conventions.entities.key(type->key).isEmpty())
                    proposal.entities.append(
                        {placement.cellsOfEntity(object, placed.offset), displayName(type->name)});
            }
        }
        return proposal;
    }

    void request()
    {
        const Level& level = m_workspace.level();
        // A project has been given its view. A map has not, unless it says so.
        const QString path = m_workspace.document().path();
        const bool asksForView =
            !isProjectFile(path) && m_topDownPath != path + m_workspace.project().ldtk.path;
        const bool mayHaveNames = level.hasOnlyTiles() || !level.ldtk.isEmpty();
        if (m_isWanted && m_workspace.target().isLevel() && mayHaveNames && supportsTerrain(level))
            m_job.start([project = m_workspace.project(), level, asksForView] {
                return proposalFor(project, level, asksForView);
            });
        else
            withdraw();
    }

    void withdraw()
    {
        m_job.cancel();
        m_shown = {};
        m_parts.banners.dismiss(topic);
        m_parts.canvas.viewport()->update();
    }

    void proposeSideView()
    {
        const auto accept = [this] {
            editMovement(m_parts, true);
            return false;
        };
        const auto decline = [this] {
            m_topDownPath = m_workspace.document().path() + m_workspace.project().ldtk.path;
            request();
            return false;
        };
        if (!std::exchange(m_shown, {.isSideView = true}).isSideView)
            m_parts.banners.post(
                topic,
                Tr::tr("This looks like a platformer. In side view, the checks follow its jumps."),
                {{Tr::tr("Use side view…"), accept}, {Tr::tr("It is top-down"), decline}});
    }

    void present(const Proposal& proposal)
    {
        if (proposal.isSideView) {
            proposeSideView();
            return;
        }
        const Conventions proposed = proposal.conventions;
        if (proposed == Conventions()) {
            m_isWanted = false;
            withdraw();
            return;
        }
        const auto accept = [this, proposed] {
            m_isWanted = false;
            LevelRules rules = m_workspace.level().rules;
            rules.conventions = combined(rules.conventions, proposed);
            return setSharedRules(m_workspace, Tr::tr("Use these rules"), rules);
        };
        const auto change = [this, proposed] {
            m_isWanted = !askForConventions(m_parts, proposed);
            request();
            return false;
        };
        if (std::exchange(m_shown, proposal).conventions != proposed)
            m_parts.banners.post(
                topic, describeProposal(m_workspace.legend(), proposed),
                {{Tr::tr("Use these rules"), accept}, {Tr::tr("Change…"), change}});
        m_parts.canvas.viewport()->update();
    }

    void paint(OverlayPainter& overlay) const
    {
        constexpr QRgb blockedColour = 0xffff5555;
        const QRegion blocked = m_shown.blocked & overlay.visibleCells();
        overlay.fill(blocked, faded(blockedColour, 60));
        overlay.fill(blocked, QBrush(faded(blockedColour, 200), Qt::BDiagPattern));
        for (const auto& [kind, cells] : m_shown.kinds.asKeyValueRange()) {
            static const Legend standard = Legend::standard();
            const QRgb colour = standard.terrainWith(kind)->colour.rgb();
            overlay.fill(cells & overlay.visibleCells(), faded(colour, 140));
            overlay.outline(cells, colour);
        }
        for (const auto& [cells, name] : m_shown.entities) {
            overlay.outline(cells, OverlayPainter::accent);
            overlay.label(QRectF(cells.boundingRect()).center(), name, 12, 18);
        }
    }

    WindowParts m_parts;
    Workspace& m_workspace;
    BackgroundJob<Proposal> m_job;
    Proposal m_shown;
    /// False once the user has answered for this level, or it suggests nothing.
    bool m_isWanted = true;
    /// The path of the file whose game the user has said to be top-down.
    std::optional<QString> m_topDownPath;
    View m_view = View::TopDown;
};

} // namespace

void addConventions(QMenu& menu, const WindowParts& parts)
{
    const auto hasTilesOrObjects = [&workspace = parts.context.workspace] {
        return std::ranges::any_of(workspace.level().placedLayers(), [](const PlacedLayer& placed) {
            return placed.layer->as<TileLayer>() || placed.layer->as<ObjectLayer>();
        });
    };
    parts.commands.add(menu, {"level.blocking",
                              Tr::tr("What &blocks, starts and exits…"),
                              {},
                              {},
                              [parts] { askForConventions(parts, {}); },
                              hasTilesOrObjects});
    new ConventionProposal(parts);
}

} // namespace mapwright
