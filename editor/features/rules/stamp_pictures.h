#pragma once

#include "core/render/tile_art.h"
#include "editor/document/workspace.h"

#include <QIcon>

namespace mapwright {

/// Draws the stamps of rules as icons, with art that is kept until the project's changes.
class StampPictures : public QObject {
public:
    explicit StampPictures(const Workspace& workspace);

    QIcon iconOf(const RuleStamp& stamp, QSize cellSize);

private:
    const Workspace& m_workspace;
    std::optional<TileArt> m_art;
};

} // namespace mapwright
