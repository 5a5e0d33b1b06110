#pragma once

#include "core/themes/look_animation.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/commands.h"

namespace mapwright {

/// The current level's theme, and how it draws one terrain. A change to a built-in theme gives the
/// level a copy of it.
class ThemePanel : public QWidget {
    Q_OBJECT

public:
    /// The commands `art.*` must be there before the first level is.
    ThemePanel(Workspace& workspace, const Commands& commands);

    /// The one on show; null if the legend has none.
    const Terrain* terrain() const;
    /// Null if the theme has no art for that terrain.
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
    /// What was entered while there is only one frame, for which the project has no place.
    std::optional<LookAnimation> m_still;
};

} // namespace mapwright
