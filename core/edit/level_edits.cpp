#include "core/edit/level_edits.h"

#include "core/error.h"
#include "core/tr.h"

namespace mapwright {

void renameLevel(Project& project, int levelId, const QString& name)
{
    const Level* namesake = findBy(std::as_const(project.levels), &Level::name, name);
    if (name.isEmpty() || (namesake && namesake->id != levelId))
        throw Error(Tr::tr("Each level needs a name of its own."));
    project.level(levelId)->name = name;
}

} // namespace mapwright
