#include "editor/features/prefabs/try_out.h"

#include "core/prefabs/usage.h"
#include "editor/document/level_actions.h"
#include "editor/ui/canvas/canvas.h"

namespace mapwright {

PrefabTryOut::PrefabTryOut(const WindowParts& parts) : QObject(&parts.canvas), m_parts(parts)
{
    Regenerator& regenerator = parts.context.regenerator;
    connect(&regenerator, &Regenerator::generated, this, &PrefabTryOut::showResult);
    // Queued, because a successful run emits stateChanged() before generated().
    connect(
        &regenerator, &Regenerator::stateChanged, this,
        [this, &regenerator] {
            if (!regenerator.isBusy())
                m_awaited.clear();
        },
        Qt::QueuedConnection);
    parts.context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] {
        m_places.clear();
        m_parts.banners.dismiss("tryOut");
    });
    parts.canvas.addOverlay([this](OverlayPainter& overlay) {
        for (const QRect& place : std::as_const(m_places)) {
            overlay.fill(place, faded(OverlayPainter::accent, 40));
            overlay.outline(place, OverlayPainter::accent);
        }
    });
}

bool PrefabTryOut::isPossible() const
{
    const Prefab* prefab = m_parts.context.workspace.prefab();
    return prefab && m_parts.context.generators.find(prefabGeneratorFor(prefab->view));
}

void PrefabTryOut::start()
{
    Context& context = m_parts.context;
    Workspace& workspace = context.workspace;
    const QString name = workspace.prefab()->name;
    const QList<Level>& levels = workspace.project().levels;
    const View view = workspace.prefab()->view;
    const auto first = std::ranges::find_if(
        levels, [view](const Level& level) { return usesPrefabs(level, view); });
    if (first != levels.end()) {
        workspace.setLevel(usesPrefabs(workspace.current().homeLevel(), view)
                               ? workspace.current().homeLevel().id
                               : first->id);
        context.regenerator.regenerate();
    } else {
        const GeneratorInfo& info = context.generators.require(prefabGeneratorFor(view)).info;
        addAndGenerate(context.workspace, context.regenerator, levelFor(workspace.project(), info));
    }
    m_awaited = name;
}

void PrefabTryOut::showResult()
{
    Workspace& workspace = m_parts.context.workspace;
    const Prefab* prefab =
        findBy(workspace.project().prefabs, &Prefab::name, std::exchange(m_awaited, {}));
    if (!prefab || (prefab->role == Prefab::Role::Corridor && !prefab->isSideView()))
        return;
    const QString name = displayName(prefab->name);
    m_places = placesOf(workspace.level(), *prefab);
    m_parts.canvas.viewport()->update();
    if (!m_places.isEmpty()) {
        if (!m_parts.canvas.visibleCells().contains(m_places.constFirst()))
            emit workspace.jumpRequested(m_places.constFirst().center());
        emit workspace.statusMessage(
            Tr::tr("\"%1\" is used for %n room(s).", nullptr, int(m_places.size())).arg(name));
        return;
    }
    QList<Banners::Answer> answers;
    if ((prefab->role == Prefab::Role::Room || prefab->isSideView()) && prefab->minCount == 0)
        answers.append({Tr::tr("Place at least one"), [this, key = prefab->name] {
                            // Deferred, because the edit dismisses the banner that is calling this.
                            QTimer::singleShot(0, this, [this, key] { requireAtLeastOne(key); });
                            return true;
                        }});
    m_parts.banners.post("tryOut", Tr::tr("This run did not place \"%1\".").arg(name), answers);
}

void PrefabTryOut::requireAtLeastOne(const QString& name)
{
    Context& context = m_parts.context;
    const int mergeId = Document::newMergeId();
    const QString label = Tr::tr("Place at least one");
    const auto setMinCount = [&](Project& project) {
        if (Prefab* prefab = findBy(project.prefabs, &Prefab::name, name)) {
            prefab->minCount = 1;
            if (prefab->maxCount == 0)
                prefab->maxCount = 1;
        }
    };
    context.workspace.editProject(label, setMinCount, mergeId);
    context.regenerator.run(label, context.regenerator.plan(), mergeId);
    m_awaited = name;
}

} // namespace mapwright
