#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/field.h"
#include "editor/ui/widgets/tile_picker.h"

namespace mapwright {

/// The tileset that a picker shows, and its picked tiles, for the pages of the tileset editor. Each
/// change is an undo step.
struct EditedTileset {
    Workspace& workspace;
    TilePicker& picker;

    Tileset tileset() const
    {
        const Tileset* found = workspace.project().tileset(picker.tilesetId());
        return found ? *found : Tileset();
    }

    Binding<Tileset> binding() const;
    /// Returns a binding that reads the first picked tile, and writes to all of them or only to the
    /// first.
    Binding<TileData> tiles(bool writesToAll = true) const;
    /// Returns the folder that the tileset's paths are relative to.
    QString folder() const;
};

} // namespace mapwright
