#include "editor/document/current_target.h"

#include "core/prefabs/prefab_level.h"

namespace mapwright {

const Level& CurrentTarget::homeLevel() const
{
    static const Level none{.size = {0, 0}};
    const Level* found = project().level(m_homeLevelId);
    return found ? *found : none;
}

Level CurrentTarget::levelFor(const Prefab& prefab) const
{
    const Level& home = homeLevel();
    const bool hasOwnLook = home.layer(home.baseLayers.terrain) && project().theme(home.theme) &&
                            home.grid.orientation == Orientation::Orthogonal &&
                            home.rules.movement.view == prefab.view;
    return hasOwnLook ? prefabAsLevel(prefab, home.theme, home.tileSize)
                      : prefabAsLevel(prefab, prefab.isSideView() ? "mine" : "dungeon");
}

const Prefab* CurrentTarget::prefab() const
{
    return m_target.isPrefab() && exists(m_target) ? &project().prefabs[m_target.id] : nullptr;
}

bool CurrentTarget::exists(EditTarget target) const
{
    if (target.isPrefab())
        return target.id >= 0 && target.id < project().prefabs.size();
    return target.isLevel() && project().level(target.id) != nullptr;
}

EditTarget CurrentTarget::existingOr(EditTarget wanted) const
{
    for (const EditTarget candidate :
         {wanted, m_target, m_target.isPrefab() ? m_previous : EditTarget(),
          EditTarget::level(m_homeLevelId), EditTarget::level(project().levels.value(0).id)}) {
        if (exists(candidate))
            return candidate;
    }
    return {};
}

bool CurrentTarget::open(EditTarget target)
{
    if (!target.isPrefab())
        m_homeLevelId = target.id;
    else if (!project().level(m_homeLevelId))
        m_homeLevelId = project().levels.value(0).id;
    if (target == m_target && !target.isNone())
        return false;
    m_previous = std::exchange(m_target, target);
    return true;
}

void CurrentTarget::reset()
{
    m_target = m_previous = {};
    m_homeLevelId = 0;
}

bool CurrentTarget::updatePrefabLevel()
{
    const Prefab* opened = prefab();
    if (!opened)
        return false;
    Level fresh = levelFor(*opened);
    if (std::exchange(m_prefabLevelTarget, m_target) == m_target &&
        m_prefabLevel.name == fresh.name && m_prefabLevel.rules.movement == fresh.rules.movement &&
        m_prefabLevel.theme == fresh.theme && m_prefabLevel.tileSize == fresh.tileSize) {
        Prefab shown = *opened;
        copyLevelToPrefab(shown, project().legend, m_prefabLevel);
        if (shown == *opened)
            return false;
    }
    m_prefabLevel = std::move(fresh);
    return true;
}

} // namespace mapwright
