#pragma once

#include "core/themes/look_animation.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/commands.h"

namespace mapwright {

/// Shows the current level's theme and how it draws one terrain. Changing a built-in theme gives
/// the level a copy of that theme.
class ThemePanel : public QWidget {
    Q_OBJECT

public:
    /// The `art.*` commands must be added before the first level is opened.
    ThemePanel(Workspace& workspace, const Commands& commands);

    /// Returns the terrain being shown, or null if the legend has none.
    const Terrain* terrain() const;
    /// Returns null if the theme has no art for the terrain being shown.
    const Look* look() const;

private:
    void sync();
    QVariantList structure() const;
    void addThemeRows();
    void addLookRows();
    void addJoinRows();
    void addAnimationRows();
    QWidget* wideButton(const QString& commandId) const;
    Binding<Look> lookBinding() const;

    Workspace& m_workspace;
    const Commands& m_commands;
    Form* m_form;
    QString m_terrain;
    int m_imageChanges = 0;
    /// Animation settings entered while there is only one frame. The project cannot store them.
    std::optional<LookAnimation> m_still;
};

} // namespace mapwright
