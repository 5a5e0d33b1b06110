#pragma once

#include "core/base/tr.h"
#include "core/model/movement.h"

#include <QStringList>

namespace mapwright {

/// Returns the names of the values of Prefab::Role for the prefabs of a view.
inline QStringList prefabRoleNames(View view)
{
    if (view == View::Side)
        return {Tr::tr("Start or exit"), Tr::tr("Side room"), Tr::tr("On the way")};
    return {Tr::tr("Main room"), Tr::tr("Room"), Tr::tr("Corridor")};
}

} // namespace mapwright
