#pragma once

#include "core/model/project.h"
#include "editor/ui/widgets/form.h"

#include <QDialog>

namespace mapwright {

/// Asks on which tile layer a recipe draws, and with which Wang colours or tiles.
class FillDialog : public QDialog {
    Q_OBJECT

public:
    /// `level` must have a fill.
    FillDialog(QWidget& parent, Project project, Level level);

    const FillStyle& fillStyle() const { return m_style; }

private:
    void sync();
    void addLayerRow();
    void addSetRow();
    void addTerrainRow(const Terrain& terrain);

    Project m_project;
    Level m_level;
    FillStyle m_style;
    /// The terrains that the recipe has made, and the floor and the wall.
    QList<Terrain> m_terrains;
    Form* m_form;
};

} // namespace mapwright
